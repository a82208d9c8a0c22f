// Writes the index: from the change log while it can, and from the records themselves when it cannot.
import { hash } from "node:crypto";
import type { Identified } from "#kv/collection.ts";
import type { Store } from "#kv/store.ts";
import type { Catalog } from "./catalog.ts";
import { type IndexDatabase, type IndexState, signatureOf } from "./database.ts";

export interface Indexing {
  db: IndexDatabase;
  store: Store;
  catalogs: readonly Catalog[];
}

const ENTRIES_PER_STEP = 20;
const RECORDS_PER_STEP = 200;
const BUILDER_SILENT_MS = 5000;

/** The state of an index that is built, and built from this store. Otherwise null. */
export function usableState({ db, store, catalogs }: Indexing): IndexState | null {
  const { state } = db;
  return state?.signature === signatureOf(store.id, catalogs) && state.buildingAt === null ? state : null;
}

export function isBeingBuilt({ db }: Indexing): boolean {
  return Date.now() - (db.state?.buildingAt ?? 0) < BUILDER_SILENT_MS;
}

/** Applies the log up to `target`. Resolves to the new state, or to null if only a rebuild can help. */
export async function catchUp(indexing: Indexing, target: number): Promise<IndexState | null> {
  const { db, store, catalogs } = indexing;
  for (let state = usableState(indexing); state; state = usableState(indexing)) {
    const { applied, generation } = state;
    // Ahead of the store itself: the store was put back from an older copy.
    if (applied > store.log.latest && applied > await store.log.refresh()) return null;
    if (applied >= target) return state;

    const entries = await store.log.after(applied, ENTRIES_PER_STEP);
    if (entries[0]?.sequence !== applied + 1) return null;
    const changes = entries.flatMap((entry) => entry.changes);
    const updates = await Promise.all(catalogs.map(async (catalog) => {
      const ids = new Set(
        changes.filter((change) => change.collection === catalog.collection.name).map(({ id }) => id),
      );
      const records = await store.getMany(catalog.collection, [...ids]);
      return { catalog, ids, records: new Map(records.map((record) => [record.id, record])) };
    }));

    const next = { ...state, applied: applied + entries.length };
    db.write(() => {
      const current = db.state;
      if (current?.applied !== applied || current.generation !== generation) return; // Another process got there first.
      for (const { catalog, ids, records } of updates) {
        for (const id of ids) {
          const record = records.get(id);
          db.set(catalog, id, record ? catalog.entryOf(record) : null, next.applied);
        }
      }
      db.state = next;
    });
  }
  return null;
}

/** Builds the index anew. Commits that land meanwhile come after `applied`, so the next catch-up covers them. */
export async function rebuild({ db, store, catalogs }: Indexing): Promise<void> {
  const state = {
    signature: signatureOf(store.id, catalogs),
    generation: crypto.randomUUID(),
    applied: await store.log.refresh(),
  };
  db.write(() => {
    for (const catalog of catalogs) db.recreate(catalog);
    db.state = { ...state, buildingAt: Date.now() };
  });
  const unlessTakenOver = (work: () => void, buildingAt: number | null) =>
    db.write(() => {
      if (db.state?.generation !== state.generation) return false;
      work();
      db.state = { ...state, buildingAt };
      return true;
    });

  for (const catalog of catalogs) {
    for await (const records of inBatches(store.scan(catalog.collection))) {
      const add = () => records.forEach((record) => db.set(catalog, record.id, catalog.entryOf(record), state.applied));
      if (!unlessTakenOver(add, Date.now())) return;
    }
  }
  unlessTakenOver(() => {}, null);
}

async function* inBatches(records: AsyncIterable<Identified>): AsyncGenerator<Identified[]> {
  const batch: Identified[] = [];
  for await (const record of records) {
    if (batch.push(record) === RECORDS_PER_STEP) yield batch.splice(0);
  }
  yield batch;
}

/** Whether a catalog holds exactly the facts that its records call for. */
export async function agreesWithRecords({ db, store }: Indexing, catalog: Catalog): Promise<boolean> {
  // The same facts in any order give the same sum.
  let difference = 0n;
  const weigh = (facts: string) => BigInt(`0x${hash("sha1", facts)}`);
  for (const { facts } of db.changedSince(catalog, -1)) difference += facts === null ? 0n : weigh(facts);
  for await (const record of store.scan(catalog.collection)) {
    const entry = catalog.entryOf(record);
    if (entry) difference -= weigh(JSON.stringify(entry.facts));
  }
  return difference === 0n;
}
