import { counted } from "#basics/labels.ts";
import { formatSalary } from "#basics/money.ts";
import type { Services } from "#kernel/context.ts";
import type { Letter } from "#kernel/mail/letter.ts";
import { boardCategories } from "#kernel/settings/categories.ts";
import { jobPath } from "#market/jobs/address.ts";
import { fromLiveJobs } from "#market/jobs/live.ts";
import { type Job, jobs } from "#market/jobs/store.ts";
import type { Category } from "#reading/categories/labels.ts";
import { placeLabel } from "#reading/places/place-label.ts";
import { shownTitle } from "#market/jobs/views.ts";
import { pickJobs, type Week, weekBefore } from "./pick.ts";
import { readSponsor } from "./sponsor.ts";

const weeks = fromLiveJobs((live) => {
  const known = new Map<string, Week>();
  return (issueAt: string) => {
    const week = known.get(issueAt) ?? weekBefore(issueAt, live);
    known.set(issueAt, week);
    return week;
  };
});

/** An issue for the readers of these categories, but for its footer. Null if the week brought them nothing. */
export async function writeIssue(services: Services, issueAt: string, wanted: Category[]): Promise<Letter | null> {
  const picked = pickJobs((await weeks(services))(issueAt), wanted);
  const shown = await services.store.getMany(jobs, picked.map(({ id }) => id));
  const [first, ...rest] = shown;
  if (!first) return null;
  const [{ names }, { line, url }] = await Promise.all([boardCategories(services), readSponsor(services.store)]);
  const byCategory = Map.groupBy(picked, ({ category }) => category);
  return {
    subject: `New this week: ${shownTitle(first)}${rest.length > 0 ? ` and ${counted(rest.length, "more job")}` : ""}`,
    paragraphs: ["The best of this week's new jobs."],
    sponsor: line ? { line, url } : undefined,
    sections: [...byCategory].map(([category, own]) => ({
      heading: names[category],
      list: shown.filter((job) => own.some(({ id }) => id === job.id)).map(entryOf),
    })),
    action: { label: "See all jobs", path: wanted.length > 0 ? `/jobs?category=${wanted.join()}` : "/jobs" },
  };
}

function entryOf(job: Job) {
  const facts = [job.company, placeLabel(job), formatSalary(job), job.placement === "premium" && "Featured"];
  return { label: shownTitle(job), detail: facts.filter(Boolean).join(" · "), path: jobPath(job) };
}
