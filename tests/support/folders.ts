import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A temporary folder, for `await using`. `at(name)` is a path inside it. */
export async function aFolder() {
  const path = await mkdtemp(join(tmpdir(), "latent-"));
  return {
    path,
    at: (...names: string[]) => join(path, ...names),
    [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }),
  };
}
