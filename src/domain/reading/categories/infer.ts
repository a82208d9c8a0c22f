import { type Duties, dutiesIn } from "./duties.ts";
import { CATEGORIES, type Category, CATEGORY_KEYS } from "./labels.ts";
import { aiAskedFor, type Signs, signsIn } from "./signs.ts";
import { aiWordsIn, type Open, readTitle, type TitleReading } from "./titles.ts";

export interface InferredCategory {
  category: Category;
  /** The words that it was read from. Empty when nothing told of the work. */
  evidence: string[];
}

interface Described {
  title: string;
  department?: string | null;
  text?: string;
}

type Choice = [category: Category, signs?: string[]];

const SIGNS_SHOWN = 4;
/** Most ML engineers do some LLM work, so it must outweigh modelling: by less if the title speaks of AI. */
const LEAD_OF_LLMS = { ml: 6, ai: 1 };
/** They also ship their own models, so the more modelling a job has, the more systems work comes with it. */
const SYSTEMS_BESIDE = { anyJob: 6, perModelling: 1.25 };
/** Many engineers meet customers. For some it is the job, and outweighs whatever they build. */
const LEAST_WITH_CUSTOMERS = 9;
const BUILDING = ["llms", "systems", "modelling"] as const;
/** A shorter text cannot show that a job on an AI board is about something else. */
const SAYS_ANYTHING = 200;

/** How the text settles what a title leaves open. With no text, each gives what its title most often means. */
const SETTLE: Record<Open, (text: string) => Choice> = {
  ml: (text) => besideModels(dutiesIn(text), LEAD_OF_LLMS.ml) ?? ["ml-engineering"],
  "ml-or-llm": (text) => besideModels(dutiesIn(text), LEAD_OF_LLMS.ai) ?? ["ml-engineering"],
  llm: (text) => withCustomers(dutiesIn(text)) ?? ["ai-engineering"],
  "ml-or-systems"(text) {
    const duties = dutiesIn(text);
    const systems = duties("systems");
    return systems.weight > duties("modelling").weight ? ["ai-infrastructure", systems.words] : ["ml-engineering"];
  },
  "research-or-systems": (text) => withSystems(dutiesIn(text)) ?? ["research"],
  ai(text) {
    const duties = dutiesIn(text);
    const [modelling, llms] = [duties("modelling"), duties("llms")];
    const isClassic = modelling.weight > llms.weight * 3;
    return besideModels(duties, LEAD_OF_LLMS.ai) ??
      (isClassic ? ["ml-engineering", modelling.words] : ["ai-engineering", llms.words]);
  },
  software(text) {
    const signs = signsIn(text);
    return aiWork(signs) ??
      (signs.pipelines.length >= 5 ? ["data-engineering", signs.pipelines] : ["software-engineering"]);
  },
  analyst(text) {
    const { analysis } = signsIn(text);
    return analysis.length >= 5 ? ["data-science", analysis] : ["other"];
  },
  scientist(text) {
    if (text.length < SAYS_ANYTHING) return ["research"];
    const { models, llms, analysis } = signsIn(text);
    if (models.length + llms.length >= 2) return ["research", [...models, ...llms]];
    return analysis.length >= 3 ? ["data-science", analysis] : ["other"];
  },
  product: (text) => aboutAi(text, "ai-product"),
  customer: (text) => text.length < SAYS_ANYTHING ? ["ai-solutions"] : aboutAi(text, "ai-solutions"),
  policy: (text) => text.length < SAYS_ANYTHING ? ["ai-safety-policy"] : aboutAi(text, "ai-safety-policy"),
  unknown(text) {
    const signs = signsIn(text);
    return signs.labelling.length >= 3 ? ["data-annotation", signs.labelling] : aiWork(signs, 6) ?? ["other"];
  },
};

/** The work that outweighs modelling by its lead, if any does. */
function besideModels(duties: Duties, leadOfLlms: number): Choice | null {
  return withCustomers(duties) ?? withSystems(duties) ?? withLlms(duties, leadOfLlms);
}

