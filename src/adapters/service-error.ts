/** An outside service failed or did not answer. The message is for the operator, and never holds a secret. */
export class ServiceError extends Error {
  get isTimeout(): boolean {
    return this.cause instanceof Error && this.cause.name === "TimeoutError";
  }
}

/** Gives up on `work` after a time. Libraries' own time-outs measure silence, which a trickling answer never reaches. */
export async function within<T>(timeoutMs: number, work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new DOMException("Timed out", "TimeoutError")), timeoutMs);
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}

/** What went wrong, in a few words. `fetch` keeps the useful ones in its error's cause. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === "TimeoutError" || error.name === "AbortError") return "no answer in time";
  return error.cause instanceof Error ? describeFailure(error.cause) : error.message || error.name;
}
