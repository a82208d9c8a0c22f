import { describe, expect, test } from "vitest";
import { aBoard } from "#tests/support/board.ts";
import { aPostedJob, aPublishedJob, jobInput } from "#tests/support/jobs.ts";

const titles = async (person, path = "/api/jobs") => (await person.get(path)).json.map(({ title }) => title);

describe("posting", () => {
  test("names every required field that is missing", async () => {
    await using board = await aBoard();
    const { status, json } = await (await board.anEmployer()).post("/api/jobs", { companyUrl: "javascript:alert(1)" });

    expect(status).toBe(400);
    expect(json.errors).toEqual({
      title: "Job title is required",
      company: "Company name is required",
      companyUrl: "Please enter a valid company URL",
      location: "Job location is required",
      description: "Job description must be at least 10 characters",
      type: "Please select a job type",
      level: "Please select an experience level",
    });
  });

  test("ignores the fields that the server owns", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const job = await aPostedJob(employer, { status: "published", expiresAt: "2099-01-01", userId: "x", id: "mine" });

    expect(job).toMatchObject({ status: "pending_payment", expiresAt: null, userId: employer.id });
    expect(job.id).not.toBe("mine");
    expect((await employer.put(`/api/jobs/${job.id}`, { status: "active" })).json.status).toBe("pending_payment");
    expect((await board.aVisitor().get(`/api/jobs/${job.id}`)).status).toBe(404);
  });

  test("a draft needs only a title, and the rest before checkout", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const { json: draft } = await employer.post("/api/jobs", { title: "Half an idea", status: "draft" });
    const checkOut = () => employer.post("/api/payments", { jobId: draft.id });

    expect((await checkOut()).json.errors).toHaveProperty("company");
    await employer.put(`/api/jobs/${draft.id}`, jobInput());
    expect((await checkOut()).status).toBe(200);
    expect(await titles(board.aVisitor(), "/api/jobs?company=halden systems")).toEqual(["Research Engineer"]);
  });

  test("stores the longest text, in any script, whole", async () => {
    await using board = await aBoard();
    const description = "語😀".repeat(15_000);
    const employer = await board.anEmployer();
    const job = await aPublishedJob(employer, { description, requirements: description });

    expect(job).toMatchObject({ description, requirements: description });
    expect((await employer.post("/api/jobs", jobInput({ description: `${description}!` }))).json.errors).toEqual({
      description: "Job description must be at most 30,000 characters",
    });
  });

  test.each([
    [{ remote: true }, { workplace: "remote", remote: true, remoteCountries: [] }],
    [{ workplace: "hybrid" }, { workplace: "hybrid", remote: false }],
    [{ location: "Hybrid in Oslo" }, { workplace: "hybrid", remote: false }],
    [{ remote: true, location: "Remote (US)" }, { remoteCountries: ["US"] }],
    [{ remote: true, remoteCountries: ["de", "France"] }, { remoteCountries: ["DE", "FR"] }],
    [{ location: "NYC" }, { workplace: "onsite", places: [{ city: "New York", region: "New York", country: "US" }] }],
    [{ skills: "PyTorch, pytorch ,, C++" }, { skills: ["PyTorch", "C++"] }],
    [{ salaryMin: "120,000" }, { salaryMin: 120_000, salaryCurrency: "USD", salaryPeriod: "year" }],
  ])("reads %j", async (details, expected) => {
    await using board = await aBoard();
    expect(await aPostedJob(await board.anEmployer(), details)).toMatchObject(expected);
  });

  test.each([
    [{ salaryMin: 2, salaryMax: 1 }, "salaryMax"],
    [{ salaryCurrency: "GOLD" }, "salaryCurrency"],
    [{ nlpLevel: 11 }, "nlpLevel"],
    [{ remoteCountries: ["Atlantis"] }, "remoteCountries"],
    [{ qualifyingQuestions: Array(6).fill({ question: "Why?", type: "yes_no" }) }, "qualifyingQuestions"],
    [
      { qualifyingQuestions: [{ question: "Which?", type: "dropdown", options: [""] }] },
      "qualifyingQuestions.0.options",
    ],
  ])("refuses %j", async (details, field) => {
    await using board = await aBoard();
    const { json } = await (await board.anEmployer()).post("/api/jobs", jobInput(details));
    expect(Object.keys(json.errors)).toEqual([field]);
  });

  test("the answers that an employer hopes for reach nobody else", async () => {
    await using board = await aBoard();
    const question = { question: "Years of CUDA?", type: "number", correctAnswer: 4321, filterCriteria: "minimum" };
    const job = await aPublishedJob(await board.anEmployer(), { qualifyingQuestions: [question] });

    expect(job.qualifyingQuestions).toMatchObject([{ ...question, id: "q1", required: true }]);
    for (const viewer of [board.aVisitor(), await board.aCandidate(), await board.anAdmin()]) {
      for (const path of ["/api/jobs", `/api/jobs/${job.id}`, `/jobs/${job.id}`]) {
        expect((await viewer.get(path)).text).not.toMatch(/correctAnswer|filterCriteria/);
      }
    }
  });
});

