import type { MiddlewareHandler } from "hono";
import { countView } from "#domain/statistics/count.ts";
import type { Web, WebEnv } from "./routes.ts";

/** Stands outside whatever answers for a job's page, so that a cached page is counted too. */
export const countJobViews: MiddlewareHandler<WebEnv, "/jobs/:id"> = async (c, next) => {
  const jobId = c.req.param("id");
  await next();
  const wasShown = c.req.method === "GET" && (c.res.status === 200 || c.res.status === 304);
  if (wasShown && !isPrefetch(c)) await countView(c.var.ctx, jobId);
};

export function isPrefetch(c: Web): boolean {
  return (c.req.header("sec-purpose") ?? c.req.header("purpose"))?.startsWith("prefetch") ?? false;
}
