// What a posting's text makes of the choice that its title leaves.
import { type Duties, dutiesIn } from "./duties.ts";
import type { Category } from "./labels.ts";
import { aiAskedFor, type Signs, signsIn } from "./signs.ts";
import type { Open } from "./titles.ts";

type Choice = [category: Category, signs?: string[]];

/** Most ML engineers do some LLM work, so it must outweigh modelling: by less if the title speaks of AI. */
const LEAD_OF_LLMS = { ml: 6, ai: 1 };
/** They also ship what they build, so the more of that a job has, the more systems work comes with it. */
const SYSTEMS_BESIDE = { anyJob: 6, perModelling: 1.25, perLlms: 1.5 };
/** Many engineers meet customers. For some it is the job, and outweighs whatever they build. */
const LEAST_WITH_CUSTOMERS = 9;
/** A research engineer's posting with less of it than this is an ML engineer's. */
const LEAST_RESEARCH = 3;
/** With this much in defining words, a subject is the job whatever its title. */
const PLAINLY_THE_JOB = 14;
/** A software engineer's posting with less than this of LLMs and modelling has "AI" only in its title. */
const LEAST_AI = 3;
const BUILDING = ["llms", "systems", "modelling"] as const;
/** A shorter text cannot show that a job on an AI board is about something else. */
const SAYS_ANYTHING = 200;

/** With no text, each gives what its title most often means. */
export const SETTLE: Record<Open, (text: string) => Choice> = {
  ml: (text) => besideModels(dutiesIn(text), LEAD_OF_LLMS.ml) ?? ["ml-engineering"],
  "ml-or-llm": (text) => besideModels(dutiesIn(text), LEAD_OF_LLMS.ai) ?? ["ml-engineering"],
  llm: (text) => withCustomers(dutiesIn(text)) ?? ["ai-engineering"],
  "ml-or-systems"(text) {
    const duties = dutiesIn(text);
    const systems = duties("systems");
    return systems.weight > duties("modelling").weight ? ["ai-infrastructure", systems.words] : ["ml-engineering"];
  },
  "ai-or-systems"(text) {
    const duties = dutiesIn(text);
    const llms = duties("llms");
    return llms.weight > duties("systems").weight ? ["ai-engineering", llms.words] : ["ai-infrastructure"];
  },
  "research-engineer"(text) {
    const duties = dutiesIn(text);
    const research = duties("research");
    const systems = duties("systems").weight > 2 * research.weight && withSystems(duties);
    const isApplied = text.length >= SAYS_ANYTHING && research.weight < LEAST_RESEARCH;
    return systems || (isApplied ? ["ml-engineering", duties("modelling").words] : ["research", research.words]);
  },
  ai: (text) => asAiEngineer(text, dutiesIn(text)),
  "ai-or-software"(text) {
    const duties = dutiesIn(text);
    return showsNoAi(text, duties) ? ["software-engineering"] : asAiEngineer(text, duties);
  },
  software(text) {
    const signs = signsIn(text);
    return aiWork(signs) ?? plainlyAi(text) ??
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

function asAiEngineer(text: string, duties: Duties): Choice {
  const [modelling, llms] = [duties("modelling"), duties("llms")];
  const isClassic = modelling.weight > llms.weight * 3;
  // They all ship with Docker and the like, which is no infrastructure for AI.
  const systems = withSystems(duties);
  return withCustomers(duties) ?? (systems && signsIn(text).systems.length > 0 ? systems : null) ??
    (isClassic ? ["ml-engineering", modelling.words] : ["ai-engineering", llms.words]);
}

function showsNoAi(text: string, duties: Duties): boolean {
  return text.length >= SAYS_ANYTHING && duties("llms").weight + duties("modelling").weight < LEAST_AI &&
    signsIn(text).systems.length === 0;
}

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
  if (weight < SYSTEMS_BESIDE.anyJob || weight <= SYSTEMS_BESIDE.perLlms * duties("llms").weight) return null;
  const usual = SYSTEMS_BESIDE.anyJob + duties("modelling").weight * SYSTEMS_BESIDE.perModelling;
  return weight >= usual ? ["ai-infrastructure", words] : null;
}

function withLlms(duties: Duties, lead: number): Choice | null {
  const { weight, words } = duties("llms");
  return weight >= lead && weight >= duties("modelling").weight + lead ? ["ai-engineering", words] : null;
}

function plainlyAi(text: string): Choice | null {
  // Any software may be made of distributed systems and runtimes.
  if (aiAskedFor(text).length === 0) return null;
  const duties = dutiesIn(text);
  const [llms, systems] = [duties("llms"), duties("systems")];
  if (Math.max(llms.defined, systems.defined) < PLAINLY_THE_JOB) return null;
  return llms.defined > systems.defined ? ["ai-engineering", llms.words] : ["ai-infrastructure", systems.words];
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
