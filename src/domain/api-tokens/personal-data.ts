import { allOf, deleteAllOf, type Holding } from "../privacy/holding.ts";
import { apiTokens, apiTokensOfUser } from "./store.ts";
import { apiTokenView } from "./tokens.ts";

export const apiTokenData: Holding = {
  collections: [apiTokens],
  download: async (services, { id }) => ({ apiTokens: (await allOf(services, apiTokensOfUser, id)).map(apiTokenView) }),
  erase: (services, userId) => deleteAllOf(services, apiTokensOfUser, userId),
};
