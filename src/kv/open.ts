import type { Kv } from "@deno/kv";
import { keys } from "./keys.ts";
import { Store } from "./store.ts";
import { decode, encode } from "./values.ts";

/** Raise it, and migrate older stores in `openStore`, whenever released data would no longer read as it is. */
export const FORMAT_VERSION = 1;

interface Format {
  version: number;
  /** Tells derived indexes which store they were built from. */
  storeId: string;
  /** The demo lets anyone sign in as anyone, so it opens only a store that it created. */
  isDemo: boolean;
}

export class StoreRefused extends Error {}

/** Opens a store, stamping it if it is new and refusing it if this release must not touch it. */
export async function openStore(kv: Kv, now: () => Date, { isDemo = false } = {}): Promise<Store> {
  const format = await formatOf(kv, { version: FORMAT_VERSION, storeId: crypto.randomUUID(), isDemo });
  if (format.version > FORMAT_VERSION) {
    throw new StoreRefused(
      `This data has format ${format.version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Latent.`,
    );
  }
  if (isDemo && !format.isDemo) {
    throw new StoreRefused("DEMO is on, but the demo did not create this data. Unset DEMO or use another DATA_DIR.");
  }
  const store = new Store(kv, format.storeId, now);
  await store.log.refresh();
  return store;
}

async function formatOf(kv: Kv, ifNew: Format): Promise<Format> {
  const entry = await kv.get(keys.format);
  if (entry.versionstamp !== null) return decode<Format>(entry.value);
  await kv.atomic().check(entry).set(keys.format, encode(ifNew)).commit();
  return formatOf(kv, ifNew);
}
