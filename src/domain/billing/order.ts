import { type Context, now } from "../context.ts";
import { assertComplete } from "../jobs/content.ts";
import { requireEditableJob } from "../jobs/find.ts";
import { LISTING_DAYS } from "../jobs/labels.ts";
import { assertCanMove } from "../jobs/moves.ts";
import { runningExpiry } from "../jobs/publish.ts";
import { DAY, later } from "../time.ts";

export type OrderView = Awaited<ReturnType<typeof showOrder>>;

/** What checking a job out would buy. A draft that lacks a required field is refused as invalid. */
export async function showOrder(ctx: Context, jobId: string) {
  const job = await requireEditableJob(ctx, ctx.store, jobId);
  assertCanMove(job, "publish");
  assertComplete(job);
  const renews = runningExpiry(job, now(ctx));
  return {
    jobId: job.id,
    title: job.title,
    company: job.company,
    isClosed: job.status === "closed",
    /** The expiry that it would extend. */
    renews,
    listedUntil: later(renews ?? now(ctx), LISTING_DAYS * DAY),
  };
}
