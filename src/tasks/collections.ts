import { Collection, type Identified } from "#kv/collection.ts";

const stores = import.meta.glob<Record<string, unknown>>("../domain/**/store.ts", { eager: true });

/** Every collection that a feature's `store.ts` exports. */
export const collections = Object.values(stores).flatMap(Object.values)
  .filter((exported): exported is Collection<Identified> => exported instanceof Collection);
