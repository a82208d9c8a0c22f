// Counts are taken over every job that a search finds. So each value of each filter has a number, and a count is `++`.
import type { JobFacts } from "./catalog.ts";
import { SALARY_BANDS, type SalaryBand } from "./labels.ts";

const FACETS = ["type", "level", "workplace", "salary", "currency", "country", "visa"] as const;
export type Facet = typeof FACETS[number];

/** For each value of each filter, how many jobs it would find along with the other filters. */
export type Counts = Record<Facet, Record<string, number>>;

/** The country of a remote job that can be done from any. */
export const ANYWHERE = "anywhere";

const BANDS = Object.keys(SALARY_BANDS) as SalaryBand[];

/** Bounded, since every value is an enum's, a country or a currency. A band is counted apart for each currency. */
const values: { facet: Facet; value: string; currency?: string }[] = [];
const numbers = new Map<string, number>();

export class FacetCounter {
  readonly #tallies: number[] = values.map(() => 0);

  /** With `only`, the job counts for that filter alone. */
  add(job: JobFacts, only?: Facet): void {
    const tallies = this.#tallies;
    for (const number of job.facetNumbers ??= numbersOf(job)) {
      if (!only || values[number]?.facet === only) tallies[number] = (tallies[number] ?? 0) + 1;
    }
  }

  /** In a fixed order, so that the same jobs give the same bytes on every instance. */
  countsIn(shownCurrency: string): Counts {
    const counts = Object.fromEntries(FACETS.map((facet) => [facet, {}])) as Counts;
    const counted = values.flatMap(({ facet, value, currency = shownCurrency }, number) => {
      const count = this.#tallies[number];
      return count && currency === shownCurrency ? [{ facet, value, count }] : [];
    });
    for (const { facet, value, count } of counted.sort((a, b) => a.value < b.value ? -1 : 1)) {
      counts[facet][value] = count;
    }
    return counts;
  }
}

export function overlaps({ pay }: JobFacts, band: SalaryBand): boolean {
  return pay !== null && pay.min < SALARY_BANDS[band].max && pay.max >= SALARY_BANDS[band].min;
}

function numbersOf(job: JobFacts): number[] {
  const own: number[] = [];
  const add = (facet: Facet, value: string | null | undefined, currency?: string) => {
    if (!value) return;
    const name = `${facet} ${value} ${currency}`;
    if (!numbers.has(name)) numbers.set(name, values.push({ facet, value, currency }) - 1);
    own.push(numbers.get(name) as number);
  };
  add("type", job.type);
  add("level", job.level);
  add("workplace", job.workplace);
  add("visa", job.visa);
  add("currency", job.pay?.currency);
  for (const country of job.countries ?? [ANYWHERE]) add("country", country);
  for (const band of BANDS) if (overlaps(job, band)) add("salary", band, job.pay?.currency);
  // A copy has no spare room.
  return own.slice();
}