// Modelling is the costliest to weigh, and mostly has no rival. So each of these looks at its own subject first.

function withCustomers(duties: Duties): Choice | null {
  const { weight, words } = duties("customers");
  const isMost = weight >= LEAST_WITH_CUSTOMERS && BUILDING.every((subject) => weight >= duties(subject).weight);
  return isMost ? ["ai-solutions", words] : null;
}

function withSystems(duties: Duties): Choice | null {
  const { weight, words } = duties("systems");
  if (weight < SYSTEMS_BESIDE.anyJob || weight <= duties("llms").weight) return null;
  const usual = SYSTEMS_BESIDE.anyJob + duties("modelling").weight * SYSTEMS_BESIDE.perModelling;
  return weight >= usual ? ["ai-infrastructure", words] : null;
}

function withLlms(duties: Duties, lead: number): Choice | null {
  const { weight, words } = duties("llms");
  return weight >= lead && weight >= duties("modelling").weight + lead ? ["ai-engineering", words] : null;
}

function aiWork({ models, systems, papers, ...signs }: Signs, enough = 4): Choice | null {
  const llms = [...signs.apps, ...signs.llms];
  const most = Math.max(models.length, llms.length, systems.length);
  if (most < enough) return null;
  if (papers.length >= 3) return ["research", papers];
  if (systems.length === most) return ["ai-infrastructure", systems];
  return llms.length === most ? ["ai-engineering", llms] : ["ml-engineering", models];
}

function aboutAi(text: string, category: Category): Choice {
  const { models, llms, apps, systems } = signsIn(text);
  const signs = [...llms, ...apps, ...models, ...systems];
  const said = aiAskedFor(text);
  return signs.length >= 2 || said.length >= 3 ? [category, [...signs, ...said]] : ["other"];
}

const isCategory = (verdict: string): verdict is Category => Object.hasOwn(CATEGORIES, verdict);

/** Other boards file AI jobs under these names too, so only the exact key counts. */
const CATCH_ALLS: Category[] = ["software-engineering", "other"];

/** The category that a file's cell names, by its key or its usual name. */
export function categoryNamed(cell: string): Category | undefined {
  if (isCategory(cell)) return cell;
  const letters = (text: string) => text.toLowerCase().replace(/\band\b|[^a-z]/g, "");
  return CATEGORY_KEYS.find((key) => !CATCH_ALLS.includes(key) && letters(key) === letters(cell));
}

/** Ranks that say nothing of the work, which is then the department's. Not so for its coordinator or its assistant. */
const BARE_RANK = /\b(?:intern|fellow|resident|lead|head|director|manager|specialist)\b/i;
const NO_HELP: TitleReading["verdict"][] = ["software", "customer", "product", "other"];

/** A department qualifies a vague role as it would in the title. */
function readInDepartment(title: string, department?: string | null): TitleReading {
  const own = readTitle(title);
  const isVague = own.verdict === "software" || own.verdict === "scientist" ||
    (own.verdict === "unknown" && BARE_RANK.test(title));
  const placed = department && isVague ? readTitle(`${title}, ${department}`) : own;
  return NO_HELP.includes(placed.verdict) ? own : placed;
}

/** The kind of work that a job is. The title speaks first, then the department, and the text only where they leave a choice. */
export function categoryOf({ title, department, text = "" }: Described): InferredCategory {
  const { verdict, words } = readInDepartment(title, department);
  if (isCategory(verdict)) return { category: verdict, evidence: words };

  const aiWords = aiWordsIn(department ?? "");
  if (aiWords.length > 0 && (verdict === "product" || verdict === "customer")) {
    return { category: verdict === "product" ? "ai-product" : "ai-solutions", evidence: [...words, ...aiWords] };
  }
  const [category, signs = []] = SETTLE[verdict](text);
  return { category, evidence: [...words, ...[...new Set(signs)].slice(0, SIGNS_SHOWN)] };
}
