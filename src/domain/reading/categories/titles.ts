// What a title says of the work: its role first, and then what that role works on.
import type { Category } from "./labels.ts";
import { type Role, roleIn } from "./roles.ts";
import {
  AI,
  AI_SYSTEMS,
  ANY_AI,
  anyOf,
  DATA_SYSTEMS,
  HARMS,
  LABELLING,
  LLM,
  MAYBE_SYSTEMS,
  ML,
  SAFETY,
  SYSTEMS,
  SYSTEMS_FOR_MODELS,
  TRUST,
} from "./subjects.ts";

/** Where the title leaves a choice, the kind of choice. The text makes it. */
export type Open =
  | "ml"
  | "ml-or-llm"
  | "ml-or-systems"
  | "ai-or-systems"
  | "ai-or-software"
  | "research-engineer"
  | "llm"
  | "ai"
  | "software"
  | "analyst"
  | "scientist"
  | "product"
  | "customer"
  | "policy"
  | "unknown";

export interface TitleReading {
  role: Role | "none";
  verdict: Category | Open;
  /** The words that decided, as the title has them. */
  words: string[];
}

type Rule = [verdict: TitleReading["verdict"], ...allOf: RegExp[]];

const PLAIN_ML = anyOf("ml|machine learning|deep learning");
/** An "AI platform" runs models at one company, and is a product on LLMs at the next. */
const PLAIN_AI = anyOf("ai|llms?");
const LLM_FIRST = new RegExp(`${LLM.source}(?=.*engineer)`, "i");
const RESEARCH = anyOf("(?<!deep )research|(?:pre|post) ?training");
const SOFTWARE = anyOf("software|full ?stack|back ?end|front ?end|automation");
const ENGINEER = anyOf("engineer");
const FOR_CUSTOMERS = anyOf("(?:customer|client) facing|professional services|customer success|(?:pre|post) ?sales");
const ML_AND_OPS = anyOf("(?:ml|machine learning) (?:and|&|or) (?:ml|machine learning) ?(?:ops|operations)");
const POLICY = anyOf("(?<!insurance |credit )policy|red teamer|(?:global|government) affairs");
const ADVICE = anyOf(
  "consultant|consulting|solutions?|(?<!product )strategist|advisory?|customer (?:success|engineering)",
  "(?:deployment|implementation|success|engagement|adoption|enablement|delivery) (?:manager|lead|specialist)",
  FOR_CUSTOMERS.source,
);
/** AI is the job itself in "NLP Intern" and "Director, AI", but only the employer's trade in "Operations Manager, AI". */
const AI_LEADS = new RegExp(
  `^(?:(?:(?:senior|sr|associate)\\.? )?(?:head|director|vp|vice president|manager|lead|intern)\\W+)?[^,(|–—-]*${ANY_AI.source}`,
  "i",
);

