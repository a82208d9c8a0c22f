import { access, constants, mkdir, open, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { checkedKey, type Files, isFileKey } from "./files.ts";

export function folderFiles(folder: string): Files {
  const pathOf = (key: string) => join(folder, checkedKey(key));
  return {
    put: (key, bytes) => writeWhole(pathOf(key), bytes),
    get: (key) => readFile(pathOf(key)).catch(unlessMissing),
    delete: (key) => rm(pathOf(key), { force: true }),
    async *list() {
      for (const name of await readdir(folder, { recursive: true }).catch(unlessMissing) ?? []) {
        const key = name.replaceAll(sep, "/");
        const stats = isFileKey(key) ? await stat(join(folder, name)).catch(unlessMissing) : null;
        if (stats?.isFile()) yield { key, modifiedAt: stats.mtime };
      }
    },
    ping: () => checkWritable(folder),
  };
}

export async function checkWritable(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await access(folder, constants.W_OK);
}

/** Writes beside the target and renames, so that a crash or a full disk never leaves half a file under its name. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const partial = `${path}.${crypto.randomUUID()}.partial`;
  try {
    const file = await open(partial, "w", 0o600);
    try {
      await file.writeFile(bytes);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

function unlessMissing(error: NodeJS.ErrnoException): null {
  if (error.code === "ENOENT") return null;
  throw error;
}
