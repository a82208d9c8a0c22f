import { setTimeout as pause } from "node:timers/promises";
import { isDiskFull } from "#adapters/disk.ts";
import type { Identified } from "#kv/collection.ts";
import type { Store } from "#kv/store.ts";
import { Turns } from "#kv/turns.ts";
import type { Catalog } from "./catalog.ts";
import { IndexDatabase, type IndexState, isDamage, removeIndexFiles, replaceIndexFiles } from "./database.ts";
import { agreesWithRecords, catchUp, type Indexing, isBeingBuilt, rebuild, usableState } from "./indexer.ts";
import type { Ordered } from "./found.ts";
import { type Listing, Mirror } from "./mirror.ts";
import { mergeAway, withCompactCopy } from "./purge.ts";
import type { Query } from "./query.ts";
import { findIn, type Searchable } from "./rank.ts";
import { RowSet } from "./row-set.ts";

export type IndexWork = "rebuild" | "catch up";

export interface SearchSetup {
  /** The index file, or `:memory:`. */
  path: string;
  store: Store;
  catalogs: readonly Catalog[];
  /** Does the work on another thread. Without it, and for an empty store, the index is built on this one. */
  elsewhere?(work: IndexWork, signal: AbortSignal): Promise<void>;
  onError(error: unknown): void;
}

export interface FindOptions {
  /** Those whose title matches best come first. */
  ranked?: boolean;
  scope?: string;
}

export class SearchWarmingUp extends Error {
  override message = "Search is warming up. Please try again in a moment.";
}

/** A small board rebuilds in less than this, and its visitors never notice. */
const WAIT_FOR_REBUILD_MS = 700;
const RETRY_MS = 250;

/** Answers whatever is searched, filtered, counted or paged by number. A query sees this process's own writes. */
export class Search {
  readonly #setup: SearchSetup;
  readonly #turns = new Turns();
  readonly #mirrors = new Map<string, Mirror<unknown>>();
  readonly #closing = new AbortController();
  #db: IndexDatabase;
  #state: IndexState | null = null;
  /** Where the index stopped for want of disk space. It is not ready then, but an old answer is better than none. */
  #stalled: IndexState | null = null;
  #rebuilding: Promise<void> | null = null;

  constructor(setup: SearchSetup) {
    this.#setup = setup;
    this.#db = IndexDatabase.open(setup.path);
  }

  /** Catches up with the change log. False while the index is being rebuilt. */
  async isReady(): Promise<boolean> {
    return await this.#current() !== null;
  }

  /** Whether `find` would answer at once. If not, it starts loading the catalog, and a page can go out without it. */
  async isWarm(catalog: Catalog): Promise<boolean> {
    const state = await this.#current();
    if (!state) return false;
    const mirror = this.#mirrorOf(catalog, state);
    // Whoever calls `find` meets the same failure, and is told.
    if (!mirror.isLoaded) this.#load(mirror).catch(() => {});
    return mirror.isLoaded;
  }