/** For each role, the first rule whose patterns all match decides. */
const RULES: Record<Role | "none", Rule[]> = {
  annotator: [["data-annotation"]],
  deployer: [["ai-solutions"]],
  adviser: [["ai-solutions", ANY_AI], ["customer"]],
  productManager: [
    ["ai-safety-policy", SAFETY, anyOf("program(?:me)? manager")],
    ["ai-product", anyOf(ANY_AI.source, SAFETY.source, LABELLING.source, "research(?!er)|conversation")],
    ["product"],
  ],
  researcher: [
    ["ai-safety-policy", anyOf(SAFETY.source, TRUST.source, HARMS.source)],
    ["data-science", /data (?:and|&) applied scientist/i],
    ["ai-infrastructure", ENGINEER, SYSTEMS_FOR_MODELS],
    ["research-engineer", ENGINEER],
    ["research"],
  ],
  scientist: [
    ["ai-safety-policy", anyOf(SAFETY.source, TRUST.source)],
    ["data-science", anyOf("data science|experimentation|pricing|marketing|forecasting")],
    ["research", anyOf(ANY_AI.source, "computational")],
    ["scientist"],
  ],
  dataScientist: [["ai", /\bai engineer ?\//i], ["ai-solutions", /^(?:\w+ )?consultant/i, AI], ["data-science"]],
  dataEngineer: [["ai-infrastructure", /(?:ml|learning) ?op(?:eration)?s data|\b(?:ai|ml) infra/i], [
    "data-engineering",
  ]],
  mlEngineer: [
    ["data-science", /data scientist ?\/.*(?:ml|learning)/i],
    ["data-engineering", /data(?: engineer)? ?\/ ?(?:ml|machine learning) engineer/i],
    ["ai-safety-policy", SAFETY],
    ["ai-solutions", FOR_CUSTOMERS],
    ["ai-infrastructure", AI_SYSTEMS],
    ["ai-infrastructure", SYSTEMS_FOR_MODELS],
    ["ai", LLM_FIRST],
    ["ml-or-systems", MAYBE_SYSTEMS],
    ["ml-or-llm", AI],
    ["ml"],
  ],
  engineer: [
    ["ai-safety-policy", anyOf(SAFETY.source, "(?<=staff, )safety|safety systems")],
    ["ai-safety-policy", TRUST, ANY_AI],
    ["ai-solutions", FOR_CUSTOMERS, ANY_AI],
    ["data-annotation", anyOf("(?:annotation|label+ing) engineer")],
    ["software-engineering", anyOf("(?:qa|quality|test) engineer|sdet"), PLAIN_AI],
    ["ml", ML_AND_OPS],
    ["ai-or-systems", LLM, AI_SYSTEMS],
    ["ai-infrastructure", AI_SYSTEMS],
    ["ai-infrastructure", SYSTEMS_FOR_MODELS, PLAIN_ML],
    ["ai-or-systems", SYSTEMS_FOR_MODELS, PLAIN_AI],
    ["data-engineering", DATA_SYSTEMS],
    ["ai-infrastructure", SYSTEMS, PLAIN_ML],
    ["ai-or-systems", SYSTEMS, PLAIN_AI],
    ["research", RESEARCH],
    ["research", anyOf("technical staff|mts"), anyOf("rl|reinforcement learning|reasoning")],
    ["ai", LLM, anyOf("ml|machine learning")],
    ["llm", LLM],
    ["ml-or-llm", ML, AI],
    ["ml", anyOf(ML.source, "(?<!business )models?|modell?ing|prediction")],
    ["ai-or-software", AI, SOFTWARE],
    ["ai", AI],
    ["software"],
  ],
  analyst: [
    ["ai-safety-policy", anyOf(SAFETY.source, TRUST.source)],
    ["ai-safety-policy", HARMS, AI],
    ["data-annotation", LABELLING],
    ["data-science", anyOf("analytics|business intelligence|quantitative|data science")],
    ["ai-solutions", ADVICE, ANY_AI],
    ["policy", POLICY],
    ["data-science", AI_LEADS],
    ["analyst"],
  ],
  outsider: [["other"]],
  none: [
    ["data-annotation", LABELLING],
    ["data-annotation", anyOf("data (?:specialist|associate|operator)|(?:subject matter|domain) expert"), ANY_AI],
    ["data-annotation", anyOf("expert|writer|linguist|specialist|contributor"), anyOf("evaluation|training"), ANY_AI],
    ["data-annotation", anyOf("tutor|evaluator"), ANY_AI],
    ["ai-safety-policy", anyOf(SAFETY.source, TRUST.source)],
    ["ai-safety-policy", HARMS, anyOf(AI.source, "models?")],
    ["policy", POLICY],
    ["ai-solutions", ADVICE, ANY_AI],
    ["ai-product", anyOf("product|designer|strategy|strategic|transformation|project manager"), ANY_AI],
    ["ai-infrastructure", anyOf(AI_SYSTEMS.source, SYSTEMS_FOR_MODELS.source), AI_LEADS],
    ["ml", ML, AI_LEADS],
    ["ai", LLM, AI_LEADS],
    ["ml", anyOf("head|director|vp|chief"), AI, AI_LEADS],
    ["ai", AI, AI_LEADS],
    ["unknown"],
  ],
};

function plainly(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/(?<=\w)[-_](?=\w)/g, " ").replace(/\s+/g, " ");
}

/** In "Web Developer with AI experience", AI is not the work. */
const SIDE_SKILL = /\bwith .{1,40} (?:experience|exposure|knowledge)\b|\bai[ -](?:augmented|assisted)\b/i;

export function readTitle(title: string): TitleReading {
  const plain = plainly(title.replace(SIDE_SKILL, ""));
  const { role = "none", words = "" } = roleIn(plain) ?? {};
  const [verdict, ...patterns] = RULES[role].find(([, ...allOf]) => allOf.every((pattern) => pattern.test(plain))) ??
    ["unknown"];
  const subjects = patterns.flatMap((pattern) => pattern.exec(plain)?.[0] ?? []);
  return { role, verdict, words: [...new Set([...subjects, words])].filter(Boolean) };
}

/** The words by which a department names AI work. */
export const aiWordsIn = (text: string): string[] => ANY_AI.exec(plainly(text))?.slice(0, 1) ?? [];
