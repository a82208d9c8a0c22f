import type { Listing } from "#search/mirror.ts";
import { RowSet } from "#search/row-set.ts";
import { slugOf } from "#people/companies/slug.ts";
import { nameKey } from "#people/companies/store.ts";
import { locationTest } from "#reading/places/location-box.ts";
import { canonicalSkill } from "#reading/skills/vocabulary.ts";
import type { JobFacts } from "./catalog.ts";
import {
  ANYWHERE,
  type Counts,
  countValues,
  type Facet,
  having,
  isNamedCountry,
  type RowsByValue,
  rowsByValue,
} from "./facets.ts";
import type { Placed } from "./home-countries.ts";
import { SALARY_BANDS, type SalaryBand } from "./labels.ts";
import { payingAtLeast, payingWithin, type PayScale, UNCONVERTED } from "./pay-scale.ts";
import type { JobFilters } from "./schema.ts";

type Test = (job: JobFacts) => boolean;

const BANDS = Object.keys(SALARY_BANDS) as SalaryBand[];

/** Narrows `among` by every filter but the keywords, and counts. */
export function filterJobs(
  jobs: Listing<JobFacts>,
  among: RowSet,
  filters: JobFilters,
  scale: PayScale,
  placed: Placed,
): { rows: RowSet; counts: Counts } {
  const { company, location, country, salary, salaryMin } = filters;
  if (filters.statedPay) among = among.and(jobs.where((job) => !!job.pay && !job.isPayEstimated, "stated pay"));
  if (filters.skill) {
    const skill = canonicalSkill(filters.skill);
    among = among.and(jobs.where(({ skills }) => skills.includes(skill), `skill ${skill}`));
  }
  if (company) among = among.and(jobs.where(companyTest(company), `company ${company}`));
  if (location) among = among.and(locatedIn(location, jobs, placed));

  const valuesOf = rowsByValue(jobs, placed);
  const chosen = Object.entries(chosenByFacet(valuesOf, filters));
  const passingAllBut = (skipped?: Facet) =>
    chosen.reduce((rows, [facet, own]) => own && facet !== skipped ? rows.and(own) : rows, among);
  const paying = (rows: RowSet, on: PayScale, bands = salary) => {
    if (salaryMin) rows = rows.and(payingAtLeast(jobs, on, salaryMin));
    return bands.length > 0 ? rows.and(payingWithin(jobs, on, bands)) : rows;
  };
  const whateverPay = passingAllBut();
  const rows = paying(whateverPay, scale);

  // A filter is left out of its own counts, which say what its other values would find.
  const byFacet = countValues(valuesOf, (facet) => {
    if (facet === "currency") return paying(passingAllBut(facet), UNCONVERTED);
    return chosen.some(([name, own]) => own && name === facet) ? paying(passingAllBut(facet), scale) : rows;
  });
  const inAnyBand = paying(whateverPay, scale, []);
  const byBand = BANDS.map((band) => [band, payingWithin(jobs, scale, [band]).sharedWith(inAnyBand)]);
  const counts: Counts = { ...byFacet, salary: Object.fromEntries(byBand.filter(([, count]) => count)) };
  const { [ANYWHERE]: anywhere = 0, ...byCountry } = counts.country;
  if (country) byCountry[country] ??= 0;
  const offered = Object.entries(byCountry).filter(([code]) => code === country || isNamedCountry(jobs, code));
  counts.country = Object.fromEntries(offered.map(([code, n]) => [code, n + anywhere]));
  return { rows, counts };
}

/** Null for a filter that is not in use. */
function chosenByFacet(valuesOf: RowsByValue, filters: JobFilters): Record<Facet, RowSet | null> {
  const { type, level, currency, country, visa } = filters;
  const among = (facet: Facet, values: readonly string[]) => values.length > 0 ? having(valuesOf(facet), values) : null;
  return {
    category: among("category", filters.category),
    type: among("type", type),
    level: among("level", level),
    workplace: among("workplace", filters.remote ? [...filters.workplace, "remote"] : filters.workplace),
    visa: among("visa", visa ? [visa] : []),
    currency: among("currency", currency ? [currency] : []),
    country: among("country", country ? [country, ANYWHERE] : []),
  };
}

/** The kept set knows only what each job says, so those with a likely country are tested again. */
function locatedIn(location: string, jobs: Listing<JobFacts>, placed: Placed): RowSet {
  const test = locationTest(location);
  const found = RowSet.of(placed.jobs.filter(({ job }) => test(job)).map(({ rowid }) => rowid));
  return jobs.where(test, `location ${location}`).without(placed.rows).or(found);
}

function companyTest(company: string): Test {
  const isSought = remembered((name) => nameKey(name) === nameKey(company) || slugOf(name) === company);
  return (job) => isSought(job.company);
}

/** Many jobs share a company, so each name is tested once. */
function remembered(test: (text: string) => boolean): (text: string) => boolean {
  const answers = new Map<string, boolean>();
  return (text) => {
    const answer = answers.get(text) ?? test(text);
    answers.set(text, answer);
    return answer;
  };
}
