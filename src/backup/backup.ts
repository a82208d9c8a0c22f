import type { Kv } from "@deno/kv";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { openKv } from "#adapters/platform.ts";
import { copySqlite } from "#adapters/copy-sqlite.ts";
import { now, type Services } from "#domain/context.ts";
import { fileKeyOf, resumes } from "#domain/resumes/store.ts";
import { withUploadsKept } from "#domain/uploads/delete.ts";
import type { Format } from "#kv/format.ts";
import { withWritesHeld } from "#kv/hold.ts";
import { keys } from "#kv/keys.ts";
import { decode } from "#kv/values.ts";
import { type ArchiveEntry, writeArchive } from "./archive.ts";
import { lineOf, writeLines } from "./lines.ts";
import { withWorkFolder } from "./work-folder.ts";

export const MANIFEST = "manifest.json";

export interface Manifest {
  archive: "latent-backup";
  archiveVersion: 1;
  formatVersion: number;
  isDemo: boolean;
  createdAt: string;
}

export interface BackupReport {
  records: number;
  files: number;
  /** Uploads that a record names but the file store has lost. */
  missingFiles: string[];
}

const CHUNK_BYTES = 2 * 1024 * 1024;
/** The rest is the change log and the store's own state, which a restored store starts afresh. */
const KINDS_KEPT = ["record", "part", "index", "count"];

/** `kvFile` is the store's SQLite file, or null for a hosted KV. */
export function backUp(services: Services, kvFile: string | null, path: string): Promise<BackupReport> {
  const report: BackupReport = { records: 0, files: 0, missingFiles: [] };
  return withUploadsKept(services, async () => {
    await withWorkFolder(services, (folder) => writeArchive(path, contents(services, kvFile, folder, report)));
    return report;
  });
}

async function* contents(
  services: Services,
  kvFile: string | null,
  folder: string,
  report: BackupReport,
): AsyncGenerator<ArchiveEntry> {
  const copyFile = join(folder, "copy.kv");
  let copy: Kv | undefined;
  try {
    if (kvFile) await copySqlite(kvFile, copyFile);
    copy = await openKv(copyFile);
    if (!kvFile) await copyHosted(services.store.kv, copy);

    const { version, isDemo } = decode<Format>((await copy.get(keys.format)).value);
    const manifest: Manifest = {
      archive: "latent-backup",
      archiveVersion: 1,
      formatVersion: version,
      isDemo,
      createdAt: now(services),
    };
    yield { name: MANIFEST, bytes: Buffer.from(JSON.stringify(manifest)) };
    yield* chunksOf(copy, report);

    for await (const { key } of copy.list({ prefix: keys.record(resumes.name) })) {
      const fileKey = fileKeyOf({ id: String(key.at(-1)) });
      const bytes = await services.files.get(fileKey);
      if (!bytes) {
        report.missingFiles.push(fileKey);
        continue;
      }
      report.files++;
      yield { name: `files/${fileKey}`, bytes };
    }
  } finally {
    copy?.close();
  }
}

async function* chunksOf(kv: Kv, report: BackupReport): AsyncGenerator<ArchiveEntry> {
  let [text, count] = ["", 0];
  const chunk = () => ({ name: `store/${String(++count).padStart(6, "0")}.jsonl`, bytes: Buffer.from(text) });
  for await (const entry of entriesKept(kv)) {
    if (entry.key[0] === "record") report.records++;
    text += `${JSON.stringify(lineOf(entry))}\n`;
    if (text.length < CHUNK_BYTES) continue;
    yield chunk();
    text = "";
  }
  yield chunk();
}

async function* entriesKept(kv: Kv) {
  for (const kind of KINDS_KEPT) yield* kv.list({ prefix: [kind] }, { batchSize: 500 });
}

/** `kv.list` is no snapshot, so writes wait while it runs. The slow part, the uploads, comes after. */
function copyHosted(kv: Kv, copy: Kv): Promise<void> {
  return withWritesHeld(kv, async () => {
    await copy.set(keys.format, (await kv.get(keys.format)).value);
    await writeLines(copy, linesOf(kv));
  });
}

async function* linesOf(kv: Kv) {
  for await (const entry of entriesKept(kv)) yield lineOf(entry);
}
