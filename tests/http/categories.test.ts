import { expect, test } from "vitest";
import { importFrom } from "#dealings/imports/command.ts";
import { jobs } from "#market/jobs/store.ts";
import { aConfirmedAlert } from "#tests/support/alerts.ts";
import { aBoard, linkIn } from "#tests/support/board.ts";
import { anImport, aRow, csvOf } from "#tests/support/imports.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";
import { aLoopbackServer } from "#tests/support/loopback.ts";

const ROWS = ["Research Scientist", "Research Intern", "Data Engineer, Internal Tools", "Account Executive"]
  .map((title) => aRow({ title, id: title }));
const [SCIENTIST, INTERN, ENGINEER, SELLER] = ROWS.map(({ title }) => title);

const listed = async (board, query = "") => (await board.aVisitor().get(`/api/jobs?${query}`)).json;
const titles = async (board, query?) => (await listed(board, query)).map(({ title }) => title).sort();

test("a category is inferred until someone sets it, also for a job stored without one", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  const { id } = await aPublishedJob(employer, { title: "Data Scientist" });
  const edit = async (changes) => (await employer.put(`/api/jobs/${id}`, changes)).json;
  expect((await edit({ title: "Data Engineer" })).category).toBe("data-engineering");
  const fetched = (await employer.get(`/api/jobs/${id}`)).json;
  expect((await edit({ ...fetched, title: "Data Analyst" })).category).toBe("data-science");
  await edit({ category: "research" });
  expect((await edit({ title: "MLOps Engineer" })).category).toBe("research");
  expect((await edit({ category: "magic" })).message).toContain("Category must be one of research,");
  expect((await edit({ category: null })).category).toBe("ai-infrastructure");

  await board.services.store.transact(async (tx) => {
    const { inferredCategory: _, chosenCategory: __, ...released } = await tx.get(jobs, id);
    tx.put(jobs, released);
  });
  expect(await listed(board, "category=other,ai-infrastructure")).toMatchObject([{ category: "ai-infrastructure" }]);
});

test("a renamed category shows everywhere, and a hidden one takes only its imported jobs along", async () => {
  await using board = await aBoard();
  const [admin, visitor, ada] = [await board.anAdmin(), board.aVisitor(), await board.aCandidate()];
  await anImport(board, admin, ROWS);
  await aPublishedJob(await board.anEmployer(), { title: "Own Researcher" });
  const [saved] = await listed(board, "search=scientist");
  await ada.submit(`/jobs/${saved.id}/save`);
  const text = async (path) => (await visitor.get(path)).text;
  const counts = async () => (await visitor.get("/api/job-search")).json.counts.category;
  const change = (research) => admin.put("/api/admin/settings", { categories: { research } });
  expect(await counts()).toEqual({ research: 3, "data-engineering": 1, other: 1 });
  expect(await text("/categories/research")).toContain("Research jobs");

  expect((await change({ name: "other" })).json.message).toContain("Another category has this name");
  await admin.submit("/admin/site/categories", { "categories.research.name": "Lab <work>" });
  for (const path of ["/categories/research", "/jobs", "/jobs.rss", "/alerts/new?category=research", "/browse"]) {
    expect(await text(path), path).toContain("Lab &lt;work&gt;");
  }
  expect(await text("/sitemap.xml")).toContain("/categories/research");
  expect((await ada.post("/api/alerts", { category: "research" })).json.name).toBe("Lab <work>");
  expect(await text("/jobs.rss?category=other")).not.toContain(SCIENTIST);

  expect((await change({ isHidden: true })).json.categories.research).toEqual({ name: "Lab <work>", isHidden: true });
  expect(await titles(board)).toEqual([SELLER, ENGINEER, "Own Researcher"]);
  expect(await counts()).toEqual({ "data-engineering": 1, other: 1 });
  for (const path of ["/", "/jobs", "/jobs.rss", "/feeds/indeed.xml", "/sitemap.xml"]) {
    expect(await text(path), path).not.toMatch(new RegExp(`${saved.id}|/categories/research`));
  }
  expect((await visitor.get("/categories/research")).status).toBe(404);
  expect((await ada.get("/api/jobs?tab=saved")).json).toMatchObject([{ id: saved.id, isLive: true }]);
  await change({ isHidden: false });
  expect((await counts()).research).toBe(3);
});

