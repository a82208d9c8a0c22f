import { expect, test } from "vitest";
import { importFrom } from "#dealings/imports/command.ts";
import { detailsKey, sources } from "#dealings/imports/store.ts";
import { aBoard } from "#tests/support/board.ts";
import * as sites from "#tests/support/careers.ts";
import { aJobFile, aRow } from "#tests/support/imports.ts";

const listed = async (board) => (await board.aVisitor().get("/api/jobs?limit=100")).json;
const limited = (seconds) => new Response(null, { status: 429, headers: { "retry-after": String(seconds) } });
const HOUR = { hours: 1 };

test("links pasted together are each added or explained, and every system's jobs appear", async () => {
  let [isRecruiteeLocked, rankers] = [false, [1, 2, 3]];
  const offsetIn = (url) => Number(url.searchParams.get("offset"));
  await using scene = await sites.aBoardAmongSites((url, posted) =>
    url.host.includes("workday") ? sites.workdaySite(["R_1"], url, posted) : {
      "www.workable.com/api/accounts/fennel": sites.workableAccount,
      "api.smartrecruiters.com/v1/companies/Gullwing/postings": {
        totalFound: 1,
        content: [{ ...sites.smartRecruitersJob("7"), jobAd: undefined }],
      },
      "api.smartrecruiters.com/v1/companies/Gullwing/postings/7": sites.smartRecruitersJob("7"),
      "tulpa.recruitee.com/api/offers": isRecruiteeLocked ? 401 : sites.recruiteeOffers,
      "tulpa.recruitee.com/api/feeds/offers.xml": sites.recruiteeFeed,
      "echolot.jobs.personio.de/xml": sites.personioFeed(url.search ? {} : undefined),
      "careers.skarv.example/jobs": '<html><link rel="stylesheet" href="https://assets.teamtailor-cdn.com/a.css">',
      "careers.skarv.example/jobs.rss": sites.teamtailorFeed(rankers.slice(offsetIn(url)).slice(0, 2)),
    }[url.host + url.pathname]
  );
  const { board, admin, after } = scene;
  const faulty = ["jobs.lever.co/tessel", "<b>ask Ines</b>", "a.example/1 b.example/2"];
  const url = [
    "- apply.workable.com/fennel/j/4F2A9C",
    "https://jobs.smartrecruiters.com/Gullwing,",
    "tulpa.recruitee.com",
    "",
    ...faulty,
    "Echolot.ai\techolot.jobs.personio.de",
    "careers.skarv.example/jobs",
    "moraine.wd3.myworkdayjobs.com/en-US/Careers, Moraine Freight",
    "fennel.workable.com",
  ].join("\r\n");
  const { text } = await admin.submit("/admin/sources", { url });
  expect(text).toMatch(/6 of 10 Added.*Lever does not name.*Paste a careers link.*line of its own.*Already added/s);
  expect(text).toContain(`>${faulty.join("\n").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</textarea>`);
  expect((await admin.submit("/admin/sources", { url: " " })).text).toContain("Link is required");

  await after(HOUR);
  const jobs = await listed(board);
  expect(jobs.map(({ company }) => company).sort())
    .toEqual(["Echolot.ai", "Fennel Labs", "Gullwing", "Moraine Freight", "Skarv", "Skarv", "Skarv", "Tulpa"]);
  expect(jobs.find(({ title }) => title === "Radar Engineer")).toMatchObject({
    requirements: "You know OpenCV.",
    applyUrl: "https://echolot.jobs.personio.de/job/905511",
  });

  [isRecruiteeLocked, rankers] = [true, [1, 2]];
  await after(HOUR);
  const syncs = (await admin.get("/api/admin/sources")).json.map(({ lastSync }) => lastSync);
  const [, jobsOfSource] = /href="(\/admin\?tab=jobs&amp;source=[^"]+)"/.exec(
    (await admin.get("/admin?tab=sources")).text,
  );
  expect((await admin.get(jobsOfSource.replace("&amp;", "&"))).text.match(/name="ids"/g)).toHaveLength(1);
  expect(syncs).toMatchObject(Array(6).fill({ problem: null, counts: { created: 0, updated: 0, refused: 0 } }));
  expect(await listed(board)).toHaveLength(7);
});

