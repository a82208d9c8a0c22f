import { allOf, deleteAllOf, type Holding } from "../privacy/holding.ts";
import { reports, reportsAboutUser, reportsByUser } from "./store.ts";

/** A report holds the words of both its reporter and its author, so it goes with either. */
export const reportData: Holding = {
  collections: [reports],
  download: async (services, { id }) => ({
    reports: (await allOf(services, reportsByUser, id))
      .map(({ kind, quote, reason, details, createdAt }) => ({ kind, quote, reason, details, createdAt })),
  }),
  async erase(services, userId) {
    await deleteAllOf(services, reportsByUser, userId);
    await deleteAllOf(services, reportsAboutUser, userId);
  },
};
