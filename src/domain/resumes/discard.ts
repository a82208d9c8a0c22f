import type { Transaction } from "#kv/transaction.ts";
import { scheduleChore } from "../chores/chore.ts";
import type { Services } from "../context.ts";
import { DAY, later } from "../time.ts";
import { deleteUpload } from "../uploads/delete.ts";
import { fileKeyOf, resumes, resumeTexts } from "./store.ts";

export function discardResume(tx: Transaction, services: Services, id: string): void {
  tx.delete(resumes, id);
  tx.delete(resumeTexts, id);
  scheduleChore(tx, services, deleteUpload, fileKeyOf({ id }));
}

/** Files that no record names: a crash came between the two. Today's may still get theirs. */
export async function orphanedFiles({ files, store, clock }: Services): Promise<string[]> {
  const named = new Set<string>();
  for await (const resume of store.scan(resumes)) named.add(fileKeyOf(resume));
  const yesterday = later(clock.now(), -DAY);
  const orphans: string[] = [];
  for await (const { key, modifiedAt } of files.list()) {
    // A bucket may hold things that are not the board's.
    const isOurs = key.startsWith(fileKeyOf({ id: "" }));
    if (isOurs && !named.has(key) && modifiedAt.toISOString() < yesterday) orphans.push(key);
  }
  return orphans;
}
