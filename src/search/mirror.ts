import { setImmediate as nextTurn } from "node:timers/promises";
import { ByteCache } from "#kv/byte-cache.ts";
import type { Identified } from "#kv/collection.ts";
import type { Catalog } from "./catalog.ts";
import type { IndexDatabase, IndexState } from "./database.ts";
import type { Listing } from "./rank.ts";
import { RowSet } from "./row-set.ts";
import { sharingValues } from "./sharing.ts";

interface Listed<Facts> {
  rowid: number;
  facts: Facts;
}

/** About 10 ms of work. */
const ROWS_A_SLICE = 1000;
const MATCH_CACHE_BYTES = 12 * 2 ** 20;
const BYTES_BESIDE_SET = 400;
const UPDATES_REMEMBERED = 1000;

/** A catalog's facts in memory and in order. Filtering and counting them here is many times faster than in SQL. */
export class Mirror<Facts> implements Listing<Facts> {
  /** The build of the index that it mirrors. */
  readonly generation: string;
  readonly #catalog: Catalog<Identified, Facts>;
  readonly #db: IndexDatabase;
  readonly #matches = new ByteCache<{ rows: RowSet; version: number }>(MATCH_CACHE_BYTES);
  /** For each of the latest updates, the lowest rowid that it changed. */
  readonly #lowestChanged: number[] = [];
  #version = 0;
  #applied: number;
  #loading: Promise<void> | null = null;
  #isLoaded = false;
  #rowids: number[] = [];
  #facts: Facts[] = [];

  constructor(catalog: Catalog<Identified, Facts>, db: IndexDatabase, { generation, applied }: IndexState) {
    this.generation = generation;
    this.#catalog = catalog;
    this.#db = db;
    this.#applied = applied;
  }

  get isLoaded(): boolean {
    return this.#isLoaded;
  }

  get rowids(): readonly number[] {
    return this.#rowids;
  }

  /** The same array until the catalog changes, so whatever is computed from it can be kept in a WeakMap. */
  get facts(): readonly Facts[] {
    return this.#facts;
  }

  /** Reads the catalog a slice at a time, between requests. A small one is loaded by the time this returns. */
  load(): Promise<void> {
    return this.#loading ??= this.#load().catch((error) => {
      this.#loading = null;
      throw error;
    });
  }

  update({ applied }: IndexState): this {
    if (applied <= this.#applied) return this;
    const changed = new Set<number>();
    const fresh: Listed<Facts>[] = [];
    let lowest = Infinity;
    for (const { rowid, facts } of this.#db.changedSince(this.#catalog, this.#applied)) {
      changed.add(rowid);
      lowest = Math.min(lowest, rowid);
      if (facts !== null) fresh.push({ rowid, facts: JSON.parse(facts) });
    }
    this.#applied = applied;
    if (changed.size === 0) return this;

    const isKept = (rowid: number) => rowid < lowest || !changed.has(rowid);
    this.#facts = this.#facts.filter((_, n) => isKept(this.#rowids[n] as number));
    this.#rowids = this.#rowids.filter(isKept);
    this.#merge(fresh);
    this.#version++;
    if (this.#lowestChanged.push(lowest) > UPDATES_REMEMBERED) this.#lowestChanged.shift();
    return this;
  }

  /** A set that was kept is asked for again only from the lowest row changed since, which for new entries is the end. */
  matching(expression: string): RowSet {
    const known = this.#matches.get(expression);
    const behind = known ? this.#version - known.version : Infinity;
    if (known && behind === 0) return known.rows;
    const first = behind > UPDATES_REMEMBERED ? 0 : Math.min(...this.#lowestChanged.slice(-behind));
    const rows = (known?.rows ?? RowSet.of([])).replacedFrom(
      first,
      this.#db.matching(this.#catalog, expression, first),
    );
    this.#matches.set(expression, { rows, version: this.#version }, rows.bytes + BYTES_BESIDE_SET);
    return rows;
  }

  async #load(): Promise<void> {
    const share = sharingValues();
    const rows: Listed<Facts>[] = [];
    while (true) {
      const slice = this.#db.rowsAfter(this.#catalog, rows.at(-1)?.rowid ?? 0, ROWS_A_SLICE);
      for (const [rowid, facts] of slice) rows.push({ rowid, facts: share(facts as Facts) });
      if (slice.length < ROWS_A_SLICE) break;
      await nextTurn();
    }
    this.#merge(rows);
    this.#isLoaded = true;
  }

  /** Finds each place by halving, so that one new entry costs a copy and not a sort. */
  #merge(fresh: Listed<Facts>[]): void {
    const { compare } = this.#catalog;
    const [oldRowids, oldFacts] = [this.#rowids, this.#facts];
    const [rowids, facts]: [number[], Facts[]] = [[], []];
    let copied = 0;
    const copyUpTo = (end: number) => {
      for (; copied < end; copied++) {
        rowids.push(oldRowids[copied] as number);
        facts.push(oldFacts[copied] as Facts);
      }
    };
    for (const row of fresh.sort((a, b) => compare(a.facts, b.facts))) {
      let [low, high] = [copied, oldFacts.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (compare(oldFacts[middle] as Facts, row.facts) <= 0) low = middle + 1;
        else high = middle;
      }
      copyUpTo(low);
      rowids.push(row.rowid);
      facts.push(row.facts);
    }
    copyUpTo(oldFacts.length);
    [this.#rowids, this.#facts] = [rowids, facts];
  }
}
