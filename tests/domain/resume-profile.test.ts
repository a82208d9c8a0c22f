import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tidy } from "#adapters/documents/tidy.ts";
import { filledFrom, unfilled } from "#islands/talent/fill.ts";
import { careerFields } from "#market/talent/career/schema.ts";
import { careerOf } from "#reading/resumes/career.ts";
import { profileFromJsonResume } from "#reading/resumes/parse/json-resume.ts";
import { profileFromText } from "#reading/resumes/parse/text.ts";
import { levelsOf } from "#reading/skills/labels.ts";
import { RESUMES } from "./resumes.fixtures.ts";

const now = new Date("2026-03-15");
const EMPTY = {
  names: [],
  title: null,
  summary: null,
  skills: [],
  yearsOfExperience: null,
  location: null,
  levels: levelsOf({}),
  evidence: {},
  ...careerOf({}),
};
const yearsOf = (...periods) =>
  profileFromText(["Experience", ...periods.map((period) => `Engineer, Fern\t${period}`)].join("\n"), now)
    .yearsOfExperience;

describe("from text", () => {
  test.each(RESUMES)("$about", ({ text, profile: { location, ...facts } }) => {
    const draft = profileFromText(text, now);
    expect(draft).toMatchObject(facts);
    if (location) expect(draft.location).toContain(location);
  });

  test("listed skills come first in the vocabulary's spelling, and levels come with their evidence", () => {
    const draft = profileFromText(
      `Florence Adair\nNLP Engineer\nSummary\nI build named entity recognition with spaCy.
Skills\nTools: pytorch, k8s, Fernscript (expert)\nReferences\nDr Oro, computer vision`,
      now,
    );
    expect(draft.summary).toBe("I build named entity recognition with spaCy.");
    expect(draft.skills.slice(0, 3)).toEqual(["PyTorch", "Kubernetes", "Fernscript"]);
    expect(draft.levels.nlpLevel).toBeGreaterThanOrEqual(7);
    expect(draft.evidence.nlpLevel).toEqual(expect.arrayContaining(["NLP Engineer", "spaCy"]));
    expect(draft).toMatchObject({ levels: { computerVisionLevel: 0 }, location: null, yearsOfExperience: null });
  });

  test.each([
    ["Jan 2020 – Dec 2022", 3],
    ["January, 2020 to November, 2022", 2],
    ["2020-01 — 2022-12", 3],
    ["2018-2021", 3],
    ["2018–21", 3],
    ["03/2021 - Present", 5],
    ["since 2024", 2],
    ["Jan – Dec 2020", 1],
    ["Summer 2020", 0],
    ["2024 – 2030", 2],
    ["2022 – 2019", null],
  ])("%s is %s years", (period, years) => {
    expect(yearsOf(period)).toBe(years);
  });

  test("with no dates, the years are those that the summary states", () => {
    expect(profileFromText("Summary\nAn analyst with 7+ years of industry experience.", now).yearsOfExperience).toBe(7);
  });

  test("overlapping jobs count once", () => {
    const job = fc.tuple(fc.integer({ min: 2000, max: 2018 }), fc.integer({ min: 1, max: 6 }));
    fc.assert(fc.property(fc.array(job, { minLength: 1, maxLength: 6 }), (jobs) => {
      const worked = new Set(jobs.flatMap(([from, length]) => Array.from({ length }, (_, i) => from + i)));
      expect(yearsOf(...jobs.map(([from, length]) => `${from} – ${from + length}`))).toBe(worked.size);
    }));
  });

  test("nothing is made up", () => {
    expect(profileFromText("", now)).toEqual(EMPTY);
    expect(profileFromText("Eggs\nMilk\nTwo loaves of bread", now)).toEqual(EMPTY);
  });
});

describe("from JSON Resume", () => {
  test("every field is filled, from work and not from education", () => {
    const draft = profileFromJsonResume({
      basics: {
        summary: "**Vision** specialist",
        location: { city: "Graz", countryCode: "at", address: "Erlenweg 3" },
      },
      work: [
        { position: "Analyst", startDate: "2018", endDate: "2021-06" },
        { position: "Computer Vision Engineer", startDate: "2021-01-10", highlights: ["Shipped OpenCV pipelines"] },
      ],
      education: [{ startDate: "2010", endDate: "2018" }],
      skills: [{ name: "Things I use", keywords: ["pytorch", "Fernscript"] }, { name: "SQL" }],
    }, now);
    expect(draft).toMatchObject({
      title: "Computer Vision Engineer",
      summary: "Vision specialist",
      yearsOfExperience: 8,
      location: "Graz, Austria",
    });
    expect(draft.skills.slice(0, 3)).toEqual(["PyTorch", "Fernscript", "SQL"]);
    expect(draft.evidence.computerVisionLevel).toContain("OpenCV");
  });

  test("a wrong value costs only itself", () => {
    const json = { basics: { label: "Analyst", summary: {}, location: 4 }, work: [null], skills: ["SQL", null] };
    expect(profileFromJsonResume(json, now)).toEqual({ ...EMPTY, title: "Analyst", skills: ["SQL"] });
  });

  test("any other JSON gives an empty draft", () => {
    fc.assert(fc.property(fc.jsonValue(), (json) => {
      expect(profileFromJsonResume(json, now)).toEqual(EMPTY);
    }));
  });
});

