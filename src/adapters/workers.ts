import { Worker, type WorkerOptions } from "node:worker_threads";

/**
 * Starts a `*.worker.ts` file, given by its path under `src/`. The build makes each an entry beside `main.js`; in
 * tests and development the runtime reads the source itself, so a worker's imports cannot use Vite's features.
 */
export function startWorker(path: `${string}.worker.ts`, options?: WorkerOptions): Worker {
  const isBuilt = !import.meta.url.endsWith(".ts");
  const file = isBuilt ? `./${path.split("/").at(-1)?.replace(/ts$/, "js")}` : `../${path}`;
  return new Worker(new URL(file, import.meta.url), options);
}
