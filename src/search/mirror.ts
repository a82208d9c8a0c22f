import type { Identified } from "#kv/collection.ts";
import type { Catalog } from "./catalog.ts";
import type { IndexDatabase, IndexState } from "./database.ts";

export interface Listed<Facts> {
  rowid: number;
  facts: Facts;
}

/** A catalog's facts in memory and in order. Filtering and counting them here is many times faster than in SQL. */
export class Mirror<Facts> {
  readonly #catalog: Catalog<Identified, Facts>;
  #generation = "";
  #applied = -1;
  #rows: Listed<Facts>[] = [];
  #facts: Facts[] = [];

  constructor(catalog: Catalog<Identified, Facts>) {
    this.#catalog = catalog;
  }

  get rows(): readonly Listed<Facts>[] {
    return this.#rows;
  }

  /** The same array until the catalog changes, so whatever is computed from it can be kept in a WeakMap. */
  get facts(): readonly Facts[] {
    return this.#facts;
  }

  update(db: IndexDatabase, { generation, applied }: IndexState): this {
    const isSameBuild = generation === this.#generation;
    if (isSameBuild && applied === this.#applied) return this;

    const changed = new Set<number>();
    const fresh: Listed<Facts>[] = [];
    for (const { rowid, facts } of db.changedSince(this.#catalog, isSameBuild ? this.#applied : -1)) {
      changed.add(rowid);
      if (facts !== null) fresh.push({ rowid, facts: JSON.parse(facts) });
    }
    if (changed.size > 0 || !isSameBuild) {
      const kept = isSameBuild ? this.#rows.filter(({ rowid }) => !changed.has(rowid)) : [];
      this.#rows = kept.concat(fresh).sort((a, b) => this.#catalog.compare(a.facts, b.facts));
      this.#facts = this.#rows.map(({ facts }) => facts);
    }
    this.#generation = generation;
    this.#applied = applied;
    return this;
  }
}
