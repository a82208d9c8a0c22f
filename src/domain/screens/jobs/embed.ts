// A short list of jobs for another site's page.
import type { z } from "zod";
import { keyOf, parseInput, wholeNumber } from "#basics/input.ts";
import { formatRoundedSalary } from "#basics/money.ts";
import { Refusal } from "#basics/refusal.ts";
import { actingAs, type Services } from "#kernel/context.ts";
import { JobFilters } from "#market/jobs/schema.ts";
import { searchInWords, searchQuery, withQuery } from "#market/jobs/saved-search.ts";
import { matchingJobs } from "#market/jobs/search.ts";
import { requireCompany } from "#people/companies/find.ts";
import { slugOf } from "#people/companies/slug.ts";
import { shortened } from "#reading/markdown/render.ts";
import { showJob } from "./read.ts";
import { JobQuery } from "./schema.ts";

export const EMBED_THEMES = { light: "Light", dark: "Dark", auto: "As the reader's system" };

export const EmbedQuery = JobFilters.extend({
  ...JobQuery.pick({ sort: true, postedWithin: true }).shape,
  limit: wholeNumber("Number of jobs", 1, 15).default(5),
  theme: keyOf(EMBED_THEMES, "Theme must be light, dark or auto").default("light"),
});
export type EmbedQuery = z.output<typeof EmbedQuery>;

export type EmbeddedList = Awaited<ReturnType<typeof embeddedList>>;

/** As a visitor sees it, whoever asks. */
export async function embeddedList(services: Services, input: unknown) {
  const asked = parseInput(EmbedQuery, input);
  const search = { ...asked, company: asked.company && await presentName(services, asked.company) };
  const { found } = await matchingJobs(services, search);
  const visitor = actingAs(services, null);
  const jobs = await Promise.all(found.slice(0, search.limit).map(({ id }) => showJob(visitor, id)));
  const query = searchQuery(search);
  return {
    theme: search.theme,
    movesByTheMinute: !!search.postedWithin,
    title: shortened(await searchInWords(services, query), 100),
    allPath: withQuery("/jobs", query),
    whenEmpty: "No open jobs at the moment.",
    jobs: jobs.map((job) => ({
      path: job.path,
      title: shortened(job.titleLabel, 100),
      details: shortened([!search.company && job.company, job.placeLabel].filter(Boolean).join(" · "), 100),
      pay: job.isPayEstimated ? null : formatRoundedSalary(job),
    })),
  };
}

/** A tag stays on a page for years, so it must outlive a change of the company's name. */
function presentName({ store }: Services, company: string): Promise<string> {
  return requireCompany(store, slugOf(company)).then(
    // Two names can share a slug, so a name that is still the company's own, or another's, stays as it is.
    ({ name }) => company === slugOf(company) || slugOf(name) !== slugOf(company) ? name : company,
    (error) => error instanceof Refusal ? company : Promise.reject(error),
  );
}