  /** Waits out a rebuild, however long. For commands and tasks. */
  async whenReady(): Promise<void> {
    while (!this.#closing.signal.aborted && !await this.isReady()) await this.#rebuilding;
  }

  /** Indexes a bulk of writes on another thread, which takes half a second to start. End with `whenReady`. */
  async whenReadyElsewhere(): Promise<void> {
    const { elsewhere } = this.#setup;
    if (!elsewhere) return await this.whenReady();
    // This thread meets the same fault, and knows what to do about it.
    await elsewhere("catch up", this.#closing.signal).catch(() => this.whenReady());
  }

  /** The facts of every entry that matches, in the catalog's order. A null query matches all. */
  async find<T extends Identified, Facts>(
    catalog: Catalog<T, Facts>,
    query: Query | null,
    options: FindOptions = {},
  ): Promise<readonly Facts[]> {
    const { scope, ranked = false } = options;
    const among = (listing: Ordered<Facts> & Searchable) => query ? findIn(listing, query, ranked) : listing.facts;
    if (scope === undefined) return await this.read(catalog, among);
    await this.#usableState();
    return this.#guarded(() => among(this.#scopeOf(catalog, scope)));
  }

  /** Lends a whole catalog to `use`, which must not wait for anything or keep the listing's own sets. */
  async read<T extends Identified, Facts, R>(
    catalog: Catalog<T, Facts>,
    use: (listing: Listing<Facts>) => R,
  ): Promise<R> {
    const state = this.#stateAt(this.#setup.store.log.latest) ?? await this.#usableState();
    const mirror = this.#mirrorOf(catalog, state);
    if (mirror.isLoaded) return this.#guarded(() => use(mirror.update(state)));
    await this.#load(mirror);
    return this.read(catalog, use);
  }

  /** Moves to the file that has replaced the open one, or builds one if it was deleted. */
  async followFile(): Promise<void> {
    await this.#turns.take(async () => {
      if (this.#rebuilding || this.#closing.signal.aborted || !this.#db.isReplaced) return;
      this.#reopen();
      this.#state = null;
      await this.#setup.store.log.refresh();
    });
    await this.isReady();
  }

  /** Leaves no trace of what has been deleted, once for each ticket. */
  async purge(ticket: string, signal?: AbortSignal): Promise<void> {
    const { path, store } = this.#setup;
    const db = this.#db;
    if (path === ":memory:" || db.purged === ticket) return;
    await store.log.refresh();
    if (
      !await mergeAway({ ...this.#indexing, db }, async () => await this.isReady() && !signal?.aborted && db.isOpen)
    ) return;
    await withCompactCopy(path, (copy) => this.#turns.take(() => Promise.resolve(this.#moveToCopy(db, copy, ticket))));
  }

  /** The catalogs that differ from their records, or all if the file is damaged. Writes meanwhile may show as faults. */
  async audit(): Promise<string[]> {
    const { catalogs, store } = this.#setup;
    await store.log.refresh();
    await this.whenReady();
    if (!this.#db.isSound()) return catalogs.map(({ name }) => name);
    const faulty: string[] = [];
    for (const catalog of catalogs) if (!await agreesWithRecords(this.#indexing, catalog)) faulty.push(catalog.name);
    return faulty;
  }

  /** Throws the index away and waits for the new one. */
  async startOver(): Promise<void> {
    this.#startRebuild(new Error("The index was found faulty"));
    await this.whenReady();
  }

  async close(): Promise<void> {
    if (this.#closing.signal.aborted) return;
    this.#closing.abort();
    await this.#turns.take(async () => await this.#rebuilding);
    this.#db.close();
  }

  get #indexing(): Indexing {
    return { db: this.#db, store: this.#setup.store, catalogs: this.#setup.catalogs };
  }

  #mirrorOf<Facts>(catalog: Catalog<Identified, Facts>, state: IndexState): Mirror<Facts> {
    if (this.#mirrors.get(catalog.name)?.generation !== state.generation) {
      this.#mirrors.set(catalog.name, new Mirror(catalog, this.#db, state));
    }
    return this.#mirrors.get(catalog.name) as Mirror<Facts>;
  }

  async #load(mirror: Mirror<unknown>): Promise<void> {
    const db = this.#db;
    try {
      await mirror.load();
    } catch (error) {
      throw db.isOpen ? this.#afterFailure(error) : new SearchWarmingUp();
    }
  }

  async #usableState(): Promise<IndexState> {
    let state = await this.#current() ?? this.#stalled;
    if (!state) {
      await Promise.race([this.#rebuilding, pause(WAIT_FOR_REBUILD_MS)]);
      state = await this.#current();
    }
    if (!state) throw new SearchWarmingUp();
    return state;
  }

  #guarded<R>(read: () => R): R {
    try {
      return read();
    } catch (error) {
      throw this.#afterFailure(error);
    }
  }

  /** Starts a rebuild if the file is damaged. Returns what the caller should throw. */
  #afterFailure(error: unknown): unknown {
    if (!isDamage(error)) return error;
    this.#startRebuild(error);
    return new SearchWarmingUp();
  }

  #scopeOf<Facts>(catalog: Catalog<Identified, Facts>, scope: string): Ordered<Facts> & Searchable {
    const rows = this.#db.inScope(catalog, scope)
      .map(({ rowid, facts }) => ({ rowid, facts: JSON.parse(String(facts)) as Facts }))
      .sort((a, b) => catalog.compare(a.facts, b.facts));
    return {
      rowids: rows.map(({ rowid }) => rowid),
      facts: rows.map(({ facts }) => facts),
      matching: (expression) => RowSet.of(this.#db.matching(catalog, expression)),
    };
  }

  #stateAt(sequence: number): IndexState | null {
    return this.#state && this.#state.applied >= sequence ? this.#state : null;
  }

  async #current(): Promise<IndexState | null> {
    const target = this.#setup.store.log.latest;
    return this.#stateAt(target) ?? await this.#turns.take(async () => {
      if (this.#rebuilding || this.#closing.signal.aborted) return null;
      if (this.#stateAt(target)) return this.#state;
      try {
        this.#state = await catchUp(this.#indexing, target);
        this.#stalled = null;
        if (!this.#state) this.#startRebuild();
      } catch (error) {
        if (isDamage(error)) this.#startRebuild(error);
        else if (isDiskFull(error)) this.#stall(error);
        else throw error;
      }
      return this.#state;
    });
  }

  #startRebuild(damage?: unknown): void {
    this.#standDownDuring(() => this.#rebuild(damage));
  }

  #stall(error: unknown): void {
    this.#stalled = usableState(this.#indexing);
    this.#standDownDuring(() => Promise.reject(error));
  }

  #standDownDuring(work: () => Promise<void>): void {
    this.#state = null;
    this.#rebuilding ??= work()
      .catch(async (error) => {
        if (!this.#closing.signal.aborted) this.#setup.onError(error);
        await pause(RETRY_MS);
      })
      .finally(() => this.#rebuilding = null);
  }

  /** The copy catches up from the log, as any index does. Other processes follow the file. */
  #moveToCopy(original: IndexDatabase, copy: string, ticket: string): void {
    if (!original.isOpen || original.isReplaced || this.#rebuilding) return;
    replaceIndexFiles(this.#setup.path, copy);
    this.#reopen();
    this.#state = null;
    this.#db.purged = ticket;
  }

  #reopen(): void {
    const previous = this.#db;
    this.#db = IndexDatabase.open(this.#setup.path);
    this.#stalled = null;
    this.#mirrors.clear();
    previous.close();
  }

  async #rebuild(damage: unknown): Promise<void> {
    const { path, store, elsewhere, onError } = this.#setup;
    if (damage) {
      onError(damage);
      // Another process may have met the damage first, and its new file is sound.
      if (!this.#db.isReplaced) removeIndexFiles(path);
    }
    // The file may have been deleted or replaced since it was opened.
    this.#reopen();

    if (isBeingBuilt(this.#indexing)) {
      while (!this.#closing.signal.aborted && isBeingBuilt(this.#indexing)) await pause(RETRY_MS);
      if (usableState(this.#indexing)) return;
    }
    if (elsewhere && store.log.latest > 0) await elsewhere("rebuild", this.#closing.signal);
    else await rebuild(this.#indexing);
  }
}
