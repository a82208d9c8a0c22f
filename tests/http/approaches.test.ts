import { expect, test } from "vitest";
import { aBoard } from "#tests/support/board.ts";
import { anApplication } from "#tests/support/applications.ts";
import { succeeded } from "#tests/support/client.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";
import { contacts, GREETING, replies } from "#tests/support/messaging.ts";
import { aProfile } from "#tests/support/talent.ts";

const paying = (salaryMax, more = {}) => ({ roleTitle: "Staff Engineer", salaryMax, salaryCurrency: "USD", ...more });

async function aCandidateWith(board, terms) {
  const candidate = await board.aCandidate();
  succeeded(await candidate.put("/api/my-terms", terms));
  return { candidate, profile: await aProfile(candidate, { isBlinded: true }) };
}

const setAside = async (candidate) => (await candidate.get("/api/conversations?folder=set-aside")).json.length;
const opened = async (person, { conversationId }) => (await person.get(`/api/conversations/${conversationId}`)).json;
const unread = async (person) => (await person.get("/api/badges")).json.unreadMessages;

test("an approach below the floor arrives in silence, and its sender sees what they would of one above it", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  const seen = [];
  for (const [payFloor, isMissed] of [[100_000, false], [200_000, true]]) {
    const { candidate, profile } = await aCandidateWith(board, { payFloor });
    const first = await contacts(employer, profile, paying(150_000));
    await replies(employer, first, "Any thoughts?");
    board.clock.advance({ minutes: 11 });
    const mails = (await board.mail(candidate)).filter(({ subject }) => subject.includes("message"));
    expect([await unread(candidate), mails.length, await setAside(candidate)]).toEqual(
      isMissed ? [0, 0, 1] : [2, 1, 0],
    );
    expect((await candidate.get("/api/conversations")).json).toHaveLength(isMissed ? 0 : 1);

    const page = await candidate.get(`/messages?conversation=${first.conversationId}`);
    expect(page.text.includes("The pay is below your floor")).toBe(isMissed);
    succeeded(await candidate.patch(`/api/messages/${first.id}/read`));
    const before = await opened(employer, first);
    succeeded(await candidate.post(`/api/conversations/${first.conversationId}/answer`, { answer: "declined" }));
    const all = [
      first,
      before,
      await opened(employer, first),
      (await employer.get(`/api/talent-profiles/${profile.id}`)).json,
    ];
    seen.push(JSON.stringify(all, (key, value) => /^id$|Id$|At$/.test(key) ? undefined : value));
    expect(before.messages.map(({ isRead }) => isRead)).toEqual([false, false]);
  }
  expect(seen[0]).toBe(seen[1]);
  expect(await board.faults()).toEqual([]);
});

test("pay is compared by the year in the floor's currency, and needs only against what a role states", async () => {
  await using board = await aBoard();
  const terms = {
    payFloor: "10k",
    payCurrency: "EUR",
    payPeriod: "month",
    workplaces: ["remote"],
    types: ["full-time"],
  };
  const { candidate, profile } = await aCandidateWith(board, { ...terms, needsSponsorship: true });
  const employer = await board.anEmployer();
  for (
    const [role, misses] of [
      [{}, ["no-pay"]],
      [paying(130_000), ["pay"]],
      [paying(140_000, { salaryMin: 90_000 }), []],
      [paying(120_000, { salaryCurrency: "eur" }), []],
      [paying(70, { salaryPeriod: "hour" }), []],
      [paying(1e9, { salaryCurrency: "MNT" }), ["currency"]],
      [paying(2e5, { workplace: "onsite", type: "contract", visaSponsorship: "no" }), ["workplace", "type", "visa"]],
    ]
  ) expect((await opened(candidate, await contacts(employer, profile, role))).approach.misses).toEqual(misses);

  const refused = await employer.post(`/api/talent-profiles/${profile.id}/contact`, { ...GREETING, salaryMin: 5 });
  expect(Object.keys(refused.json.errors)).toEqual(["salaryCurrency"]);
  await candidate.submit("/talent-profile/terms", { payFloor: "" });
  expect((await candidate.get("/api/my-terms")).json).toMatchObject({ payFloor: null, workplaces: [], types: [] });
});

