// Records hold times as ISO strings in UTC, which compare and sort as text.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The ISO time `ms` after `from`, or before it when negative. */
export function later(from: Date | string, ms: number): string {
  return new Date(new Date(from).getTime() + ms).toISOString();
}
