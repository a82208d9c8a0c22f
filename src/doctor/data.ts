import type { Services } from "#domain/context.ts";
import { counted } from "#domain/labels.ts";
import { orphanedFiles } from "#domain/resumes/discard.ts";
import { fileKeyOf, resumes } from "#domain/resumes/store.ts";
import { deleteUpload } from "#domain/uploads/delete.ts";
import { audit, repair } from "#kv/audit.ts";
import { withWritesHeld } from "#kv/hold.ts";
import { collections } from "#src/tasks/collections.ts";
import { advice, fault, type Finding, mended, ok } from "./finding.ts";

const EXAMPLES = 5;

/** A write during an audit looks like a fault, so whatever is found is looked at again with writes held. */
export async function checkIndexes({ store }: Services, mend: boolean): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const collection of collections) {
    if ((await audit(store, collection)).length === 0) continue;
    await withWritesHeld(store.kv, async () => {
      const faults = await audit(store, collection);
      if (faults.length === 0) return;
      if (mend) await repair(store, faults);
      const count = counted(faults.length, "index entry or counter", "index entries or counters");
      findings.push((mend ? mended : fault)(`${collection.name}: ${count} differed from the records.`));
    });
  }
  return findings.length > 0 ? findings : [ok("Every index and counter equals a recount.")];
}

export async function checkSearch({ store, search }: Services, mend: boolean): Promise<Finding[]> {
  const suspect = await search.audit();
  const faulty = suspect.length > 0 ? await withWritesHeld(store.kv, () => search.audit()) : [];
  if (faulty.length === 0) return [ok("The search index agrees with the records.")];
  if (mend) await search.startOver();
  return [(mend ? mended : fault)(`The search index differed from the records in: ${faulty.join(", ")}.`)];
}

export async function checkUploads(services: Services, mend: boolean): Promise<Finding[]> {
  const { store, files } = services;
  const stored = new Set<string>();
  for await (const { key } of files.list()) stored.add(key);
  const missing: string[] = [];
  for await (const resume of store.scan(resumes)) {
    const key = fileKeyOf(resume);
    // It may have been uploaded, or deleted, since the listing.
    if (!stored.has(key) && !await files.get(key) && await store.get(resumes, resume.id)) missing.push(key);
  }
  const orphans = await orphanedFiles(services);
  for (const key of mend ? orphans : []) await deleteUpload.run(services, key);

  return [
    missing.length === 0 ? ok("Every upload is there.") : fault(
      `${counted(missing.length, "upload is", "uploads are")} missing, and only a backup can help: ${
        missing.slice(0, EXAMPLES).join(", ")
      }`,
    ),
    ...orphans.length > 0
      ? [(mend ? mended : advice)(`${counted(orphans.length, "file")} belonged to no record.`)]
      : [],
  ];
}
