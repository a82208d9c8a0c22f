import { expect, test } from "vitest";
import { aBoard } from "#tests/support/board.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";
import { PREFETCHED_PAGES } from "#web/prefetch.ts";

const PREFETCH = { "sec-purpose": "prefetch" };

const viewsOf = async (owner, job) => (await owner.get(`/api/jobs/${job.id}/statistics`)).json.days.at(-1).views;

test("prefetching any page that the rules allow commits nothing and counts nothing, for anyone", async () => {
  await using board = await aBoard();
  const [owner, candidate, admin] = await Promise.all([board.anEmployer(), board.aCandidate(), board.anAdmin()]);
  const job = await aPublishedJob(owner);
  const paths = PREFETCHED_PAGES.map((pattern) => pattern.replace(":id", job.id).replace(":slug", "halden-systems"));
  const everything = async () => {
    await board.runTasks();
    return Array.fromAsync(
      board.services.store.kv.list({ prefix: [] }),
      ({ key, versionstamp }) => [key, versionstamp],
    );
  };

  const before = await everything();
  for (const person of [board.aVisitor(), candidate, owner, admin]) {
    for (const path of paths) expect((await person.get(path, PREFETCH)).status).toBeOneOf([200, 404]);
  }
  expect(await everything()).toEqual(before);
});

test("a prefetched job is counted and remembered once its page says that it was opened", async () => {
  await using board = await aBoard();
  const [owner, candidate] = await Promise.all([board.anEmployer(), board.aCandidate()]);
  const job = await aPublishedJob(owner);

  for (const person of [board.aVisitor(), candidate, owner]) await person.send("POST", `/api/jobs/${job.id}/views`);
  expect(await viewsOf(owner, job)).toBe(2);
  expect((await candidate.get("/api/recently-viewed")).json).toMatchObject([{ id: job.id }]);
  expect((await candidate.send("POST", "/api/jobs/missing/views")).status).toBe(404);
});

test("a prefetch leaves a waiting toast for the page that is really opened", async () => {
  await using board = await aBoard();
  const visitor = board.aVisitor();
  visitor.cookies.set("latent_toast", encodeURIComponent(JSON.stringify({ title: "Alert confirmed" })));

  expect((await visitor.get("/jobs", PREFETCH)).text).not.toContain("Alert confirmed");
  expect((await visitor.get("/jobs")).text).toContain("Alert confirmed");
});
