// Calls every route as every kind of viewer. The rows are in `access/`, a file to a feature.
import { afterAll, expect, test } from "vitest";
import { aBoard } from "#tests/support/board.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";

const VIEWERS = ["visitor", "candidate", "otherCandidate", "owner", "otherEmployer", "admin"];

/**
 * A row is `"METHOD /path": [statuses, prepare?]`, with a status for each of `VIEWERS`. `prepare(world, viewer)` sets
 * the scene and returns `{ params, query, json, form, headers }`; `:id` is the world's job unless `params` says
 * otherwise. On pages 302 is a guard's redirect, and 303 a form that succeeded.
 */
const rows = Object.assign({}, ...Object.values(import.meta.glob("./access/*.ts", { eager: true, import: "default" })));

/** `owner` has published `job` under the company `halden-systems`. Whatever a row makes for a candidate is `candidate`'s. */
async function aWorld() {
  const board = await aBoard({ env: { RATE_LIMITS: "off" } });
  const [candidate, otherCandidate, owner, otherEmployer, admin] = await Promise.all(
    [board.aCandidate(), board.aCandidate(), board.anEmployer(), board.anEmployer(), board.anAdmin()],
  );
  const job = await aPublishedJob(owner);
  return { board, visitor: board.aVisitor(), candidate, otherCandidate, owner, otherEmployer, admin, job };
}

let world;
let isUsed = false;
afterAll(() => world?.board[Symbol.asyncDispose]());

async function anUnusedWorld() {
  if (world && !isUsed) return world;
  await world?.board[Symbol.asyncDispose]();
  isUsed = false;
  return world = await aWorld();
}

test("the table has every route, and no other", async () => {
  const { board } = await anUnusedWorld();
  const mounted = board.app.routes.filter(({ method }) => method !== "ALL").map(({ method, path }) =>
    `${method} ${path}`
  );
  expect(Object.keys(rows).sort()).toEqual([...new Set(mounted)].sort());
});

test.each(Object.entries(rows))("%s", async (route, [statuses, prepare]) => {
  const [method, pattern] = route.split(" ");
  const expected = Object.fromEntries(VIEWERS.map((viewer, n) => [viewer, statuses[n]]));
  const isRefusal = (status) => status === 302 || status >= 400;
  const actual = {};
  let request;

  // Refusals go first: they change nothing, so they can share a world with the first call that does.
  for (const viewer of VIEWERS.toSorted((a, b) => isRefusal(expected[b]) - isRefusal(expected[a]))) {
    if (isUsed) request = undefined;
    const scene = await anUnusedWorld();
    if (!request || prepare?.length > 1) request = await prepare?.(scene, scene[viewer]) ?? {};
    const { params, query, ...options } = request;
    const path = pattern.replace(/:(\w+)(\{[^}]*\})?/g, (_, name) => ({ id: scene.job.id, ...params })[name]);
    actual[viewer] =
      (await scene[viewer].send(options.method ?? method, `${path}?${new URLSearchParams(query)}`, options)).status;
    isUsed = method !== "GET" && !isRefusal(actual[viewer]);
  }
  isUsed ||= prepare?.constructor.name === "AsyncFunction";
  expect(actual).toEqual(expected);
});
