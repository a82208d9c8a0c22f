import { Collection } from "#kv/collection.ts";

/** Something that a user has not seen yet. Seeing it deletes it, so each bell is a kept counter. */
export interface Notification {
  id: string;
  userId: string;
  kind: "application" | "status-update";
  jobId: string;
  applicationId: string;
  createdAt: string;
}

/** Logged, so that hundreds can be cleared in one commit. */
export const notifications = new Collection<Notification>("notifications", { logged: true });

export const notificationsOfUser = notifications.ordered("user", {
  group: (n) => [n.userId, n.kind],
  order: (n) => n.createdAt,
});

export const newApplicationsToJob = notifications.ordered("job", {
  group: (n) => n.kind === "application" ? [n.jobId, n.userId] : null,
  order: (n) => n.createdAt,
});
