import { expect, test } from "vitest";
import { formatRoundedSalary } from "#basics/money.ts";
import { aPromoCode } from "#tests/support/billing.ts";
import { aBoard } from "#tests/support/board.ts";
import { anImport, aRow } from "#tests/support/imports.ts";
import { aPostedJob, aPublishedJob } from "#tests/support/jobs.ts";

const CITIES = ["Lyon", "Berlin", "Oslo", "Madrid", "Vienna", "Lisbon", "Prague"];
const titlesOf = (jobs) => jobs.map(({ title }) => title);
const rowsOn = (page: string) => page.match(/<article/g)?.length;
const daysAgo = (board, days: number) => new Date(board.clock.now().getTime() - days * 86_400_000).toISOString();

test("a role in seven cities is one row, while the API and the counts have each job", async () => {
  await using board = await aBoard();
  const [admin, visitor] = [await board.anAdmin(), board.aVisitor()];
  await anImport(board, admin, [
    ...CITIES.map((city, n) =>
      aRow({
        title: n % 2 ? `Vision Engineer (${city})` : "Vision Engineer",
        location: city,
        posted: daysAgo(board, n + 1),
        salary: `€${60 + n},000 a year`,
      })
    ),
    aRow({
      location: "Lyon",
      description: "A second opening, on the team that builds grippers.",
      posted: daysAgo(board, 9),
    }),
    ...Array.from({ length: 10 }, (_, n) => aRow({ title: `Planner ${n}`, posted: daysAgo(board, 10 + n) })),
  ]);
  const screen = async (query = "") => (await visitor.get(`/api/job-search?${query}`)).json;

  const [first, second] = [await screen(), await screen("page=2")];
  expect([first.total, first.rowCount, first.jobs.length, second.jobs.length]).toEqual([18, 12, 10, 2]);
  expect((await visitor.get("/api/jobs")).json).toHaveLength(18);
  expect((await visitor.get("/jobs")).text).toContain("in 12 roles");
  const { places, more, allPath } = first.jobs[0].elsewhere;
  expect([places[0].label, places.length, more, first.jobs[1].elsewhere]).toEqual(["Berlin, Germany", 4, 2, undefined]);
  expect(rowsOn((await visitor.get(allPath)).text)).toBe(8);

  // The row is headed by the job that the search would put first, and names only places that match.
  expect((await screen("sort=salary-high&currency=EUR")).jobs).toMatchObject([{ location: "Prague" }]);
  expect((await screen("postedWithin=3")).jobs).toMatchObject([{ elsewhere: { places: [{}, {}], more: 0 } }]);
  expect((await screen("location=Oslo")).jobs[0]).not.toHaveProperty("elsewhere");
  const landing = (await visitor.get(`/categories/${(await visitor.get("/api/jobs")).json[0].category}`)).text;
  expect(landing.match(/Also in/g)).toHaveLength(1);

  // The rows follow a job that leaves its role, one that goes, and one that joins.
  const jobIn = async (city) => `/api/jobs/${(await screen(`location=${city}`)).jobs[0].id}`;
  const rows = async () => {
    const { rowCount, jobs } = await screen("search=vision");
    return [rowCount, jobs.map(({ elsewhere }) => elsewhere ? elsewhere.places.length + elsewhere.more : 0).sort()];
  };
  expect(await rows()).toEqual([2, [0, 6]]);
  await admin.put(await jobIn("Oslo"), { title: "Vision Researcher" });
  expect(await rows()).toEqual([3, [0, 0, 5]]);
  await admin.delete(await jobIn("Madrid"));
  expect(await rows()).toEqual([3, [0, 0, 4]]);
  await anImport(board, admin, [aRow({ title: "Vision Researcher", location: "Turin", description: "Study depth." })]);
  expect(await rows()).toEqual([3, [0, 1, 4]]);
});

test("an imported title is tidied wherever a visitor reads it, and stays as it came for programs", async () => {
  await using board = await aBoard();
  const [admin, visitor] = [await board.anAdmin(), board.aVisitor()];
  const title = "Urgent need: VISION ENGINEER [5120]";
  await anImport(board, admin, [
    aRow({ title, salary: "$81,203.20 a year", description: "You will train detectors.\n#LI-AB1" }),
  ]);
  const [job] = (await visitor.get("/api/jobs?search=5120")).json;
  expect(job).toMatchObject({ title, titleLabel: "Vision Engineer", description: expect.stringContaining("#LI") });
  for (const path of ["/", "/jobs", "/companies", "/embed/jobs", "/api/search-suggestions?search=vis"]) {
    const { text } = await visitor.get(path);
    expect([path, text.includes("Vision Engineer"), text.includes("Urgent")]).toEqual([path, true, false]);
  }
  expect((await visitor.get("/jobs.rss")).text).toMatch(/<title>Vision Engineer at .*<job:jobtitle>Urgent/s);
  expect((await visitor.get(job.path)).text).toMatch(
    />Vision Engineer<\/h1>.*\$81,203 \/ year.*Posted as.*\[5120\].*detectors\.<\/p>/s,
  );
});

