/** Whether a write failed for want of room. Files say so by a code, and SQLite, which is under KV too, in words. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && (error.code === "ENOSPC" || error.code === "EDQUOT")) ||
    /disk is full|no space left on device/i.test(error.message);
}
