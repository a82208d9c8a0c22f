import { expect, test } from "vitest";
import { aspectsOf } from "#dealings/imports/merge.ts";
import { traces } from "#dealings/imports/store.ts";
import { jobs } from "#market/jobs/store.ts";
import { aBoard } from "#tests/support/board.ts";
import { anImport, aRow } from "#tests/support/imports.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";

const asking = (years) => `You bring ${years}+ years of experience. The salary is €70,000 - €90,000 a year.`;
const byName = ({ json }) => Object.fromEntries(json.facts.map((fact) => [fact.name, fact]));

/** Stores what another version's import would have made of the job. */
function storedAs({ services: { store } }, id, values) {
  return store.transact(async (tx) => {
    const job = tx.put(jobs, { ...await tx.get(jobs, id), readingVersion: undefined, ...values });
    tx.put(traces, { ...await tx.get(traces, id), aspects: aspectsOf(job) });
  });
}

test("an admin sees where each fact came from, and a correction outlasts imports until it is taken back", async () => {
  await using board = await aBoard();
  const admin = await board.anAdmin();
  const row = (years) => aRow({ id: "job-100200", description: asking(years), level: "Senior" });
  await anImport(board, admin, [row(3)]);
  const [{ id }] = (await admin.get("/api/jobs")).json;
  const path = `/api/admin/jobs/${id}/facts`;
  expect(byName(await admin.get(path))).toMatchObject({
    years: { value: "At least 3 years", from: "text", words: expect.stringContaining("3+ years") },
    level: { value: "Senior", from: "field" },
    places: { from: "location", words: "Lyon, France" },
    visa: { value: null, from: null },
  });

  const refused = await admin.submit(`/admin/jobs/${id}/facts/pay`, { salaryMin: "99k", salaryMax: "80k" });
  expect([refused.status, refused.text.includes('value="99k"')]).toEqual([400, true]);
  await admin.submit(`/admin/jobs/${id}/facts/places`, { location: "Oslo, Norway" });
  await admin.put(`${path}/years`, { requiredYearsOfExperience: 5, level: "lead" });
  await anImport(board, admin, [row(4)]);
  const job = async () => (await admin.get(`/api/jobs/${id}`)).json;
  expect(await job()).toMatchObject({ requiredYearsOfExperience: 5, level: "senior", places: [{ country: "NO" }] });
  expect((await admin.get(`/admin/jobs/${id}/facts`)).text).toContain("in place of: At least 4 years");

  expect(byName(await admin.delete(`${path}/years`)).years).toMatchObject({ value: "At least 4 years", from: "text" });
  await anImport(board, admin, [row(6)]);
  expect(await job()).toMatchObject({ requiredYearsOfExperience: 6, location: "Oslo, Norway" });
  expect(await board.faults()).toEqual([]);
});

test("an imported job's page calls it open from anywhere only if its source does", async () => {
  await using board = await aBoard();
  const admin = await board.anAdmin();
  await anImport(board, admin, ["Remote", "Remote, worldwide"].map((location) => aRow({ title: location, location })));
  for (const { title, path } of (await admin.get("/api/jobs")).json) {
    const from = /Remote from<\/dt><dd[^>]*>([^<]+)/.exec((await admin.get(path)).text)[1];
    expect(from).toBe(title === "Remote" ? "Not stated" : "Anywhere");
  }
  const found = async (query) => (await admin.get(`/api/jobs?${query}`)).json.map(({ title }) => title).sort();
  expect(await found("location=Worldwide")).toEqual(["Remote, worldwide"]);
  expect(await found("country=IN")).toEqual(["Remote", "Remote, worldwide"]);
});

test("after an upgrade jobs are read again, leaving what a person or a column gave, and telling nobody", async () => {
  await using board = await aBoard();
  const admin = await board.anAdmin();
  const own = await aPublishedJob(await board.anEmployer(), { description: asking(3) });
  const slips = "Tessel has 12 years of experience in robots. You bring 3+ years of experience in vision. " +
    "Compensation includes a $5,000 per year wellness stipend. Visa sponsorship is available, but relocation is not.";
  const rows = [
    ...["Read", "Column", "Edited", "Corrected"].map((title) => aRow({ title, description: asking(3) })),
    aRow({ title: "Slips", description: slips }),
  ];
  await anImport(board, admin, rows);
  const listed = async () => Object.fromEntries((await admin.get("/api/jobs")).json.map((job) => [job.title, job]));
  const { Read, Column, Edited, Corrected, Slips } = await listed();
  const format1 = { evidence: undefined, inferredCategory: undefined };
  await storedAs(board, Read.id, {
    requiredYearsOfExperience: 12,
    level: "entry",
    evidence: { years: "12", level: null },
  });
  await storedAs(board, Column.id, { ...format1, salaryMin: 60_000, requiredYearsOfExperience: 0 });
  await storedAs(board, Edited.id, {});
  await storedAs(board, Corrected.id, { requiredYearsOfExperience: 12 });
  const misread = { salaryMin: 5000, salaryMax: 5000, visaSponsorship: "no", requiredYearsOfExperience: 12 };
  await storedAs(board, Slips.id, { ...format1, ...misread });
  await admin.put(`/api/jobs/${Edited.id}`, { requiredYearsOfExperience: 0 });
  await admin.put(`/api/admin/jobs/${Corrected.id}/facts/years`, { requiredYearsOfExperience: 7 });
  const { store } = board.services;
  await store.transact(async (tx) => tx.put(jobs, { ...await tx.get(jobs, own.id), readingVersion: undefined }));
  const dates = async () => Object.values(await listed()).map((job) => [job.postedAt, job.updatedAt, job.expiresAt]);
  const [datesBefore, mailBefore] = [await dates(), await board.mail()];

  board.clock.advance({ days: 1 });
  await board.runTasks();
  expect(await listed()).toMatchObject({
    Read: { requiredYearsOfExperience: 3, level: null },
    Column: { requiredYearsOfExperience: 3, salaryMin: 60_000 },
    Edited: { requiredYearsOfExperience: 0 },
    Corrected: { requiredYearsOfExperience: 7 },
    Slips: { salaryMin: null, visaSponsorship: "yes", requiredYearsOfExperience: 3 },
    [own.title]: { requiredYearsOfExperience: own.requiredYearsOfExperience, salaryMin: own.salaryMin },
  });
  expect([await dates(), await board.mail()]).toEqual([datesBefore, mailBefore]);
  const nextDaysAdmin = await board.anAdmin();
  const facts = async ({ id }) => byName(await nextDaysAdmin.get(`/api/admin/jobs/${id}/facts`));
  expect((await facts(Column)).pay).toMatchObject({
    from: "unrecorded",
    suggestion: { value: expect.stringContaining("70") },
  });
  expect((await facts(Read)).years.from).toBe("text");
  expect((await facts(Edited)).years.from).toBe("person");
  expect((await facts(Corrected)).years.correction.replaced).toBe("At least 3 years");
  expect(await board.faults()).toEqual([]);
});
