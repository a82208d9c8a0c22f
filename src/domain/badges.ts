import type { Context } from "./context.ts";

/** The counts in the navigation bar. */
export interface Badges {
  notifications: number;
}

export function badgesOf(_ctx: Context): Promise<Badges> {
  return Promise.resolve({ notifications: 0 });
}