test("alerts and the digest use a category's new name, and leave out its imported jobs while it is hidden", async () => {
  await using board = await aBoard();
  const [admin, visitor, ada] = [await board.anAdmin(), board.aVisitor(), { email: "ada@example.com" }];
  await aConfirmedAlert(board, visitor, { ...ada, category: "research" });
  await visitor.submit("/digest", ada);
  await visitor.submit(linkIn((await board.mail(ada)).at(-1)), { categories: ["research"] });
  async function aWeeksMail(research, company) {
    const earlier = (await board.mail(ada)).length;
    await admin.logsIn(admin.email);
    await admin.put("/api/admin/settings", { categories: { research } });
    await anImport(board, admin, [aRow({ title: "URGENT HIRING: Research Scientist", company })]);
    board.clock.advance({ days: 7 });
    return (await board.mail(ada)).slice(earlier).sort((a, b) => a.subject.localeCompare(b.subject));
  }

  const renamed = await aWeeksMail({ name: "Science & <Labs>" }, "Korbwerk");
  expect(renamed.map(({ subject }) => subject))
    .toEqual(["1 new job: Science & <Labs>", "New this week: Research Scientist"]);
  for (const { html, text } of renamed) {
    expect(html).toContain("Science &#38; &#60;Labs&#62;");
    expect(text).toContain(`${board.url}/jobs?category=research`);
  }
  expect(await aWeeksMail({ isHidden: true }, "Fjordlys")).toEqual([]);
  expect((await aWeeksMail({ isHidden: false, name: null }, "Halden")).map(({ subject }) => subject))
    .toEqual(["1 new job: Research", "New this week: Research Scientist"]);
});

test("the admin is quoted the title whole where it told the category", async () => {
  await using board = await aBoard();
  const [admin, title] = [await board.anAdmin(), "Machine Learning Application Engineer"];
  const { id } = await aPublishedJob(await board.anEmployer(), { title });
  const { facts } = (await admin.get(`/api/admin/jobs/${id}/facts`)).json;
  expect(facts.find(({ name }) => name === "category").words).toBe(title);
});

test("a file's category column counts where it names a category, and a job for most of the world lists no country", async () => {
  await using board = await aBoard();
  await anImport(board, await board.anAdmin(), [
    aRow({ id: "1", title: "Engineer", category: "AI Safety & Policy", location: "Berlin, Germany" }),
    aRow({ id: "2", title: "ML Engineer", category: "Software Engineering", location: "Remote (excluding US)" }),
  ]);
  const { counts } = (await board.aVisitor().get("/api/job-search")).json;
  expect(counts.category).toEqual({ "ai-safety-policy": 1, "ml-engineering": 1 });
  expect(counts.country).toEqual({ DE: 2 });
});

test("a file and the command keep only some jobs, and say why", async () => {
  await using board = await aBoard({ env: { IMPORT_ALLOW_PRIVATE: "on" } });
  const form = { categories: "research,data-engineering", excludedTitleWords: "interns" };
  expect((await anImport(board, await board.anAdmin(), ROWS, form)).counts).toMatchObject({ created: 2, skipped: 2 });
  expect(await titles(board)).toEqual([ENGINEER, SCIENTIST]);

  await using feed = await aLoopbackServer((_request, _body, response) => response.end(csvOf(ROWS)));
  expect((await importFrom(board.services, feed.url, { ...form, isDryRun: true })).skipped).toEqual([
    { row: 3, message: "Its title has “interns”." },
    { row: 5, message: "Its category is other, which is not kept." },
  ]);
  await expect(importFrom(board.services, feed.url, { categories: "ml" })).rejects.toThrow("Category must be one of");
});

test("a source's jobs follow its filter both ways, by the category that an admin gave them", async () => {
  await using board = await aBoard({ env: { IMPORT_ALLOW_PRIVATE: "on" } });
  let status = 200;
  await using feed = await aLoopbackServer((_request, _body, response) => response.writeHead(status).end(csvOf(ROWS)));
  const admin = await board.anAdmin();
  await admin.submit("/admin/sources", { url: feed.url });
  await board.runTasks();
  const [{ id }] = (await admin.get("/api/admin/sources")).json;
  async function keep(categories) {
    await admin.submit(`/admin/sources/${id}`, { categories });
    await board.runTasks();
    return titles(board);
  }
  const [engineer] = await listed(board, "category=data-engineering");
  await admin.put(`/api/jobs/${engineer.id}`, { category: "research" });
  expect(await keep("research")).toEqual([ENGINEER, INTERN, SCIENTIST]);
  expect(await keep("")).toEqual([SELLER, ENGINEER, INTERN, SCIENTIST]);
  status = 503;
  expect(await keep("other")).toEqual([SELLER]);
  expect(await board.faults()).toEqual([]);
});
