// The first layer: what kind of work each sentence of a posting tells of. A change here needs the model trained again.
import { terms } from "#search/words.ts";
import { type SectionKind, sectionsOf, sentencesIn } from "../../sections/sections.ts";
import { isDemand, isTask } from "../../sections/statements.ts";
import { specialitiesIn } from "../../specialities/find.ts";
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
const GRAMMAR = new Set(
  "a an and are as at be by from in is its of on or our that the their this we will you your".split(" "),
);
const STEM = 5;
const EVEN = [...KINDS, "none"].map(() => 0);

export const withoutGrammar = (all: string[]): string[] => all.filter((word) => !GRAMMAR.has(word));

/**
 * Each word, and each with the next: "training platform" tells of other work than "training" does. Stems and
 * specialities stand in for words that are too rare to have been learnt.
 */
export function cluesIn(all: string[]): string[] {
  const clues = specialitiesIn(all).map((name) => `speciality:${name}`);
  let previous = "";
  for (const word of withoutGrammar(all)) {
    clues.push(word);
    if (word.length >= STEM) clues.push(`${word.slice(0, STEM)}-`);
    if (previous) clues.push(`${previous} ${word}`);
    previous = word;
  }
  return clues;
}

export function sentenceInput(clues: string[], known: { has(clue: string): boolean }): Input {
  const kept = new Set(clues.filter((clue) => known.has(clue)));
  const features: Input["features"] = [ALWAYS];
  const value = 1 / Math.sqrt(kept.size + 1);
  for (const name of kept) features.push({ name, value });
  return { features, start: EVEN };
}

/** What a posting says of the job, without the company, the wishes, the benefits and the small print. */
export function statementsIn(text: string, layer: Layer): Statement[] {
  return sectionsOf(text).filter(({ kind }) => ABOUT_THE_JOB.includes(kind))
    .flatMap(({ kind, lines }) => lines.flatMap(sentencesIn).map((sentence) => ({ kind, sentence })))
    .slice(0, MOST_SENTENCES).map(({ kind, sentence }) => {
      const all = terms(sentence);
      const isDuty = kind === "work" ? !isDemand(sentence) : isTask(sentence);
      const chances = chancesOf(sentenceInput(cluesIn(all), layer), layer);
      return { sentence, words: withoutGrammar(all), weight: isDuty ? 2 : 1, chances };
    });
}
