import type { RowSet } from "./row-set.ts";

/** Entries in their catalog's order. Neither array ever changes. */
export interface Ordered<Facts> {
  readonly rowids: readonly number[];
  readonly facts: readonly Facts[];
}

/** What a list needs of its results. An array will do. */
export interface Results<Facts> {
  readonly length: number;
  slice(start?: number, end?: number): Facts[];
}

/** The rows of each tier in turn, in the catalog's order. Only those that are asked for are looked up. */
export class Found<Facts> implements Results<Facts> {
  readonly length: number;
  readonly #ordered: Ordered<Facts>;
  readonly #tiers: { rows: RowSet; size: number }[];

  /** To keep it past `Search.read`, pass sets that were made for it, since a mirror's own change. */
  constructor({ rowids, facts }: Ordered<Facts>, tiers: readonly RowSet[]) {
    this.#ordered = { rowids, facts };
    this.#tiers = tiers.map((rows) => ({ rows, size: rows.size }));
    this.length = this.#tiers.reduce((sum, { size }) => sum + size, 0);
  }

  slice(start = 0, end = this.length): Facts[] {
    const { rowids, facts } = this.#ordered;
    const wanted: Facts[] = [];
    let place = 0;
    for (const { rows, size } of this.#tiers) {
      const tierEnd = place + size;
      const stop = tierEnd > start ? Math.min(tierEnd, end) : 0;
      for (let n = 0; place < stop && n < rowids.length; n++) {
        if (rows.has(rowids[n] as number) && place++ >= start) wanted.push(facts[n] as Facts);
      }
      place = tierEnd;
    }
    return wanted;
  }
}

/** `all` by a number, the lowest first, with ties as they were. Only as much is sorted as a slice needs. */
export function lowestFirst<Facts>(all: readonly Facts[], rankOf: (facts: Facts) => number): Results<Facts> {
  return {
    length: all.length,
    slice(start = 0, end = all.length) {
      const highest = new Float64Array(all.map(rankOf)).sort()[end - 1] ?? Infinity;
      return all.filter((facts) => rankOf(facts) <= highest).sort((a, b) => rankOf(a) - rankOf(b)).slice(start, end);
    },
  };
}
