import { requireViewer } from "../accounts/policy.ts";
import type { Context } from "../context.ts";
import { parseInput } from "../input.ts";
import { requireEditableJob } from "../jobs/find.ts";
import { publishJob, readyForCheckout } from "../jobs/publish.ts";
import type { Job } from "../jobs/store.ts";
import { CheckoutInput } from "./schema.ts";

/** Publishes or renews a job. */
export function checkOut(ctx: Context, input: unknown): Promise<Job> {
  const viewer = requireViewer(ctx);
  const { jobId, renews } = parseInput(CheckoutInput, input);
  return ctx.store.transact(async (tx) => {
    const job = await readyForCheckout(tx, ctx, await requireEditableJob(ctx, tx, jobId), renews);
    return publishJob(tx, ctx, job, { by: viewer.id, isPremium: false });
  });
}