test("details are asked for once a day, and no failure, limit or shifting list closes a job", async () => {
  let ids = Array.from({ length: 22 }, (_, n) => `R_${n}`);
  let mishap = (_url, _posted) => undefined;
  await using scene = await sites.aBoardAmongSites(async (url, posted) =>
    await mishap(url, posted) ?? sites.workdaySite(ids, url, posted)
  );
  const { board, admin, asked, after } = scene;
  const details = () => asked.filter((path) => path.includes("/job/"));
  const url = "moraine.wd3.myworkdayjobs.com/Careers?q=planner";
  const { id } = (await admin.post("/api/admin/sources", { url, company: "Moraine" })).json;

  // Each answer takes 30 seconds, so the visit runs out of time, long after its first lease.
  const leases = [];
  mishap = async (_url, posted) => {
    if (posted) return posted.searchText === "planner" ? undefined : 400;
    leases.push(Date.parse((await board.services.store.get(sources, id)).dueAt) > board.clock.now());
    board.clock.advance({ seconds: 30 });
  };
  const { lastSync } = await after({ seconds: 1 });
  expect(lastSync.waiting).toBeGreaterThan(0);
  expect(lastSync.counts.created + lastSync.waiting).toBe(22);
  expect(leases).not.toContain(false);

  const once = [limited(0)];
  mishap = ({ pathname }) => pathname.endsWith("R_21") ? 403 : once.pop();
  expect(await after({ minutes: 5 })).toMatchObject({
    jobCount: 21,
    lastSync: { problem: null, waiting: 0, faults: [{ message: expect.stringMatching(/R_21.*403/) }] },
  });
  expect(details()).toHaveLength(lastSync.waiting);
  mishap = () => undefined;
  expect((await after(HOUR)).jobCount).toBe(22);
  expect(details()).toHaveLength(1);

  for (
    const [problem, second] of [
      ["status 503", () => 503],
      ["not a JSON list", () => "<html>Down for maintenance"],
      ["changed while", (url, posted) => sites.workdaySite(ids.slice(1), url, posted)],
      ["again and again", (url, posted) => sites.workdaySite(ids, url, { ...posted, offset: 0 })],
    ]
  ) {
    mishap = (url, posted) => posted?.offset > 0 ? second(url, posted) : undefined;
    expect((await after(HOUR)).lastSync).toMatchObject({ problem: expect.stringContaining(problem), closed: 0 });
    expect(details()).toEqual([]);
  }
  expect(await importFrom(board.services, url, { isDryRun: true })).toMatchObject({ failure: expect.any(String) });

  mishap = (_url, posted) => posted ? undefined : limited(7200);
  expect(await after({ days: 1 })).toMatchObject({
    jobCount: 22,
    lastSync: { problem: expect.stringContaining("429") },
  });
  expect(details().length).toBeLessThanOrEqual(3);
  await after(HOUR);
  expect(asked).toEqual([]);

  [mishap, ids] = [() => undefined, ids.slice(1)];
  expect(await after(HOUR)).toMatchObject({ jobCount: 21, lastSync: { problem: null, closed: 1 } });
  expect(details()).toHaveLength(21);
  await admin.delete(`/api/admin/sources/${id}`);
  await after(HOUR);
  expect([await listed(board), await board.services.files.get(detailsKey(id))]).toEqual([[], null]);
});

test("the API edits, syncs and empties a source", async () => {
  let account = sites.workableAccount;
  await using scene = await sites.aBoardAmongSites(() => account);
  const { admin, after } = scene;
  const links = ["apply.workable.com/fennel", "fennel.workable.com", "nonsense"];
  const results = (await admin.post("/api/admin/sources/bulk", { links, keywords: ["acoustic"] })).json;
  expect(results.map(({ result }) => result)).toEqual(["added", "known", "refused"]);
  const path = `/api/admin/sources/${results[0].sourceId}`;
  const headers = { "if-match": (await admin.get(path)).headers.get("etag") };
  await after(HOUR);
  const edit = () => admin.send("PUT", path, { json: { isAllowed: true }, headers });
  expect((await edit()).json).toMatchObject({ isAllowed: true, keywords: ["acoustic"], jobCount: 1 });
  expect([(await edit()).status, (await admin.put(path, [])).status]).toEqual([412, 400]);

  account = { jobs: [] };
  await admin.post(`${path}/sync`);
  expect((await after({ seconds: 1 })).jobCount).toBe(1);
  await admin.post(`${path}/confirm-empty`);
  expect((await after({ seconds: 1 })).jobCount).toBe(0);
});

test("the API uploads, corrects, starts and undoes an import", async () => {
  await using board = await aBoard();
  const admin = await board.anAdmin();
  const rows = ["Ranker", ""].map((Gig) => ({ ...aRow({ title: "", company: "" }), Gig }));
  const { id } = (await admin.submit("/api/admin/imports", { file: aJobFile(rows), company: "Skarv" })).json;
  const path = `/api/admin/imports/${id}`;
  await admin.put(path, { mapping: { Gig: "title" }, isAllowed: true });
  expect((await admin.get(`${path}/preview`)).json.rows[0].posting).toMatchObject({ title: "Ranker" });
  expect((await admin.post(`${path}/start`)).json.status).toBe("running");
  expect([(await admin.post(`${path}/start`)).status, (await admin.get(`${path}/preview`)).status]).toEqual([409, 409]);
  await board.runTasks();
  expect(await listed(board)).toMatchObject([{ company: "Skarv", isAllowedByEmployer: true }]);
  expect((await admin.get(`${path}/refused.csv`)).text).toContain("The title is missing");
  await admin.post(`${path}/undo`);
  await board.runTasks();
  expect((await admin.get("/api/admin/imports")).json).toMatchObject([{ id, status: "undone" }]);
  expect(await listed(board)).toEqual([]);
});
