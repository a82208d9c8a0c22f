import type { MiddlewareHandler } from "hono";
import type { WebEnv } from "./routes.ts";

/** One line a request. Tokens travel only in queries, bodies and cookies, and none of those is logged. */
export const logRequests: MiddlewareHandler<WebEnv> = async (c, next) => {
  const startedAt = performance.now();
  const requestId = crypto.randomUUID();
  c.set("requestId", requestId);
  await next();
  c.res.headers.set("x-request-id", requestId);
  c.var.ctx.logger.info("request", {
    requestId,
    method: c.req.method,
    path: c.req.path.slice(0, 200),
    status: c.res.status,
    ms: Math.round((performance.now() - startedAt) * 10) / 10,
  });
};