describe("editing", () => {
  test("keeps omitted fields, and cannot clear a required one", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const job = await aPublishedJob(employer, { skills: ["JAX"], nlpLevel: 7, salaryMin: 1000, remote: true });
    const edit = (changes) => employer.put(`/api/jobs/${job.id}`, changes);

    expect((await edit({ title: "Staff Engineer", salaryMin: null })).json).toEqual({
      ...job,
      title: "Staff Engineer",
      titleLabel: "Staff Engineer",
      category: "software-engineering",
      path: job.path.replace("research", "staff"),
      salaryMin: null,
    });
    expect((await edit({ location: "" })).json.errors).toEqual({ location: "Job location is required" });
    expect((await edit({ ...job, remote: false })).json.workplace).toBe("onsite");
  });

  test("can bring the expiry forward, but not push it back", async () => {
    await using board = await aBoard({ now: "2026-03-02T09:00:00Z" });
    const employer = await board.anEmployer();
    const job = await aPublishedJob(employer);
    const expire = (expiresAt) => employer.put(`/api/jobs/${job.id}`, { expiresAt });

    expect((await expire("2026-04-02")).status).toBe(400);
    for (const same of ["2026-04-01", null]) {
      expect((await expire(same)).json.expiresAt).toBe("2026-04-01T09:00:00.000Z");
    }
    expect((await expire("2026-03-10")).json.expiresAt).toBe("2026-03-10T23:59:59.999Z");
  });
});

