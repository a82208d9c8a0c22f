// Rids the index of every trace of what has been deleted.
import { rm } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { copySqlite } from "#adapters/copy-sqlite.ts";
import { copyPathOf } from "./database.ts";
import type { Indexing } from "./indexer.ts";

/** Merges deleted words away, in slices between requests. False if `mayGoOn` stopped it. */
export async function mergeAway({ db, catalogs }: Indexing, mayGoOn: () => Promise<boolean>): Promise<boolean> {
  const afterOthers = () => pause(0).then(mayGoOn);
  for (const catalog of catalogs) {
    if (!await afterOthers()) return false;
    db.startMerge(catalog);
    while (db.continueMerge(catalog)) if (!await afterOthers()) return false;
  }
  return true;
}

/** Free pages and the write-ahead log still hold what was merged away. This lends `adopt` a copy that has neither. */
export async function withCompactCopy(path: string, adopt: (copy: string) => Promise<void>): Promise<void> {
  const copy = copyPathOf(path);
  try {
    await copySqlite(path, copy);
    await adopt(copy);
  } finally {
    await rm(copy, { force: true });
  }
}
