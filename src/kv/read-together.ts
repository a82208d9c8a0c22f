import type { Kv, KvEntryMaybe, KvKey } from "@deno/kv";
import { setImmediate as nextTurn } from "node:timers/promises";

const KEYS_PER_READ = 10;

interface Batch {
  keys: KvKey[];
  entries: Promise<KvEntryMaybe<unknown>[]>;
}

const gathering = new WeakMap<Kv, Batch>();

/** A read costs much the same for one key as for ten, so those asked for in one turn of the event loop go together. */
export function readTogether(kv: Kv, key: KvKey): Promise<KvEntryMaybe<unknown>> {
  const open = gathering.get(kv);
  const batch = open && open.keys.length < KEYS_PER_READ ? open : startBatch(kv);
  const position = batch.keys.push(key) - 1;
  return batch.entries.then((entries) => entries[position] as KvEntryMaybe<unknown>);
}

function startBatch(kv: Kv): Batch {
  const keys: KvKey[] = [];
  const entries = nextTurn().then(() => {
    if (gathering.get(kv)?.keys === keys) gathering.delete(kv);
    return kv.getMany(keys);
  });
  gathering.set(kv, { keys, entries });
  return { keys, entries };
}
