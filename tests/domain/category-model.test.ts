import fc from "fast-check";
import { expect, test } from "vitest";
import { byRules, categoryOf } from "#reading/categories/infer.ts";
import { CATEGORY_KEYS } from "#reading/categories/labels.ts";
import { overruled } from "#reading/categories/model/review.ts";
import { train } from "../../bench/categories/train.ts";

const DUTIES = {
  "ml-engineering": [
    "Train and evaluate the models that rank our parcels",
    "Fine-tune LLMs on leases, and distill them for phones",
    "Improve the accuracy of our defect classifiers",
    "Design features and loss functions for demand forecasting models",
  ],
  "ai-engineering": [
    "Ship LLM features for tenants",
    "Tune prompts with our editors",
    "Improve our RAG service",
    "Build MCP tools and guardrails for our agents",
  ],
  "ai-infrastructure": [
    "Build a platform for training vision models",
    "Own model serving",
    "Keep our GPU clusters busy",
    "Run the feature store and the model registry for ML teams",
  ],
  "data-engineering": [
    "Write ETL jobs",
    "Look after the data warehouse",
    "Move our batch data pipelines to Kafka",
    "Keep the dbt tables of the data lake fresh",
  ],
  "ai-solutions": [
    "Act as a trusted advisor to our customers",
    "Lead pre-sales pilots with the account team",
    "Give demos to prospects",
    "Run onboarding workshops at customer sites",
  ],
};
const listed = (heading, items) => `## ${heading}\n- ${items.join("\n- ")}\n`;
const doing = (title, duties, rest = "") => categoryOf({ title, text: listed("Responsibilities", duties) + rest });

test.each(Object.entries(DUTIES))("an ML or AI engineer is in %s by the duties", (category, duties) => {
  const titles = ["Machine Learning Engineer", "AI/ML Engineer", "AI Engineer"];
  expect(titles.map((title) => doing(title, duties).category)).toEqual(titles.map(() => category));
});

test("the tools that every job asks for, the wishes and the company's talk move nobody", () => {
  const rest = listed("Requirements", ["PyTorch, deep learning and NLP", "Docker and Kubernetes", "LangChain"]) +
    listed("Nice to have", DUTIES["ai-infrastructure"]) + listed("About us", DUTIES["ai-solutions"]);
  for (const category of ["ml-engineering", "ai-engineering"]) {
    expect(doing("AI/ML Engineer", DUTIES[category], rest).category).toBe(category);
  }
  const meeting = ["Talk with customers about their data", "Package it with Docker", "Try an LLM as a judge"];
  expect(doing("ML Engineer", [...DUTIES["ml-engineering"], ...meeting]).category).toBe("ml-engineering");
});

test("the admin is shown the title's words, or the sentence that overruled them", () => {
  expect(doing("ML Engineer", DUTIES["ml-engineering"]).evidence).toEqual(["ML Engineer"]);
  const { evidence } = doing("ML Engineer", ["Be kind", ...DUTIES["ai-infrastructure"]]);
  expect(evidence).toEqual([expect.toBeOneOf(DUTIES["ai-infrastructure"])]);
  const filler = "Stay abreast of deep learning, computer vision and NLP models and algorithms";
  expect(doing("AI Engineer", [filler, ...DUTIES["ml-engineering"]]).evidence)
    .toEqual([expect.toBeOneOf(DUTIES["ml-engineering"])]);
});

test("a title stands against a text that says little, or is in another language", () => {
  expect(doing("ML Engineer", ["Own model serving"]).category).toBe("ml-engineering");
  const german = ["Du entwickelst unsere Lösungen weiter", "Du arbeitest eng mit dem Fachbereich zusammen"];
  expect(doing("KI-Entwickler", [...german, ...german, ...german]).category).toBe("ai-engineering");
});

test("a title that names its trade stands beside some of another's work, and an office job beside any", () => {
  const modelling = DUTIES["ml-engineering"];
  expect(doing("Research Scientist", [...modelling, "Publish what you find"]).category).toBe("research");
  expect(doing("Data Scientist", modelling).category).toBe("data-science");
  expect(doing("Research Engineer", modelling).category).toBe("ml-engineering");
  expect(["Recruiter", "AI Product Manager"].map((title) => doing(title, modelling).category))
    .toEqual(["other", "ai-product"]);
});

test("a software engineer's systems are AI's only if the work says so, and a title's AI needs some in the duties", () => {
  const systems = ["Build distributed systems and their runtime", "Run Kubernetes clusters", "Cut serving latency"];
  const forModels = [...systems, "Make ML training jobs faster", "Keep our GPUs busy"];
  expect([doing("Software Engineer", systems, "## About us\nWe do AI."), doing("Software Engineer", forModels)])
    .toMatchObject([{ category: "software-engineering" }, { category: "ai-infrastructure" }]);
  const web = ["Build React screens", "Write REST APIs in Node", "Keep our iOS app fast", "Write unit tests"];
  expect(doing("Full Stack Engineer, AI", web).category).toBe("software-engineering");
});

test("any text gives a category, words such as `constructor` too", () => {
  const line = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("constructor", ...Object.values(DUTIES).flat()),
  );
  fc.assert(fc.property(fc.array(line, { maxLength: 120 }), (lines) => {
    expect(CATEGORY_KEYS).toContain(doing("AI Engineer", lines).category);
  }));
});

test("training learns a new line of work from labelled sentences and postings", () => {
  const work = { "ml-engineering": "Build the zorbling of quinces", "data-science": "Build the plimming of medlars" };
  const textOf = (category) => listed("Responsibilities", Array(6).fill(work[category]));
  const labelled = Array.from({ length: 60 }, (_, n) => ({ company: `firm ${n}`, category: Object.keys(work)[n % 2] }));
  const examples = (text) =>
    labelled.map(({ company, category }) => ({ company, ...text(category), chances: { [category]: 1 } }));
  const { model, unseen } = train({
    sentences: examples((category) => ({ text: work[category] })),
    postings: examples((category) => ({ title: "ML Engineer", text: textOf(category) })),
  });
  expect(unseen).toEqual(labelled.map(({ category }) => category));
  expect(overruled(byRules({ title: "ML Engineer", text: textOf("data-science") }), model))
    .toEqual(["data-science", [work["data-science"]]]);
});
