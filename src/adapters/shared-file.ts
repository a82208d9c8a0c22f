import type { Kv } from "@deno/kv";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 10_000;

/** KV on a file fails at once, having written nothing, while another process is writing to it. This waits instead. */
export async function whenUnlocked<R>(operation: () => Promise<R>): Promise<R> {
  const deadline = Date.now() + PATIENCE_MS;
  while (true) {
    try {
      return await operation();
    } catch (error) {
      if (!String(error).includes("database is locked") || Date.now() > deadline) throw error;
      await pause(Math.random() * 4);
    }
  }
}

/** Lets servers and commands share one KV file. */
export function sharingItsFile(kv: Kv): Kv {
  const [begin, set, remove] = [kv.atomic.bind(kv), kv.set.bind(kv), kv.delete.bind(kv)];
  return Object.assign(
    kv,
    {
      atomic() {
        const operation = begin();
        const commit = operation.commit.bind(operation);
        return Object.assign(operation, { commit: () => whenUnlocked(commit) });
      },
      set: (...args) => whenUnlocked(() => set(...args)),
      delete: (key) => whenUnlocked(() => remove(key)),
    } satisfies Partial<Kv>,
  );
}
