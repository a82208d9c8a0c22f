import { words } from "#search/words.ts";
import { slugOf } from "../companies/slug.ts";
import { nameKey } from "../companies/store.ts";
import { keysSought } from "../places/match.ts";
import type { JobFacts } from "./catalog.ts";
import { ANYWHERE, type Counts, type Facet, FacetCounter, overlaps } from "./facets.ts";
import type { JobFilters } from "./schema.ts";

type Test = (job: JobFacts) => boolean;

/** Filters and counts in one pass. Pay is compared in `currency` only. */
export function filterJobs(
  jobs: readonly JobFacts[],
  filters: JobFilters,
  currency: string,
): { found: JobFacts[]; counts: Counts } {
  const uncounted = uncountedTests(filters);
  const facetTests = Object.entries(testsByFacet(filters, currency)).filter(([, test]) => test) as [Facet, Test][];
  const counter = new FacetCounter();
  const found: JobFacts[] = [];

  for (const job of jobs) {
    if (!uncounted.every((test) => test(job))) continue;
    let failures = 0;
    let failed: Facet | undefined;
    for (const facetTest of facetTests) {
      if (facetTest[1](job)) continue;
      failures++;
      failed = facetTest[0];
    }
    if (failures === 0) found.push(job);
    // A job that fails one filter alone still counts for that filter's other values.
    if (failures <= 1) counter.add(job, failed);
  }

  const counts = counter.countsIn(currency);
  const { [ANYWHERE]: anywhere = 0, ...byCountry } = counts.country;
  if (filters.country) byCountry[filters.country] ??= 0;
  counts.country = Object.fromEntries(Object.entries(byCountry).map(([code, n]) => [code, n + anywhere]));
  return { found, counts };
}

function testsByFacet(filters: JobFilters, currency: string): Record<Facet, Test | false> {
  const { type, level, salary, salaryMin, country, visa } = filters;
  const workplace = filters.remote ? [...filters.workplace, "remote"] : filters.workplace;
  const among = (values: readonly string[], valueOf: (job: JobFacts) => string | null) =>
    values.length > 0 && ((job: JobFacts) => values.includes(valueOf(job) ?? ""));
  const pays: Test = (job) =>
    job.pay?.currency === currency && job.pay.max >= (salaryMin ?? 0) &&
    (salary.length === 0 || salary.some((band) => overlaps(job, band)));
  return {
    type: among(type, (job) => job.type),
    level: among(level, (job) => job.level),
    workplace: among(workplace, (job) => job.workplace),
    visa: among(visa ? [visa] : [], (job) => job.visa),
    salary: (salary.length > 0 || !!salaryMin) && pays,
    currency: among(filters.currency ? [currency] : [], (job) => job.pay?.currency ?? null),
    country: !!country && ((job) => job.countries?.includes(country) ?? true),
  };
}

function uncountedTests({ company, location }: JobFilters): Test[] {
  const tests: Test[] = [];
  if (company) {
    const isSought = remembered((name) => nameKey(name) === nameKey(company) || slugOf(name) === company);
    tests.push((job) => isSought(job.company));
  }
  if (location) tests.push(locationTest(location));
  return tests;
}

/** By place where both sides name a known one, so that Germany finds Berlin. Otherwise by the words typed. */
function locationTest(location: string): Test {
  const keys = keysSought(location);
  const sought = words(location);
  const hasWords = remembered((text) => {
    const own = words(text);
    return sought.length > 0 && sought.every((word) => own.some((candidate) => candidate.startsWith(word)));
  });
  const wantsRemote = sought.join() === "remote";
  return (job) => {
    if (keys.length > 0 && job.placeKeys.length > 0) return job.placeKeys.some((key) => keys.includes(key));
    return (wantsRemote && job.workplace === "remote") || hasWords(job.location ?? "");
  };
}

/** Many jobs share a company or a location, so each text is tested once. */
function remembered(test: (text: string) => boolean): (text: string) => boolean {
  const answers = new Map<string, boolean>();
  return (text) => {
    const answer = answers.get(text) ?? test(text);
    answers.set(text, answer);
    return answer;
  };
}
