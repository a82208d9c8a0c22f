import { expect, test } from "vitest";
import { aClaim, aReport } from "#tests/support/admin.ts";
import { aBoard } from "#tests/support/board.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";
import { aConversation, replies } from "#tests/support/messaging.ts";
import { anInvitation, joinsTeam } from "#tests/support/teams.ts";

test("a person's report counts once, and upholding it suspends the job", async () => {
  await using board = await aBoard();
  const [admin, owner, ada] = await Promise.all([board.anAdmin(), board.anEmployer(), board.aCandidate()]);
  const job = await aPublishedJob(owner);
  expect((await ada.post(`/api/jobs/${job.id}/report`, {})).json.errors).toEqual({ reason: "Please choose a reason" });
  await aReport(ada, job, admin);
  const report = await aReport(ada, job, admin, { details: "They asked for a deposit." });
  expect((await admin.get("/api/admin/reports")).json).toMatchObject([
    { quote: job.title, details: "They asked for a deposit.", author: { id: owner.id } },
  ]);

  await admin.post(`/api/admin/reports/${report.id}/uphold`);
  expect((await ada.get(`/api/jobs/${job.id}`)).status).toBe(404);
  expect((await admin.post(`/api/admin/reports/${report.id}/dismiss`)).status).toBe(409);
  expect((await admin.get("/api/admin/reports?status=upheld")).json).toMatchObject([{ job: { status: "suspended" } }]);
});

test("a report of a message names neither its reporter nor a blinded sender", async () => {
  await using board = await aBoard();
  const [admin, employer] = await Promise.all([board.anAdmin(), board.anEmployer()]);
  const ada = await board.aCandidate({ name: "Ada Lindqvist" });
  await replies(ada, await aConversation(employer, ada, { isBlinded: true }), "Go away. Ada Lindqvist");
  for (const person of [ada, employer]) {
    const received = (await person.get("/api/messages")).json.find(({ toUserId }) => toUserId === person.id);
    await person.post(`/api/messages/${received.id}/report`, { reason: "offensive" });
  }

  const { json: [aboutAda, byAda] } = await admin.get("/api/admin/reports");
  expect([aboutAda.author, byAda.author.id]).toEqual([{ id: null, name: "Anonymous AI Professional" }, employer.id]);
  await admin.post(`/api/admin/reports/${aboutAda.id}/uphold`);
  for (const query of ["reports", "reports&status=upheld", "audit", "mail"]) {
    const { text } = await admin.get(`/admin?tab=${query}`);
    expect(text).not.toMatch(new RegExp(`Lindqvist|${ada.id}|${ada.user.username}`));
  }
  expect((await board.mail(ada)).at(-1).subject).toBe("A warning from Latent");
});

test("an approved claim makes a member, whose verified address verifies the company", async () => {
  await using board = await aBoard();
  const [admin, first] = await Promise.all([board.anAdmin(), board.anEmployer()]);
  const claimant = await board.verifies(await board.anEmployer({ email: "ivo@halden.example" }));
  const job = await aPublishedJob(first);
  const claim = await aClaim(claimant, job, admin);
  expect(claim).toMatchObject({ provedDomain: "halden.example", company: { memberCount: 1 } });
  const seenBy = async (person) => (await person.get("/api/companies/halden-systems")).json;
  expect((await seenBy(claimant)).canEdit).toBe(false);

  await admin.post(`/api/admin/claims/${claim.id}/approve`);
  expect(await seenBy(claimant)).toMatchObject({ canEdit: true, verifiedDomain: "halden.example" });
  expect((await seenBy(first)).canEdit).toBe(true);
  expect((await admin.post(`/api/admin/claims/${claim.id}/approve`)).status).toBe(404);
});

test("a declined claim gives nothing, and its sender is told", async () => {
  await using board = await aBoard();
  const [admin, first, claimant] = await Promise.all([board.anAdmin(), board.anEmployer(), board.anEmployer()]);
  const claim = await aClaim(claimant, await aPublishedJob(first), admin);
  await admin.post(`/api/admin/claims/${claim.id}/decline`);
  expect((await claimant.put("/api/companies/halden-systems", { industry: "Energy" })).status).toBe(403);
  expect((await board.mail(claimant)).at(-1).subject).toBe("Your claim to Halden Systems was not approved");
});

test("a company handed over loses its former members and their badge, and they keep their jobs", async () => {
  await using board = await aBoard();
  const [admin, owner] = await Promise.all([board.anAdmin(), board.anEmployer()]);
  const squatter = await board.verifies(await board.anEmployer({ email: "me@not-halden.example" }));
  const job = await aPublishedJob(squatter, { companyUrl: "https://not-halden.example" });
  const handOver = (company, { email }) => admin.post("/api/admin/companies/hand-over", { company, email });
  expect((await handOver("Haldn", owner)).json.errors).toEqual({ company: "No company has this name" });
  expect((await handOver("Halden Systems", admin)).json.errors).toHaveProperty("email");

  await handOver("halden systems", owner);
  expect((await owner.get("/api/companies/halden-systems")).json).toMatchObject({
    canEdit: true,
    verifiedDomain: null,
  });
  expect((await squatter.put("/api/companies/halden-systems", { industry: "Energy" })).status).toBe(403);
  expect((await owner.put(`/api/jobs/${job.id}`, { title: "Mine now" })).status).toBe(403);
  expect(await board.faults()).toEqual([]);
});

test("after a hand-over, the former member's team neither gives the company nor takes it away", async () => {
  await using board = await aBoard();
  const [admin, squatter, friend] = await Promise.all([board.anAdmin(), board.anEmployer(), board.anEmployer()]);
  const owner = await board.verifies(await board.anEmployer({ email: "hr@halden.example" }));
  const squatted = await aPublishedJob(squatter);
  await joinsTeam(board, owner, squatter);
  const pending = await anInvitation(board, squatter, friend);

  await admin.post("/api/admin/companies/hand-over", { company: "Halden Systems", email: owner.email });
  await friend.post("/api/team/join", pending);
  await squatter.delete(`/api/team/members/${owner.id}`);
  const edits = async (person) => (await person.put("/api/companies/halden-systems", { industry: "Energy" })).status;
  expect([await edits(friend), await edits(owner)]).toEqual([403, 200]);

  expect((await aPublishedJob(owner)).companyVerifiedDomain).toBe("halden.example");
  expect((await friend.get(`/api/jobs/${squatted.id}`)).json.companyVerifiedDomain).toBeNull();
});

test("a claim leaves the queue when its company goes with its only member", async () => {
  await using board = await aBoard();
  const [admin, squatter, owner, other] = await Promise.all([
    board.anAdmin(),
    board.anEmployer(),
    board.anEmployer(),
    board.anEmployer(),
  ]);
  await aClaim(owner, await aPublishedJob(squatter), admin);
  await aClaim(owner, await aPublishedJob(other, { company: "Tessel Labs" }), admin);

  await admin.delete(`/api/admin/users/${squatter.id}`);
  await board.runTasks();
  const queue = await admin.get("/api/admin/claims");
  expect(queue.json).toMatchObject([{ company: { name: "Tessel Labs" } }]);
  expect(queue.headers.get("x-total-count")).toBe("1");
  expect(await board.faults()).toEqual([]);
});
