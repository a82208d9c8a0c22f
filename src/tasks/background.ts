import type { Services } from "#domain/context.ts";
import { runTasks } from "./runner.ts";
import { tasks } from "./schedule.ts";

/** All that a server does besides answering: following the change log and running the tasks. Resolves once aborted. */
export async function runInBackground(services: Services, signal: AbortSignal): Promise<void> {
  const { store, search, logger } = services;
  const catchUp = () => void search.isReady().catch((error) => logger.error("search index failed", error));
  const stopIndexing = store.log.onAdvance(catchUp);
  store.log.follow(signal, (error) => logger.error("change log failed", error));
  signal.addEventListener("abort", () => store.watches.close());
  catchUp();
  await runTasks(services, tasks, signal);
  stopIndexing();
}
