import type { Services } from "../context.ts";
import { notificationsAbout } from "../notifications/store.ts";
import { deleteAllOf } from "../privacy/holding.ts";
import { DAY, later } from "../time.ts";
import { applications, applicationTexts } from "./store.ts";

export async function forgetApplication(services: Services, id: string): Promise<void> {
  await deleteAllOf(services, notificationsAbout, id);
  await services.store.transact((tx) => {
    tx.delete(applications, id);
    tx.delete(applicationTexts, id);
  });
}

/** Applies the retention period, if the board has one. A resume follows once nothing else carries it. */
export async function forgetOldApplications(services: Services): Promise<void> {
  const days = services.config.applicationRetentionDays;
  if (!days) return;
  const oldest = later(services.clock.now(), -days * DAY);
  for await (const { id, createdAt } of services.store.scan(applications)) {
    if (createdAt < oldest) await forgetApplication(services, id);
  }
}
