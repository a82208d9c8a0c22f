// What a title's open choice comes to before the model is asked: its usual meaning, or what plain signs in the text say.
import type { Category } from "./labels.ts";
import { aiAskedFor, type Signs, signsIn } from "./signs.ts";
import type { Open } from "./titles.ts";

export type Choice = [category: Category, signs?: string[]];

/** A shorter text cannot show that a job on an AI board is about something else. */
const SAYS_ANYTHING = 200;

/** With no text, each gives what its title most often means. */
export const SETTLE: Record<Open, (text: string) => Choice> = {
  ml: () => ["ml-engineering"],
  "ml-or-llm": () => ["ml-engineering"],
  "ml-or-systems": () => ["ml-engineering"],
  llm: () => ["ai-engineering"],
  ai: () => ["ai-engineering"],
  "ai-or-software": () => ["ai-engineering"],
  "ai-or-systems": () => ["ai-infrastructure"],
  "research-engineer": () => ["research"],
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
