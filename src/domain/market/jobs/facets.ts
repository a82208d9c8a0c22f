// Each value of each counted filter is a set of rows, so a count is the size of two sets' overlap.
import type { Listing } from "#search/mirror.ts";
import { NO_ROWS, type RowSet } from "#search/row-set.ts";
import type { JobFacts } from "./catalog.ts";
import type { Placed } from "./home-countries.ts";

/** The country of a remote job with no known limit. */
export const ANYWHERE = "anywhere";

const given = (value: string | null | undefined): string[] => value ? [value] : [];

/** A job's values. They are few, since each is an enum's, a country or a currency. */
const FACETS = {
  category: (job) => [job.category],
  type: (job) => given(job.type),
  level: (job) => given(job.level),
  workplace: (job) => given(job.workplace),
  currency: (job) => given(job.pay?.currency),
  country: (job) => job.countries ?? [ANYWHERE],
  visa: (job) => given(job.visa),
} satisfies Record<string, (job: JobFacts) => string[]>;

export type Facet = keyof typeof FACETS;

/** For each value of each filter, how many jobs it would find along with the other filters. */
export type Counts = Record<Facet | "salary", Record<string, number>>;

/** The rows of each of a facet's values. */
export type RowsByValue = (facet: Facet) => ReadonlyMap<string, RowSet>;

/** A job's likely country depends on other jobs, so it is laid over the sets that the index keeps. */
export function rowsByValue(jobs: Listing<JobFacts>, placed: Placed): RowsByValue {
  const byCountry = new Map(jobs.tagged(FACETS.country));
  byCountry.set(ANYWHERE, (byCountry.get(ANYWHERE) ?? NO_ROWS).without(placed.rows));
  for (const [code, rows] of placed.rowsIn) byCountry.set(code, rows.or(byCountry.get(code) ?? NO_ROWS));
  return (facet) => facet === "country" ? byCountry : jobs.tagged(FACETS[facet]);
}

/** The jobs that have any of the values. */
export function having(byValue: ReadonlyMap<string, RowSet>, values: readonly string[]): RowSet {
  return values.reduce((rows, value) => rows.or(byValue.get(value) ?? NO_ROWS), NO_ROWS);
}

/** The EU's countries are worth a line each in the filter. Those of "anywhere but the US" are not. */
const MOST_COUNTRIES_NAMED = 35;
const fewCountries = ({ countries }: JobFacts) =>
  countries && countries.length <= MOST_COUNTRIES_NAMED ? countries : [];

/** Whether some job is in this country, and not just open to it among much of the world. */
export function isNamedCountry(jobs: Listing<JobFacts>, code: string): boolean {
  return (jobs.tagged(fewCountries).get(code)?.size ?? 0) > 0;
}

/** Counts each facet's values among its own rows. The order is fixed, so that every instance sends the same bytes. */
export function countValues(valuesOf: RowsByValue, rowsFor: (facet: Facet) => RowSet): Omit<Counts, "salary"> {
  const counts = {} as Counts;
  for (const facet of Object.keys(FACETS) as Facet[]) {
    const [byValue, rows] = [valuesOf(facet), rowsFor(facet)];
    counts[facet] = {};
    for (const value of [...byValue.keys()].sort()) {
      const count = byValue.get(value)?.sharedWith(rows);
      if (count) counts[facet][value] = count;
    }
  }
  return counts;
}
