import { notifications, notificationsOfUser } from "../notifications/store.ts";
import { deleteAllOf, type Holding } from "../privacy/holding.ts";
import { applications, applicationsOfUser } from "./store.ts";

export const applicationData: Holding = {
  collections: [applications, notifications],
  async erase(services, userId) {
    await deleteAllOf(services, applicationsOfUser, userId);
    await deleteAllOf(services, notificationsOfUser, userId);
  },
};
