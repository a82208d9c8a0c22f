// How the tools name a job and describe one. A null is left out of the answer.
import { LIMITS, requiredLine } from "#basics/input.ts";
import { formatSalary } from "#basics/money.ts";
import { dayOf } from "#basics/time.ts";
import type { Context } from "#kernel/context.ts";
import { jobIdIn } from "#market/jobs/address.ts";
import type { JobView } from "#market/jobs/views.ts";
import { linkTo } from "./tool.ts";

/** People paste links to their assistants. */
export const jobReference = requiredLine("The job's id", LIMITS.url)
  .overwrite((text) => jobIdIn(URL.parse(text)?.pathname.split("/")[2] ?? text))
  .describe("A job's id, or the url of its page on this board.");

export function jobFacts(ctx: Context, job: JobView) {
  const { id, title, company, workplace, type, level, skills, postedAt } = job;
  const pay = formatSalary(job);
  return {
    ...{ id, title, company, location: job.placeLabel, workplace, type, level, skills },
    pay: pay && job.isPayEstimated ? `${pay} (estimated)` : pay,
    visaSponsorship: job.visaSponsorship === "unknown" ? job.companyVisaPolicy : job.visaSponsorship,
    postedOn: postedAt && !job.isUndated ? dayOf(postedAt) : null,
    isFeatured: job.isPremium || null,
    isSaved: job.isSaved || null,
    hasApplied: job.hasApplied || null,
    url: linkTo(ctx, job.path),
  };
}

export function jobRow(ctx: Context, job: JobView) {
  return { ...jobFacts(ctx, job), skills: job.skills.slice(0, 8), summary: job.excerpt };
}
