import { expect, test } from "vitest";
import { aBoard } from "#tests/support/board.ts";
import { aPostedJob, aPublishedJob } from "#tests/support/jobs.ts";

const MY_JOBS = "/dashboard?tab=my-jobs";

test("a free board publishes from a plain form, and promises no premium placement", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  const job = await aPostedJob(employer);

  const { text } = await employer.get(`/checkout/${job.id}`);
  expect(text).toContain("Publish for Free");
  expect(text).not.toMatch(/\$99|premium/i);

  expect((await employer.submit(`/checkout/${job.id}`)).location).toBe(MY_JOBS);
  expect((await board.aVisitor().get(`/api/jobs/${job.id}`)).json).toMatchObject({ isLive: true, isPremium: false });
});

test("an incomplete draft is sent back to its form with the reason", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  const draft = await aPostedJob(employer, { status: "draft", location: "" });

  expect((await employer.submit(`/checkout/${draft.id}`)).location).toBe(`/edit-job/${draft.id}`);
  expect((await employer.get(`/checkout/${draft.id}`)).location).toBe(`/edit-job/${draft.id}`);
  expect((await employer.get("/dashboard")).text).toContain("Job location is required");
});

test("a renewal names the expiry that it extends, so a second click adds nothing", async () => {
  await using board = await aBoard({ now: "2026-03-02T09:00:00Z" });
  const employer = await board.anEmployer();
  const job = await aPublishedJob(employer);

  expect((await employer.get(`/checkout/${job.id}`)).location).toBe(MY_JOBS);
  const { text } = await employer.get(`/checkout/${job.id}?renew=1`);
  expect(text).toMatch(/Apr 1, 2026.*May 1, 2026/);

  for (const _ of [1, 2]) await employer.submit(`/checkout/${job.id}`, { renews: job.expiresAt });
  expect((await employer.get(`/api/jobs/${job.id}`)).json.expiresAt).toBe("2026-05-01T09:00:00.000Z");
});

test("an admin who checks out someone else's job is audited", async () => {
  await using board = await aBoard();
  const [admin, employer] = await Promise.all([board.anAdmin(), board.anEmployer()]);
  const { id } = await aPostedJob(employer);
  await aPublishedJob(admin);
  await admin.submit(`/checkout/${id}`);
  expect((await admin.get("/api/admin/audit?action=job.check-out")).json).toMatchObject([{ subjectId: id }]);
});
