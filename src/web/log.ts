import type { MiddlewareHandler } from "hono";
import type { Logger } from "#adapters/system.ts";
import type { WebEnv } from "./routes.ts";

export const logRequests: MiddlewareHandler<WebEnv> = async (c, next) => {
  const startedAt = performance.now();
  const requestId = crypto.randomUUID();
  c.set("requestId", requestId);
  await next();
  c.res.headers.set("x-request-id", requestId);
  logRequest(c.var.ctx.logger, { requestId, method: c.req.method, path: c.req.path, status: c.res.status }, startedAt);
};

/** One line a request. Tokens travel only in queries, bodies and cookies, and none of those is logged. */
export function logRequest(
  logger: Logger,
  { requestId, method, path, status }: { requestId: string; method: string; path: string; status: number },
  startedAt: number,
): void {
  const ms = Math.round((performance.now() - startedAt) * 10) / 10;
  logger.info("request", { requestId, method, path: path.slice(0, 200), status, ms });
}
