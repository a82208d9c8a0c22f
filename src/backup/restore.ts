import type { Kv } from "@deno/kv";
import { Buffer } from "node:buffer";
import type { Files } from "#adapters/files/files.ts";
import { Refusal } from "#domain/refusal.ts";
import { type Format, FORMAT_VERSION } from "#kv/format.ts";
import { keys } from "#kv/keys.ts";
import { assertReadable, StoreRefused } from "#kv/open.ts";
import { decode, encode } from "#kv/values.ts";
import { readArchive } from "./archive.ts";
import { MANIFEST, type Manifest } from "./backup.ts";
import { type Line, writeLines } from "./lines.ts";

/** Reads the whole archive, and refuses one that is damaged, foreign or too new. */
export async function checkArchive(path: string): Promise<Manifest> {
  let manifest: Manifest | undefined;
  for await (const { name, bytes } of readArchive(path)) if (name === MANIFEST) manifest = decode<Manifest>(bytes);
  if (manifest?.archive !== "latent-backup" || manifest.archiveVersion !== 1) {
    throw new Refusal("invalid", `${path} is not a backup that this release can read`);
  }
  assertReadable(manifest.formatVersion, FORMAT_VERSION);
  return manifest;
}

/** Fills an empty store from an archive that `checkArchive` has passed. If it is cut short, it can be run again. */
export async function restore(kv: Kv, files: Files, path: string, manifest: Manifest) {
  await assertUnused(kv);
  await files.ping();
  const format: Format = { version: manifest.formatVersion, storeId: crypto.randomUUID(), isDemo: manifest.isDemo };
  await kv.set(keys.format, encode({ ...format, isRestoring: true } satisfies Format));
  for await (const { key } of kv.list({ prefix: [] })) if (key[0] !== keys.format[0]) await kv.delete(key);

  const restored = { records: 0, files: 0 };
  for await (const { name, bytes } of readArchive(path)) {
    if (name.startsWith("store/")) {
      const lines: Line[] = Buffer.from(bytes).toString().split("\n").filter(Boolean).map((line) => JSON.parse(line));
      await writeLines(kv, lines);
      restored.records += lines.filter(({ key }) => key[0] === "record").length;
    } else if (name.startsWith("files/")) {
      await files.put(name.slice("files/".length), bytes);
      restored.files++;
    }
  }
  // A sequence above zero tells the search index that there is something to build.
  await kv.atomic().set(keys.sequence, encode(1)).set(keys.format, encode(format)).commit();
  return restored;
}

/** A store that was only ever started, with no account, job or other logged record, counts as empty. */
async function assertUnused(kv: Kv): Promise<void> {
  const [format, sequence] = await Promise.all([kv.get(keys.format), kv.get(keys.sequence)]);
  const isUnfinished = format.versionstamp !== null && decode<Format>(format.value).isRestoring;
  const isForeign = format.versionstamp === null && !(await kv.list({ prefix: [] }, { limit: 1 }).next()).done;
  const hasHistory = sequence.versionstamp !== null && decode(sequence.value) !== 0;
  if (isForeign || (hasHistory && !isUnfinished)) {
    throw new StoreRefused("This store is in use. Restore into an empty DATA_DIR or KV_URL.");
  }
}
