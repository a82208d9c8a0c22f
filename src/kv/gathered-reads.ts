import type { Kv, KvEntryMaybe, KvKey } from "@deno/kv";
import { readMany } from "./values.ts";

type Entry = KvEntryMaybe<unknown>;

/** Reads one key at a call, but sends the calls that are made side by side together: a trip costs far more than a key. */
export function gatheringReads(kv: Kv): (key: KvKey) => Promise<Entry> {
  let waiting: KvKey[] = [];
  let answer: Promise<Entry[]>;

  function send(): Promise<Entry[]> {
    const wanted = waiting;
    waiting = [];
    return readMany(kv, wanted);
  }

  return async (key) => {
    if (waiting.length === 0) answer = Promise.resolve().then(send);
    const position = waiting.push(key) - 1;
    return (await answer)[position] as Entry;
  };
}
