import { allOf, deleteAllOf, type Holding } from "../privacy/holding.ts";
import { views, viewsOfUser } from "./store.ts";

export const viewData: Holding = {
  collections: [views],
  download: async (services, { id }) => ({
    recentlyViewed: (await allOf(services, viewsOfUser, id)).map(({ jobId, lastViewedAt }) => ({
      jobId,
      lastViewedAt,
    })),
  }),
  erase: (services, userId) => deleteAllOf(services, viewsOfUser, userId),
};