test.each([
  ["Nationality: Irish | Phone: +36 30 123 4567 (Mobile) | Address: Király utca 14, Budapest, Hungary", "Budapest"],
  ["12 rue des Ormes 75018 Paris · 06.12.34.56.78\nNée le 3 mars 1992 à Lyon", "Paris"],
])("the town among %j is %s, and a footer's name is no skill", (contact, town) => {
  const draft = profileFromText(`Bea Tran\n${contact}\nSkills\nSQL, Airflow\nBea Tran | 2`, now);
  expect(draft).toMatchObject({ location: expect.stringContaining(town), skills: ["SQL", "Airflow"] });
});

test.each([
  ["Experience\nML Engineer, Tarnwick, Jul 2021 to Till Date", 5],
  ["Experience\nJune 2022 –\nPresent\nML Engineer, Tarnwick", 4],
  ["Experience\nML Engineer\tMar. 2021 Present", 5],
  [tidy("Experience\nML Engineer\tMar. 2016 \u00ad Mar. 2020"), 4],
  ["Experience\nEngineer, Tarnwick, 2020 - 2024\nAchievements\nShipped it\nAnalyst\nFernlea\n01/2010 - 12/2015", 10],
  ["Experience\nEngineer, Tarnwick, 2020 - 2024\nProjects\nLead Developer\n01/2010 - 12/2015", 4],
])("the years of %j are %i", (resume, years) => {
  expect(profileFromText(resume, new Date("2026-12-01")).yearsOfExperience).toBe(years);
});

test("a label, a patent's number and a footer are no skills", () => {
  const resume = "Skills\nDigital skills\tPython, SQL\nHolds one (US-7654321), too.\n© Some Union, 2020 | Page 1 / 1";
  expect(profileFromText(resume, new Date()).skills.join()).not.toMatch(/Digital|7654321|Union|Page/);
});

test("a second resume replaces what the first suggested, and keeps what was typed", () => {
  const draftOf = (basics, skills) => profileFromJsonResume({ basics, skills }, new Date());
  const own = { title: "Mine", summary: "", skills: ["Go"], assessment: { nlpLevel: "0" } };
  const first = filledFrom(draftOf({ label: "NLP Engineer", summary: "First" }, ["spaCy"]), own);
  const edited = { ...first, title: "Retyped", skills: [...first.skills, "Rust"] };
  expect(filledFrom(draftOf({}, ["SQL"]), unfilled(edited, first, own)))
    .toMatchObject({ title: "Retyped", summary: "", skills: ["Go", "Rust", "SQL"], assessment: { nlpLevel: "0" } });
});

test.each([
  "Experience\nResearch Engineer, Tarnwick, Mar 2021 – Present\n• Cut costs.\nAnalyst, Fernlea, 2018 – 2020",
  "Experience\nTarnwick\nResearch Engineer\n03/2021 - now\n• Cut costs.\nFernlea\nAnalyst\n2018–20",
  "Experience\n01/03/2021–Present\tResearch Engineer\nTarnwick, Kraków (Poland)\n• Cut costs.\n2018–2020\tAnalyst\nFernlea",
  "Experience\nTarnwick, Research Engineer\n• Cut costs.\nAustin, TX\nsince March 2021\nFernlea, Analyst\n2018 to 2020",
])("the positions of %j", (resume) => {
  expect(profileFromText(resume, now).positions).toEqual([
    { title: "Research Engineer", employer: "Tarnwick", start: "2021-03", end: "present", description: "• Cut costs." },
    { title: "Analyst", employer: "Fernlea", start: "2018", end: "2020", description: null },
  ]);
});

