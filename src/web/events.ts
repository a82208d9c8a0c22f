import type { Web } from "./routes.ts";

/** Proxies drop a connection that has been silent for a minute, and a dead one shows only when written to. */
const HEARTBEAT_MS = 25_000;
const RECONNECT_MS = 2000;

const HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "private, no-store, no-transform",
  "x-accel-buffering": "no",
};

const encoder = new TextEncoder();

/** Sends each value as a server-sent event, until there are no more or the client leaves. */
export function eventStream(c: Web, follow: (signal: AbortSignal) => AsyncIterable<unknown>): Response {
  const left = new AbortController();
  const values = follow(left.signal);
  // Nobody reads or cancels the body of an answer to HEAD.
  if (c.req.method === "HEAD") return c.body(null, 200, HEADERS);

  const body = new ReadableStream<Uint8Array>({
    async start(stream) {
      const send = (text: string) => left.signal.aborted || stream.enqueue(encoder.encode(text));
      const heartbeat = setInterval(() => send(":\n\n"), HEARTBEAT_MS);
      try {
        for await (const value of values) send(`data: ${JSON.stringify(value)}\nretry: ${RECONNECT_MS}\n\n`);
      } catch (error) {
        c.var.ctx.logger.error("event stream failed", error, { requestId: c.var.requestId });
      }
      clearInterval(heartbeat);
      if (!left.signal.aborted) stream.close();
    },
    cancel: () => left.abort(),
  });
  return c.body(body, 200, HEADERS);
}
