// Nearly every AI job asks for some modelling, some LLM work and some systems. A small model weighs which is the job.
import { shortened } from "../../markdown/render.ts";
import type { Choice } from "../settle.ts";
import { chancesOf, KINDS, type Layer } from "./layer.ts";
import { amountsIn, postingInput, type Ruled } from "./postings.ts";
import { type Statement, statementsIn } from "./sentences.ts";
import weights from "./weights.json" with { type: "json" };

export type Model = Record<"sentence" | "posting", Layer>;

/** About two duties. A posting that says less keeps what its title means. */
const LEAST_SAID = 4;
/** A title that leaves no choice stands while it has this chance. Above it, the model is wrong as often as right. */
const PLAIN_TITLE_STANDS = 0.25;
const LONGEST_QUOTE = 200;
/** Many postings have such a line, so it makes a poor reason. */
const KEEPING_UP = /\b(?:stay|keep)\w* (?:up|abreast|current|informed)/i;
const NAMES_AI = /\b(?:(?:gen)?ai|ml|llms?|(?:machine|deep) learning|artificial intelligence)\b/i;

let shipped: Model | undefined;
const shippedModel = (): Model =>
  shipped ??= {
    sentence: new Map(Object.entries(weights.sentence)),
    posting: new Map(Object.entries(weights.posting)),
  };

/** What the model goes by, or null where it has no say. */
export function statementsToReview({ category, text }: Ruled, layer: Layer): Statement[] | null {
  if (!KINDS.includes(category)) return null;
  const statements = statementsIn(text, layer);
  // It has mostly met AI jobs, and would take any other engineer's systems for AI's.
  if (category === "software-engineering" && !statements.some(isOnAi)) return null;
  return amountsIn(statements).reduce((sum, amount) => sum + amount) >= LEAST_SAID ? statements : null;
}

/** "We are an AI company" is not, since it tells of no kind of work. */
const isOnAi = ({ sentence, chances }: Statement) => (chances[KINDS.length] as number) < 0.5 && NAMES_AI.test(sentence);

/** Another category than the rules', with the sentence that tells most for it. Null where they stand. */
export function overruled(ruled: Ruled, model = shippedModel()): Choice | null {
  const statements = statementsToReview(ruled, model.sentence);
  if (!statements) return null;
  const chances = chancesOf(postingInput(ruled, statements), model.posting);
  const best = chances.indexOf(Math.max(...chances));
  const category = KINDS[best];
  const own = chances[KINDS.indexOf(ruled.category)] as number;
  const titleStands = ruled.verdict === ruled.category && own >= PLAIN_TITLE_STANDS;
  if (!category || category === ruled.category || titleStands) return null;

  const pull = ({ sentence, weight, chances }: Statement) =>
    KEEPING_UP.test(sentence) ? 0 : weight * (chances[best] as number);
  const { sentence } = statements.reduce((most, one) => pull(one) > pull(most) ? one : most);
  return [category, [shortened(sentence, LONGEST_QUOTE)]];
}
