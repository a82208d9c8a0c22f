import { expect, test } from "vitest";
import { waitingDraftOf } from "#dealings/visitor-resumes/carry.ts";
import { aBoard } from "#tests/support/board.ts";
import { PASSWORD } from "#tests/support/client.ts";
import { aPdf } from "#tests/support/documents.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";
import { plainDocuments } from "#tests/support/resumes.ts";
import { aProfile } from "#tests/support/talent.ts";

const LINES = [
  "Ilse Qzjxv",
  "Speech Engineer",
  "Summary",
  "I train speech recognition models.",
  "Skills",
  "PyTorch, Kaldi",
];
const aResume = () => ({ resume: new File([aPdf(LINES)], "cv.pdf") });

test("a visitor sees the best jobs for a resume, of which nothing is stored until they sign up", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  await aPublishedJob(employer, { title: "Accountant", description: "Bookkeeping and accounts payable." });
  await aPublishedJob(employer, { title: "Speech Scientist", description: "Speech recognition in PyTorch and Kaldi." });
  const ilse = board.aVisitor();
  expect((await ilse.get("/")).text).toContain('action="/resume-matches"');
  const [best] = (await ilse.submit("/api/resume-matches", aResume())).json;
  expect([best.title, best.match.reasons.join()]).toEqual(["Speech Scientist", expect.stringMatching(/speech/i)]);
  const work = JSON.stringify({ work: [{ position: "Clerk", summary: "I do our bookkeeping and accounts payable." }] });
  const byWork = await ilse.submit("/api/resume-matches", { resume: new File([work], "cv.json") });
  expect(byWork.json.map(({ title }) => title)).toEqual(["Accountant"]);
  const page = await ilse.submit("/resume-matches", aResume());
  expect(page.text).toContain("Speech Scientist");
  for await (const { value } of board.services.store.kv.list({ prefix: [] })) {
    if (value instanceof Uint8Array) expect(new TextDecoder().decode(value)).not.toContain("I train");
  }
  expect(await Array.fromAsync(board.services.files.list())).toEqual([]);

  const carriedBy = ({ text }) =>
    Object.fromEntries([...text.matchAll(/name="(carried\.\w+)" value="([^"]*)"/g)].map((found) => found.slice(1)));
  const form = await ilse.submit("/resume-matches/join", carriedBy(page));
  const account = { username: "ilse", email: "ilse@example.org", password: PASSWORD, role: "user" };
  const refused = await ilse.submit("/signup", { ...account, ...carriedBy(form) });
  const welcome = await ilse.submit("/signup", { ...account, termsAccepted: "true", ...carriedBy(refused) });
  expect([refused.status, welcome.location]).toEqual([400, "/talent-profile"]);
  expect((await ilse.get("/talent-profile")).text).toMatch(/file itself was not kept.*I train speech .+<\/textarea>/s);
  const again = board.aVisitor();
  const other = { username: "ilse2", email: "ilse2@example.org", termsAccepted: "true" };
  await again.submit("/signup", { ...account, ...other, ...carriedBy(refused) });
  await again.logsIn(other.email);
  expect(await waitingDraftOf(board.services, again.id)).toBeDefined();
  await aProfile(again);
  expect(await waitingDraftOf(board.services, again.id)).toBeUndefined();

  board.clock.advance({ days: 8 });
  expect((await (await ilse.logsIn(account.email)).get("/talent-profile")).text).not.toContain("I train");
});

test("a resume's reasons and gaps speak of the resume, and of no profile or preference", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  const post = (location, details) =>
    aPublishedJob(employer, { title: "Speech Engineer", skills: ["Kaldi", "Rust"], location, ...details });
  await post("Oslo, Norway");
  await post("Bergen, Norway", { title: "Speech Analyst", computerVisionLevel: 8 });
  await post("Remote (US)", { title: "Kaldi Engineer", workplace: "remote" });
  const basics = { label: "Speech Engineer", location: { city: "Oslo", countryCode: "NO" } };
  const resume = new File([JSON.stringify({ basics, skills: [{ name: "Kaldi" }] })], "cv.json");
  const { json } = await board.aVisitor().submit("/api/resume-matches", { resume });
  const points = json.flatMap(({ match }) => [...match.reasons, ...match.gaps]);
  expect(points).toEqual(expect.arrayContaining([
    "in or near the location on your resume",
    "not near the location on your resume",
    "not open to the country on your resume",
    "not on your resume: Rust",
  ]));
  expect(points.join()).not.toMatch(/profile|preferred|rated|your (countries|title)/);
});

test("a flood of visitors is turned away, and keeps no user waiting", async () => {
  const gate = Promise.withResolvers();
  const visitorDocuments = {
    ...plainDocuments,
    run: (...order) => gate.promise.then(() => plainDocuments.run(...order)),
  };
  await using board = await aBoard({ documents: plainDocuments, visitorDocuments });
  const json = { resume: new File([JSON.stringify({ basics: { label: "Speech Engineer" } })], "cv.json") };
  const drop = (form = json) => board.aVisitor().submit("/api/resume-matches", form);
  const flood = Array.from({ length: 9 }, () => drop());
  expect((await Promise.race(flood)).json.message).toContain("Many resumes");
  expect((await (await board.aCandidate()).submit("/api/talent-profile/draft", json)).status).toBe(200);
  gate.resolve();
  await Promise.all(flood);

  expect((await drop({ resume: new File([new Uint8Array(5.5 * 2 ** 20)], "big.pdf") })).status).toBe(413);
  expect((await drop({ resume: new File(["hello"], "cv.txt") })).json.errors.resume).toContain("Invalid file type");
  expect([(await drop()).status, (await drop()).status]).toEqual([200, 429]);
});

test("a remote role that is listed in many towns stands once", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  const role = { title: "Speech Scientist", workplace: "remote", description: "Speech recognition in Kaldi." };
  for (const location of ["Oslo, Norway", "Lyon, France"]) await aPublishedJob(employer, { ...role, location });
  const { json } = await board.aVisitor().submit("/api/resume-matches", aResume());
  expect(json.map(({ title }) => title)).toEqual(["Speech Scientist"]);
});
