import { describe, expect, test } from "vitest";
import { anApplication } from "#tests/support/applications.ts";
import { aBoard } from "#tests/support/board.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";
import { aProfile, editsProfile } from "#tests/support/talent.ts";

const LINGUIST = {
  title: "Language Engineer",
  skills: ["Python", "spaCy", "Hugging Face"],
  assessment: { nlpLevel: 8 },
};
const NLP_JOB = { title: "Text Engineer", skills: ["Python", "spaCy", "Hugging Face"], nlpLevel: 7 };
const VISION_JOB = { title: "Camera Engineer", skills: ["Python", "OpenCV"], computerVisionLevel: 8 };

describe("for a candidate", () => {
  test("jobs come best first, each with its reasons and gaps", async () => {
    await using board = await aBoard();
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    await aPublishedJob(employer, NLP_JOB);
    await aPublishedJob(employer, { ...NLP_JOB, title: "Underpaid", salaryMin: 50_000, salaryMax: 70_000 });
    await aPublishedJob(employer, VISION_JOB);
    expect((await candidate.get("/jobs?tab=for-you")).text).toContain("Tell us what you do");
    await aProfile(candidate, { ...LINGUIST, desiredSalaryMin: 100_000 });

    const { json } = await candidate.get("/api/matches/jobs");
    expect(json.map(({ title }) => title)).toEqual(["Text Engineer", "Underpaid", "Camera Engineer"]);
    expect(json[2].match.score).toBeLessThan(35);
    expect(json[0].match).toMatchObject({ reasons: expect.arrayContaining(["NLP 8, they ask 7"]), gaps: [] });
    expect(json[1].match.gaps).toEqual(["pays below your minimum"]);
    expect((await candidate.get("/jobs?tab=for-you")).text).toMatch(/Text Engineer<[^]*Strong match[^]*Underpaid</);
    expect((await candidate.get(`/jobs/${json[0].id}`)).text).toContain("Your match");
  });

  test("a specialist is found by their own words, in the part of a posting that is about the work", async () => {
    await using board = await aBoard();
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    const work = "You will build voice agents on our speech recognition. The voice agents answer the phone.";
    const job = await aPublishedJob(employer, { title: "Engineer", description: work });
    await aPublishedJob(employer, {
      title: "Clerk",
      description: `## About us\n\n${work}\n\n## Responsibilities\n\nFile.`,
    });
    await aPublishedJob(employer, VISION_JOB);
    const summary = "I build speech recognition for voice agents.";
    await aProfile(candidate, { title: "Senior Engineer", summary, skills: ["Voice agents"] });

    const { json } = await candidate.get("/api/matches/jobs");
    expect(json.map(({ title }) => title)).toEqual(["Engineer"]);
    expect(json[0].match.reasons[0]).toMatch(/^you both mention (?=.*speech recognition)(?=.*voice)/i);
    expect((await candidate.get(job.path)).text).toContain(`match · ${json[0].match.score}`);
    expect((await employer.get(`/api/jobs/${job.id}/matches`)).json[0].match.reasons[0]).toMatch(/speech recognition/i);
  });

  test("visas, places, pay and kinds of work say whether a job can be taken, and employers learn none of it", async () => {
    await using board = await aBoard();
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    const post = (title, details) => aPublishedJob(employer, { ...NLP_JOB, title, ...details });
    const refusing = await post("Refuses", { location: "Palo Alto, CA", visaSponsorship: "no" });
    const silent = await post("Silent", { location: "Palo Alto, CA", salaryMax: 95_000, salaryCurrency: "GBP" });
    await post("Namesake", { location: "Cambridge, MA", visaSponsorship: "yes" });
    await post("Bare", { location: "Remote", workplace: "remote" });
    await post("Worldwide", { location: "Remote (worldwide)", workplace: "remote", visaSponsorship: "no" });
    const points = async () =>
      Object.fromEntries((await candidate.get("/api/matches/jobs")).json.map(({ title, match }) => [title, match]));

    await aProfile(candidate, { ...LINGUIST, preferredLocation: "Cambridge, UK", workCountries: "GB" });
    let seen = await points();
    expect(seen.Namesake.reasons.join()).not.toContain("location");
    expect(seen.Bare.gaps).toEqual(["remote, but the company's other jobs are all in United States"]);
    expect(seen.Worldwide.gaps).toEqual([]);

    const unasked = seen.Silent.score;
    await editsProfile(candidate, { needsSponsorship: true });
    seen = await points();
    expect(seen.Silent.gaps).toEqual(["outside your countries", "does not say whether it sponsors visas"]);
    expect(seen.Silent.score).toBeGreaterThan(2 * unasked);

    await editsProfile(candidate, {
      needsSponsorship: false,
      preferredLocation: "Bay Area",
      desiredSalaryMin: 100_000,
    });
    const suggested = async () =>
      (await employer.get(`/api/jobs/${refusing.id}/matches`)).json.map(({ match }) => match);
    const before = await suggested();
    await editsProfile(candidate, { needsSponsorship: true, wouldMoveTo: "US", wantedCategories: ["research"] });
    expect(await suggested()).toEqual(before);
    expect((await employer.get(`/api/jobs/${refusing.id}/matches`)).text).not.toMatch(
      /needsSponsorship|wouldMoveTo|wanted/,
    );
    seen = await points();
    expect(Object.keys(seen).sort()).toEqual(["Bare", "Namesake", "Silent", "Worldwide"]);
    expect(seen.Silent.gaps).toEqual(["not in a category that you want", "does not say whether it sponsors visas"]);
    expect(seen.Silent.reasons).toEqual(
      expect.arrayContaining(["pay reaches your minimum", "in or near your preferred location"]),
    );

    const states = async (visaPolicy) => {
      expect((await employer.put(`/api/companies/${silent.companySlug}`, { visaPolicy })).status).toBe(200);
      await board.runTasks();
    };
    await states("no");
    await post("Later", { location: "Austin, TX" });
    expect(Object.keys(await points()).sort()).toEqual(["Namesake", "Worldwide"]);
    await states("yes");
    expect((await points()).Silent.reasons).toContain("sponsors visas");
    expect((await candidate.get("/api/jobs?visa=yes")).json).toHaveLength(4);
    expect((await candidate.get(silent.path)).text).toContain("Yes (company policy)");
    await states("unknown");
    expect((await candidate.get("/api/jobs?visa=yes")).json).toHaveLength(1);
  });

  test("a saved job lifts those like it, and a job with one's own title is no weak match", async () => {
    await using board = await aBoard();
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    const post = (title, skills) => aPublishedJob(employer, { title, skills: ["SQL", ...skills] });
    const [first, second] = [["Kafka", "Flink"], ["Tableau", "Looker"]];
    const saved = await post("Clerk", first);
    await post("Senior Data Scientist", first);
    await post("Senior Data Scientist", second);
    await aProfile(candidate, { title: "Senior Data Scientist", skills: ["SQL"] });
    const best = async () => (await candidate.get("/api/matches/jobs")).json[0];

    expect((await best()).skills).toContain("Tableau");
    expect((await best()).match.score).toBeGreaterThanOrEqual(50);
    await candidate.post(`/api/saved-jobs/${saved.id}`);
    expect((await best()).skills).toContain("Kafka");
    expect((await best()).match.reasons).toContain("like a job that you saved or applied for");
  });

  test("a duty beats an item of a list, a copy stands once, and remote among the places is remote", async () => {
    await using board = await aBoard();
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    const post = (title, description, location = "Boston, MA") =>
      aPublishedJob(employer, { title, description, location, workplace: "hybrid" });
    await post("Doer", "Build our speech recognition.");
    await post("Doer", "Build our speech recognition.");
    await post("Lister", "Any of speech recognition, chess, knots, maps, tides, bees.");
    await post("Chooser", "Build our speech recognition.", "Boston, MA; Remote (US)");
    await aProfile(candidate, { title: "Engineer", skills: ["Speech Recognition"], preferredLocation: "Austin, TX" });
    const { json } = await candidate.get("/api/matches/jobs");
    expect(json.map(({ title, match }) => [title, match.gaps.includes("not in your preferred location")]))
      .toEqual([["Chooser", false], ["Doer", true], ["Lister", true]]);
  });

  test("the skill that would open the most jobs is named", async () => {
    await using board = await aBoard();
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    for (const title of ["Kafka Engineer", "Kafka Developer", "Terraform Engineer"]) {
      await aPublishedJob(employer, {
        title,
        skills: ["Python", "spaCy"],
        description: "Keep our systems running.",
        requiredYearsOfExperience: 8,
      });
    }
    await aProfile(candidate, LINGUIST);
    expect((await candidate.get("/api/job-search?tab=for-you")).json.advice.skillsToAdd).toEqual([{
      skill: "Kafka",
      jobs: 2,
    }, { skill: "Terraform", jobs: 1 }]);
  });

  test("levels are inferred, and marked so, only where the employer set none", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const inferred = await aPublishedJob(employer, { title: "Computer Vision Engineer" });

    expect(inferred).toMatchObject({ computerVisionLevel: 0, inferredLevels: { computerVisionLevel: 7 } });
    expect((await board.aVisitor().get(`/jobs/${inferred.id}`)).text).toContain("Inferred from the job");
    expect((await aPublishedJob(employer, VISION_JOB)).inferredLevels).toBeNull();
  });

  test("someone who has the side-by-side chart is not shown the job's levels again", async () => {
    await using board = await aBoard();
    const candidate = await board.aCandidate();
    const { id } = await aPublishedJob(await board.anEmployer(), { title: "Computer Vision Engineer" });
    expect((await candidate.get(`/jobs/${id}`)).text).toContain("AI skill levels asked for");

    await aProfile(candidate, LINGUIST);
    const { text } = await candidate.get(`/jobs/${id}`);
    expect(text).toContain("The job (inferred)");
    expect(text).not.toContain("AI skill levels asked for");
  });

  test("strong new matches are mailed only on request, each once, and at most once a day", async () => {
    await using board = await aBoard();
    const [employer, keen, quiet] = [await board.anEmployer(), await board.aCandidate(), await board.aCandidate()];
    for (const candidate of [keen, quiet]) await aProfile(candidate, LINGUIST);
    await keen.put("/api/users/preferences", { mail: { newMatches: true } });
    const mailed = async (person) =>
      (await board.mail(person)).filter(({ subject }) => subject.includes("your profile")).map(({ text }) => text);

    await aPublishedJob(employer, { ...NLP_JOB, title: "First" });
    await aPublishedJob(employer, VISION_JOB);
    expect(await mailed(keen)).toEqual([expect.stringContaining("First at")]);
    board.clock.advance({ hours: 2 });
    await aPublishedJob(employer, { ...NLP_JOB, title: "Second" });
    expect(await mailed(keen)).toHaveLength(1);

    board.clock.advance({ hours: 22 });
    expect((await mailed(keen))[1]).toContain("Second at");
    expect((await mailed(keen)).join().match(/First at|Camera/g)).toEqual(["First at"]);
    expect(await mailed(quiet)).toEqual([]);
  });
});

