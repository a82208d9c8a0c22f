import type { Transaction } from "#kv/transaction.ts";
import { applicationsOfUser } from "../applications/store.ts";
import { type Chore, scheduleChore } from "../chores/chore.ts";
import type { Services } from "../context.ts";
import { profileByUser } from "../talent/store.ts";
import { DAY, later } from "../time.ts";
import { deleteUpload } from "../uploads/delete.ts";
import { resumeUrlOf } from "./attach.ts";
import { fileKeyOf, resumes, resumeTexts } from "./store.ts";

export function discardResume(tx: Transaction, services: Services, id: string): void {
  tx.delete(resumes, id);
  tx.delete(resumeTexts, id);
  scheduleChore(tx, services, deleteUpload, fileKeyOf({ id }));
}

/** Looks again in a week whether anything uses an upload. */
export function reviewUploadLater(tx: Transaction, services: Services, id: string): void {
  scheduleChore(tx, services, reviewUpload, id, later(services.clock.now(), 7 * DAY));
}

/** An upload goes once no application and no profile carries it: its form was abandoned, or it was replaced. */
export const reviewUpload: Chore = {
  name: "review upload",
  run: (services, id) =>
    // Alone, so that no application can take it up between the look and the commit.
    services.store.transactAlone(async (tx) => {
      const resume = await tx.get(resumes, id);
      if (!resume) return;
      const profile = await tx.find(profileByUser, resume.userId);
      const sent = await services.store.list(applicationsOfUser, [resume.userId], { limit: Infinity });
      const isUsed = [profile, ...sent].some((carrier) => carrier?.resumeUrl === resumeUrlOf(resume));
      (isUsed ? reviewUploadLater : discardResume)(tx, services, id);
    }),
};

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