test("degrees, papers in three styles, and linked repositories and models", () => {
  const draft = profileFromText(
    `Bea Tran\ngithub.com/btran\nEducation\nSkelmoor University\nPhD, Physics\n2012 – 2016\nPublications
[1] B. Tran and C. Oro. Lazy critics learn faster. In Small Learners, 2022.
[2] Oro, C., & Tran, B. (2021). Sparse lanterns at night. Fern Letters.
[3] B. Tran et al., “Routing without routers,” ICML 2020.
Projects\nhttps://github.com/btran/lantern.git, huggingface.co/btran/fern-7b and huggingface.co/datasets/btran/x.`,
    now,
  );
  expect(draft).toMatchObject({
    education: [{ degree: "PhD, Physics", school: "Skelmoor University", year: 2016 }],
    papers: [
      { title: "Lazy critics learn faster", authors: "B. Tran and C. Oro", venue: "Small Learners", year: 2022 },
      { title: "Sparse lanterns at night", venue: "Fern Letters", year: 2021 },
      { title: "Routing without routers", venue: "ICML", year: 2020 },
    ],
    repositories: [{ name: "btran/lantern" }],
    models: [{ url: "https://huggingface.co/btran/fern-7b" }],
  });
});

test("whatever a resume's lists hold, the form takes them", () => {
  const value = fc.oneof(
    fc.string(),
    fc.constantFrom("2020", "2019-03-01", "now", "https://github.com/a/b", "x".repeat(600)),
  );
  const fields = ["name", "position", "startDate", "endDate", "url", "releaseDate", "institution", "description"];
  const list = fc.array(fc.dictionary(fc.constantFrom(...fields), value), { maxLength: 4 });
  fc.assert(fc.property(fc.record({ work: list, education: list, publications: list, projects: list }), (json) => {
    for (const [name, entries] of Object.entries(careerOf(profileFromJsonResume(json, now)))) {
      expect(careerFields[name].safeParse(entries).error).toBeUndefined();
    }
  }));
});

test("levels follow what the prose says was done", () => {
  const draftOf = (role, deed) => profileFromText(`Experience\n${role}, Tarnwick, 2021 - 2025\n• ${deed}`, now);
  const { levels, evidence } = draftOf("Senior Engineer", "Led RLHF on a 70B model.");
  expect(levels).toMatchObject({ finetuningLevel: 8, nlpLevel: 7, deepLearningLevel: 7, computerVisionLevel: 0 });
  expect(evidence.nlpLevel).toEqual(["“Led RLHF on a 70B model”"]);
  expect(draftOf("Engineer", "Led fine-tuning of object detection models.").levels.nlpLevel).toBe(0);
  expect(draftOf("Engineer", "Led a reading group on RLHF.").levels.finetuningLevel).toBeLessThan(4);
  expect(draftOf("Product Manager", "Led the launch of RLHF.").levels.finetuningLevel).toBeLessThan(5);
});

test("papers in the field raise research and machine learning, and their venues are no skills", () => {
  const draftOf = (...venues) =>
    profileFromText(
      ["Publications", ...venues.map((at, n) => `• A. Quill, B. Oro. Lazy critics of kind ${n}. ${at}, 2024`)].join(
        "\n",
      ),
      now,
    );
  const { levels, evidence, skills } = draftOf("NeurIPS", "ICML", "Findings of ACL", "Journal of Pottery");
  expect(levels).toMatchObject({ aiResearchLevel: 7, mlSkillLevel: 6 });
  expect([evidence.aiResearchLevel[0], skills]).toEqual(["3 papers in the field", []]);
  expect(draftOf("Journal of Pottery").levels).toEqual(levelsOf({}));
  const built = profileFromText("Experience\nEngineer, Tarnwick, 2021 - 2025\n• Led deep learning for kilns.", now);
  expect(built.levels).toMatchObject({ deepLearningLevel: 7, mlSkillLevel: 7 });
});

test("spoken languages and the tail of a sentence are no skills", () => {
  const resume = "Skills\nPlatforms, SQL, English, Fernscript\nLed teams across four sites, promoting open debate.";
  expect(profileFromText(resume, now).skills).toEqual(["SQL", "Fernscript"]);
});

test("a second resume replaces the first one's positions, and keeps those that were typed or mended", () => {
  const draftOf = (...roles) => profileFromJsonResume({ work: roles.map((position) => ({ position })) }, now);
  const own = { positions: [{ title: "Mine" }, { title: "" }] };
  const first = filledFrom(draftOf("Mine", "Kept", "Dropped"), own);
  const edited = { positions: first.positions.with(1, { title: "Kept", employer: "Fernlea" }) };
  expect(filledFrom(draftOf("Second"), unfilled(edited, first, own)).positions.map(({ title }) => title))
    .toEqual(["Mine", "Kept", "Second"]);
});
