import { expect, test } from "vitest";
import { dissolveCompany } from "#people/companies/dissolve.ts";
import { tasteOf } from "#dealings/dismissals/taste.ts";
import { confirmationLink } from "#tests/support/alerts.ts";
import { anApplication } from "#tests/support/applications.ts";
import { aBoard } from "#tests/support/board.ts";
import { PASSWORD, succeeded } from "#tests/support/client.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";

const API = "/api/tracked-jobs";
const tracker = async (person, query = "") => succeeded(await person.get(API + query));
const tracks = async (person, entry) => succeeded(await person.post(API, entry));
const dashboard = async (person, tab = "applications") => (await person.get(`/dashboard?tab=${tab}`)).text;

async function mailAfter(board, time, person, subject) {
  const before = (await board.mail(person)).length;
  board.clock.advance(time);
  await person.logsIn(person.email);
  return (await board.mail(person)).slice(before).filter((mail) => subject.test(mail.subject));
}

test("a candidate who leaves by an Apply link is asked once, and the job is tracked until it is gone", async () => {
  await using board = await aBoard();
  const [ada, employer] = [await board.aCandidate(), await board.anEmployer()];
  const job = await aPublishedJob(employer, { applyUrl: "https://halden.example/jobs/4711" });
  const link = `/jobs/${job.id}/apply-link`;

  await ada.get(link, { "sec-purpose": "prefetch" });
  expect(await dashboard(ada)).not.toContain("Did you apply?");
  await ada.get(link);
  expect(await dashboard(ada, "profile")).toContain("Did you apply?");
  await ada.submit(`/jobs/${job.id}/not-applied`);
  expect(await dashboard(ada)).toContain("No applications yet");
  expect(await dashboard(ada)).not.toContain("Did you apply?");

  await ada.get(link);
  board.clock.advance({ hours: 16 });
  await ada.submit(`/jobs/${job.id}/applied`);
  const [entry] = await tracker(ada);
  expect(entry).toMatchObject({ jobId: job.id, source: "elsewhere", stage: "applied", appliedOn: "2026-03-02" });
  expect((await tasteOf(board.services, ada.id)).likedJobIds).toEqual([job.id]);
  expect((await ada.get("/jobs?tab=applied")).text).toContain("Already Applied");
  expect((await ada.get(job.path)).text).toMatch(/apply-link"[^>]*>Open Listing/);
  succeeded(await ada.patch(`${API}/${entry.id}`, { stage: "interested" }));
  expect((await ada.get("/jobs")).text).not.toContain("Already Applied");

  succeeded(await ada.patch(`${API}/${entry.id}`, { stage: "interviewing" }));
  await ada.submit(`/jobs/${job.id}/applied`); // From an older tab.
  await ada.get(link);
  await tracks(ada, { title: "RE", company: "Halden", url: "https://www.halden.example/jobs/4711/?utm_source=x" });
  await tracks(ada, { title: "RE", company: "Halden", url: board.url + job.path });
  expect(await tracker(ada)).toMatchObject([{ id: entry.id, stage: "interviewing", jobState: "open" }]);
  expect(await dashboard(ada)).not.toMatch(/Did you apply|No applications yet/);

  const visitor = board.aVisitor();
  expect((await visitor.get(job.path)).text).toContain("Did you apply?");
  const next = new URL((await visitor.submit(`/jobs/${job.id}/applied`)).location, board.url).searchParams.get("next");
  const account = {
    username: "cyra",
    email: "cyra@example.org",
    password: PASSWORD,
    role: "user",
    termsAccepted: "true",
  };
  await visitor.submit("/signup", { ...account, next });
  expect(await tracker(visitor)).toMatchObject([{ jobId: job.id, stage: "applied" }]);

  const [bo, unseen] = [await board.aCandidate(), await board.aCandidate()];
  succeeded(await unseen.put("/api/users/preferences", { browsesAnonymously: true }));
  for (const person of [bo, unseen]) await person.get(link);
  expect(await dashboard(unseen)).not.toContain("Did you apply?");

  succeeded(await employer.post(`/api/jobs/${job.id}/close`));
  expect(await dashboard(ada)).toContain("Job closed");
  succeeded(await employer.delete(`/api/jobs/${job.id}`));
  await bo.submit(`/jobs/${job.id}/applied`);
  for (const person of [ada, bo]) {
    expect(await tracker(person)).toMatchObject([{ title: job.title, jobState: "removed", path: null, url: null }]);
  }
  succeeded(await ada.delete(`${API}/${entry.id}`));
  expect((await tasteOf(board.services, ada.id)).likedJobIds).toEqual([]);
  expect((await unseen.post(API, { jobId: job.id })).status).toBe(404);
  expect(await board.faults()).toEqual([]);
});

test("an application made here follows the employer's decisions, and its notes stay the candidate's", async () => {
  await using board = await aBoard({ env: { APPLICATION_RETENTION_DAYS: "30" } });
  const [ada, employer] = [await board.aCandidate(), await board.anEmployer()];
  const [job, other] = [await aPublishedJob(employer), await aPublishedJob(employer, { title: "Data Engineer" })];
  const { id } = await tracks(ada, { jobId: job.id, stage: "interested", notes: "Second choice" });
  const application = await anApplication(ada, job);
  board.clock.advance({ minutes: 1 });
  await anApplication(ada, other);
  const [untouched, joined] = await tracker(ada);
  expect(joined).toMatchObject({ id, source: "here", stage: "applied", notes: "Second choice" });
  expect(await tracks(ada, { jobId: other.id })).toEqual(untouched);
  expect(await tracker(ada)).toHaveLength(2);

  async function stageAfter(status) {
    succeeded(await employer.patch(`/api/applications/${application.id}`, { status }));
    return succeeded(await ada.get(`${API}/${id}`)).stage;
  }
  succeeded(await ada.patch(`${API}/${id}`, { stage: "interviewing" }));
  expect(await stageAfter("reviewing")).toBe("interviewing");
  expect(await stageAfter("rejected")).toBe("rejected");
  expect(await stageAfter("accepted")).toBe("accepted");
  expect(await tracker(ada, "?stage=accepted")).toMatchObject([{ id }]);
  for (const path of ["applications", "applications.csv", "workbench"]) {
    expect((await employer.get(`/api/jobs/${job.id}/${path}`)).text).not.toContain("Second choice");
  }
  expect((await ada.patch(`${API}/${id}`, { stage: "withdrawn" })).json.errors.stage).toContain("employer is told");
  expect((await ada.delete(`${API}/${id}`)).status).toBe(409);

  board.clock.advance({ days: 31 });
  await ada.logsIn(ada.email);
  await board.runTasks();
  expect((await tracker(ada)).at(-1)).toMatchObject({
    id,
    application: null,
    stage: "accepted",
    notes: "Second choice",
  });
  expect(await board.faults()).toEqual([]);
});

test("jobs added by hand are entered once, remind on their day, and export as plain text", async () => {
  await using board = await aBoard();
  const ada = await board.aCandidate();
  const posting = { title: "=1+1", company: "Owlcombe", url: "https://owlcombe.example/careers" };
  const refused = await ada.post(API, { title: "A", company: "B", url: "javascript:1", remindOn: "2026-02-30" });
  expect(Object.keys(refused.json.errors)).toEqual(["url", "remindOn"]);
  expect(Object.keys((await ada.post(API, {})).json.errors)).toEqual(["title", "company"]);
  const late = await ada.submit("/tracked-jobs/new", { ...posting, notes: "Typed", remindOn: "2026-01-01" });
  expect(late.text).toMatch(/must not be in the past.*Typed/s);

  const [first] = await Promise.all([1, 2, 3].map(() => tracks(ada, { ...posting, notes: "Ask Noor" })));
  await tracks(ada, { title: "=1+1", company: " owlcombe", notes: "Call back", remindOn: "2026-03-04" });
  expect(await tracker(ada)).toMatchObject([{ id: first.id, notes: "Ask Noor\n\nCall back", jobState: null }]);
  const [second, third] = [
    await tracks(ada, { ...posting, title: "Linguist", remindOn: "2026-03-04" }),
    await tracks(ada, { ...posting, title: "Annotator", remindOn: "2026-03-03" }),
  ];
  succeeded(await ada.delete(`${API}/${third.id}`));

  expect(await mailAfter(board, { days: 1 }, ada, /^Reminder/)).toEqual([]);
  const [mail, ...more] = await mailAfter(board, { days: 1 }, ada, /^Reminder/);
  expect([mail.subject, more]).toEqual(["Reminder: 2 jobs in your tracker", []]);
  expect(mail.text).not.toContain("Noor");
  expect((await dashboard(ada, "profile")).match(/Your reminder for/g)).toHaveLength(2);
  succeeded(await ada.patch(`${API}/${second.id}`, { remindOn: "2026-03-06" }));
  for (const { id } of [first, second]) await ada.submit(`/tracked-jobs/${id}/reminded`, { remindOn: "2026-03-04" });
  expect(await dashboard(ada)).not.toContain("Your reminder for");
  expect(await mailAfter(board, { days: 3 }, ada, /^Reminder/)).toMatchObject([
    { subject: "Reminder: Linguist at Owlcombe" },
  ]);

  expect((await ada.get(`${API}.csv`)).text).toContain(`"'=1+1","Owlcombe","Applied","2026-03-02",,"Added by hand"`);
  expect(await board.faults()).toEqual([]);
});

test("a reminder says that its job has closed", async () => {
  await using board = await aBoard();
  const [ada, employer] = [await board.aCandidate(), await board.anEmployer()];
  const { id } = await aPublishedJob(employer);
  await tracks(ada, { jobId: id, stage: "interested", remindOn: "2026-03-03" });
  succeeded(await employer.post(`/api/jobs/${id}/close`));
  const [mail] = await mailAfter(board, { days: 1 }, ada, /^Reminder/);
  expect(mail.text).toContain("Halden Systems · Job closed");
  expect(await dashboard(ada, "profile")).toMatch(/Your reminder for.*Job closed/s);
});

test("a followed company's new jobs are mailed, through a rename and a removal, until it is unfollowed", async () => {
  await using board = await aBoard();
  const [ada, halden, other] = [await board.aCandidate(), await board.anEmployer(), await board.anEmployer()];
  const newJobs = async () => (await mailAfter(board, { days: 1 }, ada, /new jobs?:/)).map(({ text }) => text).join();
  const followed = async () => succeeded(await ada.get("/api/followed-companies"));
  await aPublishedJob(halden, { title: "Older Role" });
  const owlJob = await aPublishedJob(other, { company: "Owlcombe" });
  board.clock.advance({ minutes: 1 });

  for (const _ of [1, 2]) await ada.submit("/companies/halden-systems/follow");
  await ada.submit(await confirmationLink(board, ada));
  expect((await ada.get("/companies/halden-systems")).text).toContain("Unfollow");
  succeeded(await halden.put("/api/companies/halden-systems", { name: "Halden Labs" }));
  await aPublishedJob(halden, { title: "Newer Role", company: "Halden Labs" });
  const unfollowed = await aPublishedJob(other, { title: "Unfollowed Role", company: "Owlcombe" });
  board.clock.advance({ minutes: 1 });
  succeeded(await ada.put("/api/followed-companies/owlcombe"));
  expect((await newJobs()).match(/\w+ Role/g)).toEqual(["Newer Role"]);
  expect(await newJobs()).toBe("");

  await other.logsIn(other.email);
  const { services } = board;
  const [, owlcombe] = await followed();
  for (const { id } of [owlJob, unfollowed]) succeeded(await other.delete(`/api/jobs/${id}`));
  expect(await dashboard(ada, "alerts")).toContain("No open jobs now");
  await services.store.transact((tx) => dissolveCompany(tx, services, owlcombe.id));
  expect(await followed()).toMatchObject([{ name: "Halden Labs", activeJobs: 2 }]);
  await aPublishedJob(await board.anEmployer(), { title: "Relisted Role", company: "Owlcombe" });
  expect(await newJobs()).toContain("Relisted Role");

  for (const slug of ["halden-systems", "owlcombe"]) await ada.submit(`/companies/${slug}/unfollow`);
  expect([await followed(), (await ada.get("/api/alerts")).json]).toEqual([[], []]);
  expect(await board.faults()).toEqual([]);
});
