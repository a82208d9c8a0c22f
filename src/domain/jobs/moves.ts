import { now, type Services } from "../context.ts";
import { conflict } from "../refusal.ts";
import { JOB_STATUSES, type JobStatus } from "./labels.ts";
import type { Job } from "./store.ts";

interface Move {
  from: readonly JobStatus[];
  to: JobStatus;
  /** Completes "This job cannot be ...". */
  participle: string;
}

/** Every way in which a job's status can change. */
const MOVES = {
  submit: { from: ["draft"], to: "pending_payment", participle: "submitted" },
  publish: {
    from: ["draft", "pending_payment", "published", "active", "closed"],
    to: "published",
    participle: "published",
  },
  close: { from: ["published", "active"], to: "closed", participle: "closed" },
  reopen: { from: ["closed"], to: "published", participle: "reopened" },
} as const satisfies Record<string, Move>;

export type JobMove = keyof typeof MOVES;

export function canMove({ status }: Pick<Job, "status">, name: JobMove): boolean {
  return (MOVES[name] as Move).from.includes(status);
}

export function assertCanMove(job: Job, name: JobMove): void {
  if (canMove(job, name)) return;
  throw conflict(`This job cannot be ${MOVES[name].participle} while its status is ${JOB_STATUSES[job.status]}`);
}

/** The job after a move, recording who made it and when. */
export function moved(services: Services, job: Job, name: JobMove, by: string | null): Job {
  assertCanMove(job, name);
  const at = now(services);
  return { ...job, status: MOVES[name].to, lastMove: { name, by, at }, updatedAt: at };
}
