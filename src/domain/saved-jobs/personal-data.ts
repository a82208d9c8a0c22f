import { allOf, deleteAllOf, type Holding } from "../privacy/holding.ts";
import { savedByUser, savedJobs } from "./store.ts";

export const savedJobData: Holding = {
  collections: [savedJobs],
  download: async (services, { id }) => ({
    savedJobs: (await allOf(services, savedByUser, id)).map(({ jobId, createdAt }) => ({ jobId, createdAt })),
  }),
  erase: (services, userId) => deleteAllOf(services, savedByUser, userId),
};
