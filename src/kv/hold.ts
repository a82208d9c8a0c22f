// Stops every instance from writing for a moment, so that a scan of the store sees one state of it.
// Each commit checks one key that a hold replaces: the log's sequence if it is logged, and otherwise the hold itself.
import type { Kv, KvEntryMaybe } from "@deno/kv";
import { setTimeout as pause } from "node:timers/promises";
import { keys } from "./keys.ts";
import { decode, encode } from "./values.ts";

interface Hold {
  /** In milliseconds. The holder keeps pushing it ahead, so a holder that dies blocks nobody for long. */
  until: number;
  /** What the sequence key goes back to. */
  sequence: number;
}

/** Stands in the sequence key meanwhile. */
export const HELD = "held";
const LEASE_MS = 10_000;
const LOOK_AGAIN_MS = 50;

export class WritesHeld extends Error {
  override message = "The board is being backed up or checked. Please try again in a moment.";
}

export async function withWritesHeld<R>(kv: Kv, work: () => Promise<R>): Promise<R> {
  let { hold, versionstamp } = await takeHold(kv);
  const renew = async () => {
    hold = { ...hold, until: Date.now() + LEASE_MS };
    const renewed = await kv.atomic().check({ key: keys.hold, versionstamp }).set(keys.hold, encode(hold)).commit();
    if (renewed.ok) versionstamp = renewed.versionstamp;
  };
  let renewal = Promise.resolve();
  const timer = setInterval(() => renewal = renewal.then(renew).catch(() => {}), LEASE_MS / 4);

  const [outcome] = await Promise.allSettled([work()]);
  clearInterval(timer);
  await renewal;
  const wasHeldThroughout = await release(kv, { key: keys.hold, value: encode(hold), versionstamp });
  if (outcome.status === "rejected") throw outcome.reason;
  if (!wasHeldThroughout) throw new Error("The hold on writes lapsed before the work was done");
  return outcome.value;
}

/** Resolves once no hold stands, ending one whose holder has died. Throws if one still does at `deadline`. */
export async function waitOutHold(kv: Kv, deadline: number): Promise<void> {
  for (let entry = await kv.get(keys.hold); entry.versionstamp !== null; entry = await kv.get(keys.hold)) {
    if (decode<Hold>(entry.value).until < Date.now()) await release(kv, entry);
    else if (Date.now() > deadline) throw new WritesHeld();
    else await pause(LOOK_AGAIN_MS);
  }
}

async function takeHold(kv: Kv): Promise<{ hold: Hold; versionstamp: string }> {
  while (true) {
    await waitOutHold(kv, Date.now() + LEASE_MS);
    const head = await kv.get(keys.sequence);
    const hold = {
      until: Date.now() + LEASE_MS,
      sequence: head.versionstamp === null ? 0 : decode<number>(head.value),
    };
    const taken = await kv.atomic().check(head, { key: keys.hold, versionstamp: null })
      .set(keys.hold, encode(hold)).set(keys.sequence, encode(HELD)).commit();
    if (taken.ok) return { hold, versionstamp: taken.versionstamp };
  }
}

async function release(kv: Kv, entry: KvEntryMaybe<unknown>): Promise<boolean> {
  const { sequence } = decode<Hold>(entry.value);
  return (await kv.atomic().check(entry).delete(keys.hold).set(keys.sequence, encode(sequence)).commit()).ok;
}
