import { allOf, deleteAllOf, type Holding } from "../privacy/holding.ts";
import { invitations, invitationsOfUser, matchMails } from "./store.ts";

export const matchingData: Holding = {
  collections: [invitations, matchMails],
  async download(services, { id }) {
    const received = await allOf(services, invitationsOfUser, id);
    return { invitationsToApply: received.map(({ jobId, createdAt }) => ({ jobId, createdAt })) };
  },
  async erase(services, userId) {
    await deleteAllOf(services, invitationsOfUser, userId);
    await services.store.transact((tx) => tx.delete(matchMails, userId));
  },
};
