// Every route with a request that it accepts, and a board to send it to.
import { aBoard } from "./board.ts";
import { aPublishedJob } from "./jobs.ts";

export const VIEWERS = ["visitor", "candidate", "otherCandidate", "owner", "otherEmployer", "admin"];

/**
 * A row is `"METHOD /path": [statuses, prepare?]`, with a status for each of `VIEWERS`. `prepare(world, viewer)` sets
 * the scene and returns `{ params, query, json, form, headers }`; `:id` is the world's job unless `params` says
 * otherwise. On pages 302 is a guard's redirect, and 303 a form that succeeded.
 */
export const rows = Object.assign(
  {},
  ...Object.values(import.meta.glob("../http/access/*.ts", { eager: true, import: "default" })),
);

/** `owner` has published `job` under the company `halden-systems`. Whatever a row makes for a candidate is `candidate`'s. */
export async function aWorld(replaced?) {
  const board = await aBoard({ env: { RATE_LIMITS: "off" }, ...replaced });
  const [candidate, otherCandidate, owner, otherEmployer, admin] = await Promise.all(
    [board.aCandidate(), board.aCandidate(), board.anEmployer(), board.anEmployer(), board.anAdmin()],
  );
  const job = await aPublishedJob(owner);
  return { board, visitor: board.aVisitor(), candidate, otherCandidate, owner, otherEmployer, admin, job };
}

export const isRefusal = (status) => status === 302 || status >= 400;

export const pathOf = (pattern, params) => pattern.replace(/:(\w+)(\{[^}]*\})?/g, (_, name) => params[name]);
