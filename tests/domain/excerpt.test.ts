import { crc32 } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { excerptAboutTheWork } from "#reading/sections/excerpt.ts";

/** Makes a posting too long to be shown from its start. */
const ABOUT = `\nAbout us\n${"Korbwerk weaves baskets for the whole of Europe. ".repeat(14)}`;
const DUTY = "Train the models that grade our baskets";
const LEGAL = "Korbwerk is an Equal Opportunity employer. All qualified applicants will be considered.";

const NOT_THE_WORK = [
  "Apply today and become a Weaver!",
  "Own your career at a place that cares about it.",
  "Work from home on most afternoons of the week.",
  "Work Schedule - Tuesday to Friday, from nine until five",
  "Work well with others and on your own",
  "Korbwerk's mission is to put a basket in every home.",
  "Our bold goal is to halve the cost of wicker.",
  "Working side by side, we make friends for life.",
  "Building good baskets is key to all that follows.",
  "Lead Data Scientist (Grade 7)",
  "The law keeps us from hiring people with certain criminal histories.",
];

test.each(NOT_THE_WORK)("%j does not open an excerpt", (line) => {
  expect(excerptAboutTheWork(`${line}\n${DUTY}${ABOUT}`)).toBe(DUTY);
});

test.each([
  [`DUTIES: ${DUTY}`, DUTY],
  [`Model Development: ${DUTY}`, DUTY],
  [`What you will do - ${DUTY}. - Ship them to our forty depots.`, `${DUTY}. Ship them to our forty depots.`],
  [
    "Build these: a grader, a sorter and a packer for each of our depots",
    "Build these: a grader, a sorter and a packer for each of our depots",
  ],
  [
    "train the models that grade baskets;\nship them to our forty depots",
    "Train the models that grade baskets · Ship them to our forty depots",
  ],
  ["As a Scientist at Korbwerk, you will also train our graders.", "You will train our graders."],
  ["Reporting directly to the founder, this role will train our graders.", "This role will train our graders."],
  ["Under the guidance of a weaver, you will train our graders.", "You will train our graders."],
  ["They have raised millions and in this role you will train our graders.", "You will train our graders."],
  ["Is responsible for our graders , sorters and packers.", "Responsible for our graders, sorters and packers."],
  ["Additionally, this role will train our graders.", "This role will train our graders."],
  [`${DUTY} and the robots that pack\nthem for the post.`, `${DUTY} and the robots that pack them for the post.`],
  [`${DUTY}\nPacking & Shipping Operations\nWe love what we do here, every day.\n${LEGAL}`, DUTY],
])("%j is tidied", (text, excerpt) => {
  expect(excerptAboutTheWork(text + ABOUT)).toBe(excerpt);
});

test.each([
  "The Depot Coordinator will assist the packers with their orders.",
  "Your responsibilities include grading baskets and their handles.",
  "The Depot Analyst plays a key role in managing our orders.",
  "Gather the depots' figures into one weekly report.",
  "Korbwerk is in search of a weaver to design its next basket.",
])("%j is preferred to demands", (work) => {
  expect(excerptAboutTheWork(`${work}\nRequirements\nExperience with ranking models${ABOUT}`)).toBe(work);
});

test("a posting of demands alone gives those that tell it from others", () => {
  const demands = [
    "Excellent communication skills",
    "8+ years of experience as a Data Scientist",
    "Knowledge of wicker and its grades",
  ];
  expect(excerptAboutTheWork(`Requirements\n${demands.join("\n")}${ABOUT}`)).toBe(demands[2]);
});

test("the duties come before the employer's search for someone to do them", () => {
  const search = "We are looking for a talented scientist to help us grow.";
  expect(excerptAboutTheWork(`The role\n${search}\nResponsibilities\n${DUTY}${ABOUT}`)).toBe(DUTY);
  expect(excerptAboutTheWork(`The role\n${search}${ABOUT}`)).toBe(search);
});

test("a stored checksum is of the sentence as posted, and what follows it must be fit to open", () => {
  const repeated = "Our promise: you will help the world carry more.";
  const text = `${repeated}\nThat has been so for a hundred years.\n${DUTY}`;
  expect(excerptAboutTheWork(text, [crc32(repeated)])).toBe(DUTY);
});

test.each([
  [LEGAL, ""],
  [`Basket Scientist\nWicker, willow and Python\n${LEGAL}`, "Wicker, willow and Python"],
  ["**Company:** Korbwerk\n**Salary:** 5000\n\nRobots that *see*.", "Robots that see."],
  ["Remote sensing for citizen science.", "Remote sensing for citizen science."],
  ["Du trainierst unsere Modelle.", "Du trainierst unsere Modelle."],
  ["iOS and watchOS, mostly.", "iOS and watchOS, mostly."],
])("a text that names no task gives its opening without notices: %j", (text, excerpt) => {
  expect(excerptAboutTheWork(text)).toBe(excerpt);
});

test("a duty opens the excerpt, whatever else stands around it", () => {
  const others = fc.array(fc.constantFrom(...NOT_THE_WORK, LEGAL, "Job Description", ""), { maxLength: 8 });
  fc.assert(
    fc.property(others, others, (before, after) => {
      expect(excerptAboutTheWork([...before, DUTY, ...after].join("\n")).slice(0, DUTY.length)).toBe(DUTY);
    }),
    { seed: 13 },
  );
});
