import type { Handler } from "./platform.ts";

const RESTARTING = { message: "The server is restarting. Please try again in a moment." };

/** `drain` turns new writes away and waits for those in flight. Reads are served throughout. */
export function drainingWrites(handler: Handler): { handler: Handler; drain(): Promise<void> } {
  const inFlight = new Set<Promise<Response>>();
  let isDraining = false;
  return {
    handler(request, connection) {
      if (request.method === "GET" || request.method === "HEAD") return handler(request, connection);
      if (isDraining) return Response.json(RESTARTING, { status: 503, headers: { "retry-after": "5" } });
      const answer = Promise.resolve(handler(request, connection));
      inFlight.add(answer);
      return answer.finally(() => inFlight.delete(answer));
    },
    async drain() {
      isDraining = true;
      await Promise.allSettled(inFlight);
    },
  };
}