describe("for an employer", () => {
  test("suggestions keep blinding, and leave out the hidden, the unavailable and those who block", async () => {
    await using board = await aBoard();
    const employer = await board.anEmployer();
    const job = await aPublishedJob(employer, NLP_JOB);
    const blinded = await board.aCandidate({ name: "Wren Quillfeather" });
    const { id } = await aProfile(blinded, {
      ...LINGUIST,
      isBlinded: true,
      skills: [...LINGUIST.skills, "Quillfeather"],
    });
    for (const details of [{ isHidden: true }, { isAvailable: false }, { blockedDomains: ["halden.example"] }]) {
      await aProfile(await board.aCandidate(), { ...LINGUIST, ...details });
    }

    const { json, text } = await employer.get(`/api/jobs/${job.id}/matches`);
    expect(json).toMatchObject([{ id, user: null, match: { reasons: expect.arrayContaining(["NLP 8, you ask 7"]) } }]);
    for (const seen of [text, (await employer.get(`/jobs/${job.id}/matches`)).text]) {
      expect(seen).not.toMatch(new RegExp(`quillfeather|${blinded.id}`, "i"));
    }
  });

  test("an invitation is one message with the job's link, however often it is clicked", async () => {
    await using board = await aBoard();
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    const job = await aPublishedJob(employer, NLP_JOB);
    const { id: profileId } = await aProfile(candidate, { ...LINGUIST, isBlinded: true });
    const invite = async () => (await employer.post(`/api/jobs/${job.id}/invitations`, { profileId })).status;

    expect((await Promise.all([invite(), invite()])).sort()).toEqual([200, 409]);
    expect((await candidate.get("/api/messages")).json).toMatchObject([{
      message: expect.stringContaining(job.path),
    }]);
    expect((await employer.get(`/api/jobs/${job.id}/matches`)).json[0].isInvited).toBe(true);

    const { id } = await anApplication(candidate, job);
    expect((await employer.get(`/jobs/${job.id}/matches`)).text).toContain(`/applications?open=${id}`);
  });

  test("an invitation to a second job goes on in the same conversation", async () => {
    await using board = await aBoard({ env: { RATE_LIMITS: "on" } });
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    const { id: profileId } = await aProfile(candidate, LINGUIST);

    for (const title of ["NLP Engineer", "Speech Engineer"]) {
      const job = await aPublishedJob(employer, { ...NLP_JOB, title });
      expect((await employer.post(`/api/jobs/${job.id}/invitations`, { profileId })).status).toBe(200);
    }

    const [second, first] = (await candidate.get("/api/messages")).json;
    expect(second).toMatchObject({
      subject: "Invitation to apply: Speech Engineer",
      conversationId: first.conversationId,
    });
  });
});

