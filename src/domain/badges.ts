import { counterKey } from "#kv/collection.ts";
import type { Context } from "./context.ts";
import { unreadOfUser } from "./messaging/store.ts";
import { bellCounter } from "./notifications/bell.ts";

/** The counts in the navigation bar. */
export interface Badges {
  unreadMessages: number;
  notifications: number;
}

/** Kept counters, in one read. */
export async function badgesOf({ store, viewer }: Context): Promise<Badges> {
  const counters = viewer ? [counterKey(unreadOfUser, [viewer.id]), bellCounter(viewer)] : [];
  const [unreadMessages = 0, notifications = 0] = await store.counts(counters);
  return { unreadMessages, notifications };
}
