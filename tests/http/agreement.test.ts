// What one page says is what the next one finds.
import { expect, test } from "vitest";
import { aBoard } from "#tests/support/board.ts";
import { PASSWORD } from "#tests/support/client.ts";
import { aPublishedJob, jobInput } from "#tests/support/jobs.ts";
import { aProfile } from "#tests/support/talent.ts";

test("a refused form's address leads back to its page", async () => {
  await using board = await aBoard();
  const visitor = board.aVisitor();
  const pages = {
    "/settings/password": "/dashboard?tab=settings",
    "/settings/tokens": "/dashboard?tab=settings",
    "/integrations/addresses": "/dashboard?tab=integrations",
    "/careers-links": "/dashboard?tab=integrations",
    "/team/invitations": "/dashboard?tab=team",
    "/signup": "/login?type=signup",
    "/continue/login": "/login",
    "/admin/site/logo": "/admin?tab=site",
    "/admin/promo-codes/1": "/admin?tab=promo-codes",
    "/admin/sources": "/admin?tab=sources",
    "/admin/jobs/1/decline": "/admin?tab=review",
    "/admin/companies/hand-over": "/admin?tab=claims",
    "/admin/imports": "/admin?tab=import",
    "/admin/imports/1/options": "/admin/imports/1",
    "/checkout/1/promo": "/checkout/1",
    "/conversations/1/reply": "/messages?conversation=1",
    "/jobs/1/applications/bulk": "/jobs/1/applications",
    "/talent-profile/fill": "/talent-profile",
  };
  for (const [address, page] of Object.entries(pages)) expect((await visitor.get(address)).location).toBe(page);
  for (const path of ["/settings/nothing", "/api/auth/login"]) expect((await visitor.get(path)).status).toBe(404);
});

test("a visitor's Save is done by the login that it led to, and by no other", async () => {
  await using board = await aBoard();
  const [employer, candidate] = await Promise.all([board.anEmployer(), board.aCandidate()]);
  const job = await aPublishedJob(employer);
  const jobPage = `/jobs/${job.id}`;
  const isSaved = async () => (await candidate.get(`/api${jobPage}`)).json.isSaved;
  async function saveThenLogIn({ email }, next) {
    const visitor = board.aVisitor();
    await visitor.submit(`${jobPage}/save`);
    expect((await visitor.submit("/login", { email, password: PASSWORD, next })).location).toBe(next);
    return (await visitor.get("/dashboard")).text;
  }

  expect(await saveThenLogIn(employer, jobPage)).toContain("The job was not saved.");
  await saveThenLogIn(candidate, "/companies");
  expect(await isSaved()).toBe(false);
  expect(await saveThenLogIn(candidate, jobPage)).toContain("Job saved.");
  expect(await isSaved()).toBe(true);
});

test("a visitor's Follow is done by the login or signup that it led to, and by no link", async () => {
  await using board = await aBoard();
  const [employer, candidate] = await Promise.all([board.anEmployer(), board.aCandidate()]);
  const page = `/companies/${
    encodeURIComponent((await aPublishedJob(employer, { company: "星空 Labs" })).companySlug)
  }`;
  const followed = async (user) => (await user.get("/api/followed-companies")).json.map(({ name }) => name);
  async function followThen(form, values) {
    const visitor = board.aVisitor();
    expect((await visitor.get(page)).text).toContain(`action="${page}/follow"`);
    expect((await visitor.submit(`${page}/follow`)).location).toBe(`/login?next=${encodeURIComponent(page)}`);
    await visitor.submit(form, { password: PASSWORD, next: page, ...values });
    return visitor;
  }

  expect((await (await followThen("/login", { email: employer.email })).get(page)).text).toContain("was not followed.");
  await followThen("/login", { email: candidate.email, next: "/jobs" });
  const linked = board.aVisitor();
  await linked.get(`${page}/follow`);
  await linked.submit("/login", { email: candidate.email, password: PASSWORD, next: page });
  expect(await followed(candidate)).toEqual([]);
  const back = await followThen("/login", { email: candidate.email });
  expect((await back.get(page)).text).toContain("You follow 星空 Labs.");
  const account = { username: "ilse", email: "ilse@example.org", role: "user", termsAccepted: "true" };
  expect([await followed(candidate), await followed(await followThen("/signup", account))])
    .toEqual([["星空 Labs"], ["星空 Labs"]]);
});