test("golang finds the jobs and people that mean the language by Go", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  await aPublishedJob(employer, { title: "Backend Engineer", description: "Our services are written in Go." });
  await aPublishedJob(employer, { title: "Eager Engineer", description: "Go the extra mile for our users." });
  await aProfile(await board.aCandidate(), { title: "Gopher", skills: ["Go"] });

  const titlesAt = async (path) => (await employer.get(path)).json.map(({ title }) => title);
  expect(await titlesAt("/api/jobs?search=golang")).toEqual(["Backend Engineer"]);
  expect(await titlesAt("/api/talent-profiles?search=golang")).toEqual(["Gopher"]);
});

test("salaries are quartiles of one currency, with nothing for fewer than five jobs", async () => {
  await using board = await aBoard();
  const employer = await board.anEmployer();
  for (const salaryMin of [100_000, 110_000, 120_000, 130_000]) {
    await aPublishedJob(employer, { salaryMin, skills: ["JAX"] });
  }
  await aPublishedJob(employer, { salaryMin: 900_000, salaryCurrency: "EUR" });
  expect((await employer.get("/salaries")).text).toContain("Not enough salaries yet");
  expect((await employer.get("/api/salaries/going-range?level=senior")).json).toBeNull();

  await aPublishedJob(employer, { salaryMin: 90, salaryMax: 110, salaryPeriod: "hour" });
  await aPublishedJob(employer, { salaryMin: 40_000, skills: ["jax"], level: "entry" });
  const senior = { jobs: 5, lower: 110_000, median: 120_000, upper: 130_000 };
  expect((await employer.get("/api/salaries")).json).toMatchObject({
    currencies: ["USD"],
    overall: { jobs: 6, lower: 102_500, median: 115_000, upper: 127_500 },
    byLevel: [{ label: "Senior", ...senior }],
    bySkill: [{ label: "JAX", jobs: 5, median: 110_000 }],
  });
  expect((await employer.get("/api/salaries/going-range?level=senior&skills=JAX")).json).toMatchObject({
    ...senior,
    basis: "at this level",
  });
});
