import type { FormState } from "#ui/form-values.ts";

export const NETWORK_ERROR = "Network error. Please check your connection and try again.";

/** A refusal from the server or, with status 0, no answer at all. Its message is fit to show. */
export class ApiError extends Error {
  readonly status: number;
  readonly errors: Record<string, string> | undefined;

  constructor(status: number, body: { message?: string; errors?: Record<string, string> } | null) {
    super(body?.message ?? (status === 0 ? NETWORK_ERROR : "Server error. Please try again later."));
    this.status = status;
    this.errors = body?.errors;
  }
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Calls the JSON API. Throws `ApiError`, or the signal's reason when aborted. */
export async function api<Answer>(method: Method, path: string, body?: unknown, signal?: AbortSignal): Promise<Answer> {
  const payload = body === undefined || body instanceof FormData
    ? { body }
    : { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, signal, ...payload }).catch(() => null);
  const answer = await response?.json().catch(() => null) ?? null;
  signal?.throwIfAborted();
  if (!response?.ok) throw new ApiError(response?.status ?? 0, answer);
  return answer;
}

/** A failure as a `<Form>` shows it. */
export function refusedState(error: unknown): FormState {
  if (!(error instanceof ApiError)) throw error;
  return { message: error.message, errors: error.errors };
}