test("the filters, a job's page, its markup and matching agree on where a remote job is open", async () => {
  await using board = await aBoard();
  const [employer, candidate, visitor] = [await board.anEmployer(), await board.aCandidate(), board.aVisitor()];
  const post = (title, details) =>
    aPublishedJob(employer, { title, location: "Remote", workplace: "remote", skills: ["Kaldi"], ...details });
  const titles = (jobs) => jobs.map(({ title }) => title).sort().join();
  const found = async (query) => titles((await visitor.get(`/api/jobs?${query}`)).json);
  const shown = async ({ path }) => {
    const { text } = await visitor.get(path);
    return [/Remote from<\/dt><dd[^>]*>([^<,]+)/.exec(text)[1], text.match(/"@type":"Country"/g).length];
  };
  async function expectOpenToIndia(expected) {
    const matches = (await candidate.get("/api/matches/jobs")).json;
    const unhindered = titles(matches.filter(({ match }) => !/countries|other jobs/.test(match.gaps.join())));
    expect([unhindered, await found("country=IN"), await found("location=Remote, India")])
      .toEqual([expected, expected, expected]);
  }
  await aProfile(candidate, { skills: ["Kaldi"], workCountries: "IN" });
  const bare = await post("Bare");
  expect(await shown(bare)).toEqual(["Anywhere", 250]);

  const office = await post("Office", { location: "Austin, TX", workplace: "onsite" });
  board.clock.advance({ hours: 2 });
  const anywhere = await post("Anywhere", { location: "Boston, MA", remoteCountries: "anywhere" });
  await post("Worldwide", { location: "Remote (worldwide)" });
  await post("Town", { location: "Denver, CO", company: "Owlcombe" });
  await post("Pension", { description: "Speech work, with a 401(k).", company: "Owlcombe" });
  await expectOpenToIndia("Anywhere,Worldwide");
  expect(await found("location=Worldwide")).toBe("Anywhere,Worldwide");
  expect(await found("country=US")).toBe("Anywhere,Bare,Office,Pension,Town,Worldwide");
  expect(await found("location=United States&workplace=remote")).toBe("Anywhere,Bare,Pension,Town");
  expect((await visitor.get("/jobs")).text).toContain("United States (6)");
  expect([await shown(bare), await shown(anywhere)]).toEqual([["Probably United States", 1], ["Anywhere", 250]]);
  expect(anywhere.placeLabel).toBe("Boston, MA · Remote (Anywhere)");
  expect((await employer.submit("/job-preview", jobInput({ location: "Remote", workplace: "remote" }))).text)
    .toContain("Probably United States");

  await employer.put(`/api/jobs/${office.id}`, { location: "Pune, India" });
  expect(await shown(bare)).toEqual(["Probably India", 1]);
  expect(await found("country=US")).toBe("Anywhere,Pension,Town,Worldwide");
  await employer.put(`/api/jobs/${office.id}`, { location: "Austin, TX" });
  const later = await post("Later");
  expect(await shown(later)).toEqual(["Probably United States", 1]);
  board.clock.advance({ days: 29, hours: 23 });
  expect(await shown(later)).toEqual(["Anywhere", 250]);
  expect(await found("country=IN")).toBe("Anywhere,Later,Worldwide");
});

test("each salary row opens the jobs that it counted", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  for (let n = 0; n < 5; n++) await aPublishedJob(employer, { salaryMin: 100_000 + n, skills: ["JAX"] });
  await aPublishedJob(employer, { title: "JAX Lead", salaryMin: 90_000, skills: ["Rust"] });
  await aPublishedJob(employer, { salaryMin: null, salaryMax: null, skills: ["JAX"] });

  const { byLevel, byWorkplace, bySkill } = (await employer.get("/api/salaries")).json;
  expect(bySkill).toMatchObject([{ label: "JAX", jobs: 5 }]);
  for (const { path, jobs } of [...byLevel, ...byWorkplace, ...bySkill]) {
    expect((await employer.get(path)).text, path).toContain(`>${jobs} jobs<`);
  }
});

test("the review card shows the pay", async () => {
  await using board = await aBoard();
  const admin = await board.anAdmin();
  await admin.submit("/admin/review", { isOn: "true" });
  await aPublishedJob(await board.anEmployer(), { salaryMin: 123_000 });
  expect((await admin.get("/admin?tab=review")).text).toMatch(/\$123(,000|k)/i);
});

test("an owner reads on the dashboard why their job is suspended, for as long as it is", async () => {
  await using board = await aBoard();
  const [admin, owner] = await Promise.all([board.anAdmin(), board.anEmployer()]);
  const job = await aPublishedJob(owner);
  const reason = "It asks applicants for a fee.";
  await admin.put(`/api/admin/jobs/${job.id}/status`, { status: "suspended", reason });
  expect((await owner.get("/dashboard?tab=my-jobs")).text).toContain(reason);
  await admin.put(`/api/admin/jobs/${job.id}/status`, { status: "active" });
  expect((await owner.get("/dashboard?tab=my-jobs")).text).not.toContain(reason);
});
