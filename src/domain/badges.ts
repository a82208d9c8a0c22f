import type { Context } from "./context.ts";
import { countUnread } from "./messaging/inbox.ts";

/** The counts in the navigation bar. */
export interface Badges {
  unreadMessages: number;
  notifications: number;
}

export async function badgesOf(ctx: Context): Promise<Badges> {
  return { unreadMessages: ctx.viewer ? await countUnread(ctx) : 0, notifications: 0 };
}
