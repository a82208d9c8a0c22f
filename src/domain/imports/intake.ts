import { setImmediate as nextTurn } from "node:timers/promises";
import type { Transaction } from "#kv/transaction.ts";
import type { Services } from "../context.ts";
import { newDraft } from "../jobs/content.ts";
import type { Job } from "../jobs/store.ts";
import { conflict, Refusal } from "../refusal.ts";
import { BATCH_SIZE, inHalves } from "./batches.ts";
import { identityOf } from "./identity.ts";
import { contentOf } from "./merge.ts";
import { type Arrival, type Keeper, type Outcome, place, readAhead } from "./place.ts";
import type { Posting, Row } from "./read/posting.ts";
import { type Counts, type RowFault, sources } from "./store.ts";
import { liveOwnJobs } from "./twins.ts";

export type RefusedRow = RowFault & { cells?: string[]; sourceId?: string };

export interface Intake {
  counts: Counts;
  refused: RefusedRow[];
  /** The jobs that the rows turned out to be. */
  jobIds: Set<string>;
  /** Why the rest of the file was not read. What came before it is stored. */
  failure: string | null;
}

export interface IntakeOptions {
  isDryRun?: boolean;
  /** Postings that it does not accept are skipped. */
  accepts?(posting: Posting): boolean;
  onProgress?(counts: Counts): unknown;
}

export const noCounts = (): Counts => ({ created: 0, updated: 0, unchanged: 0, skipped: 0, refused: 0 });

export const rowsIn = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** Abandons a dry run's transaction, once it has shown what it would do. */
class DryRunOver extends Error {}

/** Stores a file's rows in batches. A job and its trace land together, so a run that is cut short can be repeated. */
export async function takeIn(
  services: Services,
  rows: AsyncIterable<Row>,
  keeper: Keeper,
  { isDryRun, accepts = () => true, onProgress }: IntakeOptions = {},
): Promise<Intake> {
  const intake: Intake = { counts: noCounts(), refused: [], jobIds: new Set(), failure: null };
  const { counts, refused, jobIds } = intake;
  const texts = new Set<string>();
  const batch: Arrival[] = [];
  const underWay: Promise<void>[] = [];
  const ownJobs = new Map<string, Promise<Job[]>>();

  function ownJobsOf(companyId: string): Promise<Job[]> {
    const own = ownJobs.get(companyId) ?? liveOwnJobs(services, companyId);
    ownJobs.set(companyId, own);
    return own;
  }

  async function placeAll(tx: Transaction, arrivals: Arrival[]): Promise<Outcome[]> {
    if (keeper.isSource && !await tx.get(sources, keeper.id)) throw conflict("The source was removed.");
    const outcomes: Outcome[] = [];
    const isTaken = (id: string) => jobIds.has(id) || outcomes.some(({ jobId }) => jobId === id);
    const placing = { tx, services, keeper, isTaken, ownJobsOf };
    await Promise.all(arrivals.map((arrival) => readAhead(placing, arrival)));
    for (const arrival of arrivals) outcomes.push(await place(placing, arrival));
    return outcomes;
  }

  async function commit(arrivals: Arrival[]): Promise<void> {
    let outcomes: Outcome[] = [];
    await services.store.transactAlone(async (tx) => {
      outcomes = await placeAll(tx, arrivals);
      if (isDryRun) throw new DryRunOver();
    }).catch((error) => {
      if (!(error instanceof DryRunOver)) throw error;
    });
    for (const { result, jobId } of outcomes) {
      counts[result]++;
      if (jobId) jobIds.add(jobId);
    }
  }

  async function storeAll(arrivals: Arrival[]): Promise<void> {
    await inHalves(arrivals, commit);
    if (!isDryRun) await services.search.whenReady();
    await onProgress?.(counts);
  }

  /** The store works on a thread of its own, so the next batch is read while this one is written. */
  async function flush(): Promise<void> {
    await underWay.pop();
    const storing = storeAll(batch.splice(0));
    // Whoever waits for it next is told of a failure.
    storing.catch(() => {});
    underWay.push(storing);
  }

  function add(posting: Posting): boolean {
    const identity = identityOf(posting, keeper.isSource ? keeper.id : null);
    if (texts.has(identity.textKey)) return false;
    texts.add(identity.textKey);
    batch.push({ ...identity, posting, draft: newDraft(services, contentOf(services, posting), null) });
    return true;
  }

  try {
    for await (const row of rows) {
      if ("error" in row) {
        counts.refused = refused.push({ row: row.row, message: row.error, cells: row.cells, sourceId: row.sourceId });
      } else if (!("posting" in row && accepts(row.posting) && add(row.posting))) counts.skipped++;
      if (batch.length === BATCH_SIZE) await flush();
      // Reading never waits by itself, and the batch that is under way must hear the store's answers.
      await nextTurn();
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    intake.failure = error.message;
  } finally {
    await underWay.pop();
  }
  await storeAll(batch);
  return intake;
}

/** What a record keeps of the refused rows. */
export function firstFaults(refused: RefusedRow[]): RowFault[] {
  return refused.slice(0, 10).map(({ row, message }) => ({ row, message }));
}