describe("a listing", () => {
  test("leaves every list and count at the instant it expires, and keeps its page", async () => {
    await using board = await aBoard();
    const job = await aPublishedJob(await board.anEmployer(), { skills: ["JAX"] });
    board.clock.advance({ days: 29, hours: 23, minutes: 59, seconds: 59 });
    const candidate = await board.aCandidate();
    await candidate.post(`/api/saved-jobs/${job.id}`);
    const listed = async () => {
      const paths = ["/api/jobs", "/api/jobs?search=research", "/api/saved-jobs", "/api/companies"];
      const lists = await Promise.all(paths.map(async (path) => (await candidate.get(path)).json.length));
      return [...lists, (await candidate.get("/api/job-counts")).json[0].count];
    };

    expect(await listed()).toEqual([1, 1, 1, 1, 1]);
    board.clock.advance({ seconds: 1 });
    expect(await listed()).toEqual([0, 0, 0, 0, 0]);
    expect((await candidate.get(`/jobs/${job.id}`)).text).toContain("This listing has expired");
  });

  test("can be closed, and reopened only while it has time left", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const { id } = await aPublishedJob(employer);
    const move = async (name) => (await employer.post(`/api/jobs/${id}/${name}`)).status;

    expect([await move("reopen"), await move("close"), await move("close")]).toEqual([409, 200, 409]);
    expect(await titles(employer)).toEqual([]);
    expect(await move("reopen")).toBe(200);
    expect(await titles(employer)).toHaveLength(1);

    await move("close");
    board.clock.advance({ days: 30 });
    await employer.logsIn(employer.email);
    expect(await move("reopen")).toBe(409);
  });

  test("is renewed once for each expiry that is named", async () => {
    await using board = await aBoard({ now: "2026-03-02T09:00:00Z" });
    const employer = await board.anEmployer();
    const job = await aPublishedJob(employer);

    for (const renews of [undefined, job.expiresAt, job.expiresAt]) {
      await employer.post("/api/payments", { jobId: job.id, renews });
    }
    expect((await employer.get(`/api/jobs/${job.id}`)).json.expiresAt).toBe("2026-05-01T09:00:00.000Z");
  });

  test("is duplicated as a draft", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const job = await aPublishedJob(employer, { nlpLevel: 7, remote: true });
    const { json: copy } = await employer.post(`/api/jobs/${job.id}/duplicate`);
    expect(copy).toMatchObject({ title: job.title, nlpLevel: 7, remote: true, status: "draft", expiresAt: null });
  });

  test("shows a poster's text as text", async () => {
    await using board = await aBoard();
    const markup = `</title></script><img src=x onerror="alert(1)">`;
    const job = await aPublishedJob(await board.anEmployer(), {
      ...{ title: markup, company: markup, location: markup, skills: [markup] },
      description:
        `# Role\n${markup}\nsecond line [click](javascript:alert(1)) ![](https://t.example/p.png)\n\n- **one**`,
    });

    for (const path of ["/", "/jobs", "/companies", `/companies/${job.companySlug}`, `/jobs/${job.id}`]) {
      expect((await board.aVisitor().get(path)).text).not.toMatch(/<img src=("?x|"https:\/\/t)|href="javascript/);
    }
    expect((await board.aVisitor().get(`/jobs/${job.id}`)).text).toMatch(
      /<h3>Role<\/h3>[^]*<br>\nsecond line[^]*<li><strong>one/,
    );
  });

  test("suggests the live jobs that are most like it", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const job = await aPublishedJob(employer, { title: "Speech Engineer", skills: ["Python", "Whisper"] });
    await aPublishedJob(employer, { title: "Audio Scientist", skills: ["python", "Whisper"] });
    await aPublishedJob(employer, { title: "Data Analyst", skills: ["Python"] });
    await aPublishedJob(employer, { title: "Office Manager", skills: ["Planning"] });

    const { text } = await board.aVisitor().get(`/jobs/${job.id}`);
    expect(text).toMatch(/Similar jobs[^]*Audio Scientist[^]*Data Analyst/);
    expect(text).not.toContain("Office Manager");
  });
});

describe("saving", () => {
  test("works by either path, and twice is once", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const [job] = [await aPublishedJob(employer, { title: "Kept" }), await aPublishedJob(employer)];
    const candidate = await board.aCandidate();
    await Promise.all([candidate.post(`/api/saved-jobs/${job.id}`), candidate.post(`/api/jobs/${job.id}/save`)]);

    expect((await candidate.get("/api/saved-jobs")).json).toMatchObject([{ id: job.id, isSaved: true }]);
    expect(await titles(candidate, "/api/jobs?tab=saved")).toEqual(["Kept"]);
    await candidate.delete(`/api/jobs/${job.id}/save`);
    expect(await titles(candidate, "/api/saved-jobs")).toEqual([]);
  });

  test("takes a visitor through login and back to that job", async () => {
    await using board = await aBoard();
    const job = await aPublishedJob(await board.anEmployer());
    const { location } = await board.aVisitor().submit(`/jobs/${job.id}/save`);
    expect(location).toBe(`/login?next=%2Fjobs%2F${job.id}`);
  });
});