test("a better offer, looser terms or an application bring a conversation back, and an answer can be changed", async () => {
  await using board = await aBoard();
  const [employer, other, third] = await Promise.all([board.anEmployer(), board.anEmployer(), board.anEmployer()]);
  const candidate = await board.aCandidate();
  const profile = await aProfile(candidate);
  await candidate.put("/api/my-terms", { payFloor: 150_000 });
  const low = await contacts(employer, profile, paying(100_000));
  succeeded(await other.post("/api/messages", { toUserId: candidate.id, ...GREETING }));
  const job = await aPublishedJob(third, { salaryMin: 50_000, salaryMax: 60_000 });
  succeeded(await third.post(`/api/jobs/${job.id}/invitations`, { profileId: profile.id }));
  expect([await setAside(candidate), await unread(candidate)]).toEqual([3, 0]);

  await candidate.put("/api/my-terms", { needsStatedPay: false });
  expect(await setAside(candidate)).toBe(2);
  const application = await anApplication(candidate, job);
  succeeded(await third.post(`/api/applications/${application.id}/contact`, GREETING));
  const high = await contacts(employer, profile, paying(180_000));
  expect([await setAside(candidate), await unread(candidate)]).toEqual([0, 2]);

  const answer = (answer, { id }) =>
    candidate.post(`/api/conversations/${low.conversationId}/answer`, { answer, messageId: id });
  expect((await answer("interested", low)).status).toBe(409);
  for (const _ of [1, 2]) succeeded(await answer("declined", high));
  await replies(employer, low, "Are you sure?");
  expect([await setAside(candidate), await unread(candidate), await unread(employer)]).toEqual([1, 1, 1]);
  succeeded(await answer("interested", high));
  await replies(employer, low, "Good!");
  expect([await setAside(candidate), await unread(candidate), await unread(employer)]).toEqual([0, 2, 2]);
  expect(await board.faults()).toEqual([]);
});

test("an invitation shows its job and the domain that the company has proved", async () => {
  await using board = await aBoard();
  const [member, stranger] = [await board.anEmployer({ email: "kari@halden.example" }), await board.anEmployer()];
  const job = await aPublishedJob(await board.verifies(member), { salaryMin: 90_000 });
  const { candidate, profile } = await aCandidateWith(board, { needsVerifiedCompany: true });
  succeeded(await member.post(`/api/jobs/${job.id}/invitations`, { profileId: profile.id }));
  expect((await candidate.get("/api/messages")).json[0].offer).toMatchObject({
    company: { name: "Halden Systems", verifiedDomain: "halden.example" },
    roleTitle: job.title,
    salaryMin: 90_000,
  });
  expect((await opened(candidate, await contacts(stranger, profile))).approach.misses).toEqual(["company"]);
  expect([await setAside(candidate), await unread(candidate)]).toEqual([1, 1]);
});

test("a company's visa policy stands for an approach that does not say", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer({ email: "kari@halden.example" });
  const job = await aPublishedJob(await board.verifies(employer));
  succeeded(await employer.put(`/api/companies/${job.companySlug}`, { visaPolicy: "no" }));
  await board.runTasks();
  const { candidate, profile } = await aCandidateWith(board, { needsSponsorship: true });
  succeeded(await employer.post(`/api/jobs/${job.id}/invitations`, { profileId: profile.id }));
  expect([await setAside(candidate), await unread(candidate)]).toEqual([1, 0]);
  const missesOf = async (role) => (await opened(candidate, await contacts(employer, profile, role))).approach.misses;
  expect(await missesOf(paying(150_000))).toEqual(["visa"]);
  expect(await missesOf(paying(150_000, { visaSponsorship: "yes" }))).toEqual([]);
});
