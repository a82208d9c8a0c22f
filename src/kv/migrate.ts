import type { Kv, KvEntry } from "@deno/kv";
import { audit, repair } from "./audit.ts";
import type { Collection, Identified } from "./collection.ts";
import { Commit } from "./commit.ts";
import type { Format, Migration } from "./format.ts";
import { keys } from "./keys.ts";
import { Store } from "./store.ts";
import { decode, encode, loadRecord, recordValues } from "./values.ts";

/**
 * Brings the store up to date. Each commit changes one record and notes that in the format key, under a check on that
 * key: a crash loses no more than the commit in flight, and instances that start together share the work.
 */
export async function migrate(
  kv: Kv,
  migrations: readonly Migration[][],
  collections: readonly Collection<Identified>[],
): Promise<Format> {
  while (true) {
    const entry = await kv.get(keys.format) as KvEntry<unknown>;
    const format = decode<Format>(entry.value);
    const steps = migrations[format.version - 1];
    if (!steps) return format;

    const commit = new Commit();
    const next = await advance(kv, commit, format, steps);
    // Only the newest format's records are sure to fit today's indexes.
    if (next.version > migrations.length) await reindex(new Store(kv, format.storeId, () => new Date()), collections);
    commit.check(keys.format, entry.versionstamp);
    commit.write(keys.format, encode(next));
    await commit.send(kv);
  }
}

/** Puts the next record's change in the commit, and returns the format as it will then stand. */
async function advance(kv: Kv, commit: Commit, format: Format, steps: readonly Migration[]): Promise<Format> {
  const { step, after } = format.progress ?? { step: 0, after: null };
  const migration = steps[step];
  // A new id makes every search index rebuild itself.
  if (!migration) return { version: format.version + 1, storeId: crypto.randomUUID(), isDemo: format.isDemo };

  const prefix = keys.record(migration.collection);
  const [entry] = await Array.fromAsync(
    kv.list(after === null ? { prefix } : { prefix, start: [...prefix, after, true] }, { limit: 1 }),
  );
  if (!entry) return { ...format, progress: { step: step + 1, after: null } };

  const { record, partKeys } = await loadRecord<Identified & Record<string, unknown>>(kv, entry);
  for (const key of partKeys) commit.write(key, null);
  for (const [key, value] of record ? recordValues(migration.collection, migration.change(record)) : []) {
    commit.write(key, value);
  }
  return { ...format, progress: { step, after: String(entry.key.at(-1)) } };
}

async function reindex(store: Store, collections: readonly Collection<Identified>[]): Promise<void> {
  for (const collection of collections) await repair(store, await audit(store, collection));
}