test("dates are honest, and a row offers Apply only where there is a way", async () => {
  await using board = await aBoard();
  const visitor = board.aVisitor();
  await aPublishedJob(await board.anEmployer(), { title: "Own" });
  board.clock.advance({ days: 2 });
  await anImport(board, await board.anAdmin(), [
    aRow({ title: "Undated" }),
    aRow({ title: "Dated", posted: daysAgo(board, 0.99), url: "https://tessel.example/apply" }),
  ]);

  expect(titlesOf((await visitor.get("/api/jobs")).json)).toEqual(["Undated", "Dated", "Own"]);
  const { text } = await visitor.get("/jobs");
  expect(text.match(/(?:Added|Posted) [\w ]+ ago/g)).toEqual([
    "Added moments ago",
    "Posted 23 hours ago",
    "Posted 2 days ago",
  ]);
  expect(text.match(/Apply Now: \w+/g)).toEqual(["Apply Now: Dated", "Apply Now: Own"]);
  expect(titlesOf((await visitor.get("/api/jobs?postedWithin=3")).json)).toEqual(["Dated", "Own"]);
  expect(rowsOn((await visitor.get("/jobs?postedWithin=1")).text)).toBe(1);
  board.clock.advance({ minutes: 20 });
  expect((await visitor.get("/jobs?postedWithin=1")).text).toContain("No jobs found");
  expect((await visitor.get("/api/jobs?postedWithin=soon")).json.errors).toHaveProperty("postedWithin");
});

test("featured listings that match take equal turns in a band of five, and no page has one twice", async () => {
  await using board = await aBoard();
  const [admin, employer, visitor] = [await board.anAdmin(), await board.anEmployer(), board.aVisitor()];
  const { code } = await aPromoCode(admin);
  for (const location of CITIES.slice(0, 6)) {
    const { id } = await aPostedJob(employer, { location, promotionalCode: code });
    await employer.post(`/api/jobs/${id}/publish-with-promo`);
  }
  await aPublishedJob(employer, { title: "Plain" });
  board.clock.advance({ days: 1 });

  const leaders = new Set();
  for (let turn = 0; turn < 6; turn++, board.clock.advance({ minutes: 10 })) {
    const { featured, jobs } = (await visitor.get("/api/job-search")).json;
    expect([featured.length, jobs[0].title]).toEqual([5, "Plain"]);
    leaders.add(featured[0].id);
    for (const path of ["/", "/jobs"]) {
      const { text } = await visitor.get(path);
      expect([rowsOn(text), text.match(/<article.*?href="([^"]+)"/)[1]]).toEqual([7, featured[0].path]);
    }
  }
  expect(leaders.size).toBe(6);
  expect((await visitor.get("/api/job-search?location=Oslo")).json.featured).toMatchObject([{ location: "Oslo" }]);
});

test("the home page shows the niche, and one job to a company", async () => {
  await using board = await aBoard();
  const [admin, visitor] = [await board.anAdmin(), board.aVisitor()];
  const skills = ["PyTorch", "JAX", "RAG", "CUDA", "NLP", "MLOps"];
  await anImport(board, admin, [
    ...Array.from(
      { length: 42 },
      (_, n) => aRow({ title: `ML Engineer ${n}`, skills: `Excel, Machine Learning, ${skills[n % 6]}` }),
    ),
    ...Array.from(
      { length: 8 },
      (_, n) => aRow({ title: "Data Scientist", company: `Lab ${n}`, posted: daysAgo(board, n + 1) }),
    ),
  ]);

  const { text } = await visitor.get("/");
  expect([rowsOn(text), text.match(/>ML Engineer \d+</g).length]).toEqual([8, 1]);
  expect(text).toContain("50 open jobs at 9 companies");
  expect(text).toMatch(/href="\/categories\/data-science">Data Science.{0,20}8 jobs/);
  expect(text).toMatch(/href="\/companies\/tessel-robotics".*?42 jobs/);
  expect(text).toMatch(/href="\/hire"[^>]*>Post a Job/);
  const popular = (await visitor.get("/api/job-counts")).json.map(({ skill }) => skill);
  expect([popular.length, skills]).toEqual([5, expect.arrayContaining(popular)]);
});

test.each(
  [
    [77_313.3, 102_950, "year", "$77K – $103K / year"],
    [62_500, null, "year", "From $62.5K / year"],
    [1_234_567, null, "year", "From $1.23M / year"],
    [4166.67, 4170, "month", "$4,170 / month"],
    [17.5, 43.27, "hour", "$17.50 – $43 / hour"],
  ] as const,
)("a row rounds %d to %s a %s", (salaryMin, salaryMax, salaryPeriod, shown) => {
  expect(formatRoundedSalary({ salaryMin, salaryMax, salaryPeriod, salaryCurrency: "USD" })).toBe(shown);
});
