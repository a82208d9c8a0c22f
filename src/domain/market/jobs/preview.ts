import { type Context, now } from "#kernel/context.ts";
import { parseInput } from "#basics/input.ts";
import { companyByName, nameKey } from "#people/companies/store.ts";
import { contentFrom, newDraft } from "./content.ts";
import { type RemoteFrom, remoteFrom } from "./home-countries.ts";
import { DraftInput } from "./schema.ts";
import { type JobView, publicJob } from "./views.ts";

export interface JobPreview {
  job: JobView;
  from: RemoteFrom;
}

/** The job that this input would make, as a visitor would see it. Nothing is stored. */
export async function previewJob(ctx: Context, input: unknown): Promise<JobPreview> {
  const job = newDraft(ctx, contentFrom(ctx, parseInput(DraftInput, input)), ctx.viewer?.id ?? null);
  const company = await ctx.store.find(companyByName, nameKey(job.company));
  const view = publicJob(job, {
    now: now(ctx),
    company: undefined,
    isByMember: false,
    isSaved: false,
    hasApplied: false,
    hasWithdrawn: false,
    isOwner: false,
  });
  return { job: view, from: await remoteFrom(ctx, { ...job, companyId: company?.id ?? null }) };
}
