import { words } from "#search/words.ts";
import { slugOf } from "../companies/slug.ts";
import { nameKey } from "../companies/store.ts";
import { keysSought } from "../places/match.ts";
import type { JobFacts } from "./catalog.ts";
import { SALARY_BANDS, type SalaryBand } from "./labels.ts";
import type { JobFilters } from "./schema.ts";

const FACETS = ["type", "level", "workplace", "salary", "currency", "country", "visa"] as const;
type Facet = typeof FACETS[number];

/** For each value of each filter, how many jobs it would find along with the other filters. */
export type Counts = Record<Facet, Record<string, number>>;

type Test = (job: JobFacts) => boolean;

const BANDS = Object.keys(SALARY_BANDS) as SalaryBand[];
const ANYWHERE = "anywhere";

/** Filters and counts in one pass. Pay is compared in `currency` only. */
export function filterJobs(
  jobs: readonly JobFacts[],
  filters: JobFilters,
  currency: string,
): { found: JobFacts[]; counts: Counts } {
  const uncounted = uncountedTests(filters);
  const facetTests = Object.entries(testsByFacet(filters, currency)).filter(([, test]) => test) as [Facet, Test][];
  const counts = Object.fromEntries(FACETS.map((facet) => [facet, {}])) as Counts;
  const found: JobFacts[] = [];

  for (const job of jobs) {
    if (!uncounted.every((test) => test(job))) continue;
    const failed = facetTests.filter(([, test]) => !test(job));
    if (failed.length === 0) found.push(job);
    // A job that fails one filter alone still counts for that filter's other values.
    if (failed.length <= 1) count(counts, job, currency, failed[0]?.[0]);
  }

  const { [ANYWHERE]: anywhere = 0, ...byCountry } = counts.country;
  if (filters.country) byCountry[filters.country] ??= 0;
  counts.country = Object.fromEntries(Object.entries(byCountry).map(([code, n]) => [code, n + anywhere]));
  return { found, counts };
}

function count(counts: Counts, job: JobFacts, currency: string, only?: Facet): void {
  const add = (facet: Facet, value: string | null | undefined) => {
    if (value && (only ?? facet) === facet) counts[facet][value] = (counts[facet][value] ?? 0) + 1;
  };
  add("type", job.type);
  add("level", job.level);
  add("workplace", job.workplace);
  add("visa", job.visa);
  add("currency", job.pay?.currency);
  for (const country of job.countries ?? [ANYWHERE]) add("country", country);
  if (job.pay?.currency === currency) { for (const band of BANDS) if (overlaps(job, band)) add("salary", band); }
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

function overlaps({ pay }: JobFacts, band: SalaryBand): boolean {
  return pay !== null && pay.min < SALARY_BANDS[band].max && pay.max >= SALARY_BANDS[band].min;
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
