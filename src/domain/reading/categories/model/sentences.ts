// The first layer: what kind of work each sentence of a posting tells of. A change here needs the model trained again.
import { terms } from "#search/words.ts";
import { type SectionKind, sectionsOf, sentencesIn } from "../../sections/sections.ts";
import { isDemand, isTask } from "../../sections/statements.ts";
import { Vocabulary, withoutGrammar } from "./clues.ts";
import { ALWAYS, chancesOf, type Input, KINDS, type Layer } from "./layer.ts";

export interface Statement {
  sentence: string;
  words: string[];
  /** A duty counts twice as much as a requirement. */
  weight: number;
  /** The chance of each kind, and last the chance that it tells of none. */
  chances: number[];
}

const ABOUT_THE_JOB: SectionKind[] = ["work", "other", "requirements", "place"];
const MOST_SENTENCES = 80;
const EVEN = [...KINDS, "none"].map(() => 0);

export function sentenceInput(clues: Set<string>): Input {
  const [features, value] = [[ALWAYS], 1 / Math.sqrt(clues.size + 1)];
  for (const name of clues) features.push({ name, value });
  return { features, start: EVEN };
}

const vocabularies = new WeakMap<Layer, Vocabulary>();

/** What a posting says of the job, without the company, the wishes, the benefits and the small print. */
export function statementsIn(text: string, layer: Layer): Statement[] {
  const vocabulary = vocabularies.get(layer) ?? new Vocabulary(layer.keys());
  vocabularies.set(layer, vocabulary);
  return sectionsOf(text).filter(({ kind }) => ABOUT_THE_JOB.includes(kind))
    .flatMap(({ kind, lines }) => lines.flatMap(sentencesIn).map((sentence) => ({ kind, sentence })))
    .slice(0, MOST_SENTENCES).map(({ kind, sentence }) => {
      const all = terms(sentence);
      const isDuty = kind === "work" ? !isDemand(sentence) : isTask(sentence);
      const chances = chancesOf(sentenceInput(vocabulary.cluesIn(all)), layer);
      return { sentence, words: withoutGrammar(all), weight: isDuty ? 2 : 1, chances };
    });
}
