import { actingAs } from "../context.ts";
import { allOf, type Holding } from "../privacy/holding.ts";
import { removeJob } from "./delete.ts";
import { ownJobViews } from "./read.ts";
import { jobs, jobsOfOwner } from "./store.ts";

export const jobData: Holding = {
  collections: [jobs],
  download: async (services, user) => ({
    jobs: await ownJobViews(actingAs(services, user), await allOf(services, jobsOfOwner, user.id)),
  }),
  erase: (services, userId) =>
    services.store.updateEach(jobsOfOwner, [userId], (tx, job) => removeJob(tx, services, job)),
};
