import { allOf, deleteAllOf, type Holding } from "../privacy/holding.ts";
import { claims, claimsOfUser } from "./store.ts";

export const claimData: Holding = {
  collections: [claims],
  download: async (services, { id }) => ({
    companyClaims: (await allOf(services, claimsOfUser, id))
      .map(({ companyId, note, createdAt }) => ({ companyId, note, createdAt })),
  }),
  erase: (services, userId) => deleteAllOf(services, claimsOfUser, userId),
};
