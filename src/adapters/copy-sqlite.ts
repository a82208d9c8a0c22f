import { once } from "node:events";
import { startWorkerProcess } from "./workers.ts";

/**
 * Writes a compact copy of a SQLite file that is in use. In a process of its own, since it takes long, and since closing
 * a second handle on the file can drop this process's locks on the first.
 */
export async function copySqlite(from: string, to: string): Promise<void> {
  const copier = startWorkerProcess("adapters/copy-sqlite.worker.ts");
  const exited = once(copier, "exit");
  copier.send({ from, to });
  const [code] = await exited;
  if (code !== 0) throw new Error(`${from} could not be copied`);
}
