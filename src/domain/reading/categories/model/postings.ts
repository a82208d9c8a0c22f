// The second layer: a posting's category, from its title and its sentences. A change here needs the model trained again.
import { terms } from "#search/words.ts";
import type { Category } from "../labels.ts";
import type { TitleReading } from "../titles.ts";
import { withoutGrammar } from "./clues.ts";
import { ALWAYS, type Input, KINDS } from "./layer.ts";
import type { Statement } from "./sentences.ts";

/** A posting, and what the rules made of it. */
export interface Ruled extends Pick<TitleReading, "role" | "verdict"> {
  title: string;
  text: string;
  category: Category;
}

/** The rules' answer starts this far ahead, so a rare title keeps its meaning. */
const HEAD_START = 2;
/** Training holds all weights alike near zero, so the size of a group's values is its say. */
const SAY = { verdict: 1.7, role: 1, share: 5, titleWord: 0.3, textWord: 0.11 };
/** Shares are taken of this much more than was said, so that a short text shows little. */
const UNSAID = 3;

/** How much a posting says of each kind of work, where a requirement is 1. */
export function amountsIn(statements: Statement[]): number[] {
  return KINDS.map((_, n) => statements.reduce((sum, { weight, chances }) => sum + weight * (chances[n] as number), 0));
}

export function postingInput({ title, role, verdict, category }: Ruled, statements: Statement[]): Input {
  const features = [ALWAYS];
  const add = (name: string, value: number) => features.push({ name, value });
  add(`verdict:${verdict}`, SAY.verdict);
  add(`role:${role}`, SAY.role);
  const amounts = amountsIn(statements);
  const all = amounts.reduce((sum, amount) => sum + amount, UNSAID);
  KINDS.forEach((kind, n) => {
    const share = (amounts[n] as number) / all;
    add(`share:${kind}`, SAY.share * share);
    // The root lets the first few sentences on a subject count for more than the last.
    add(`root:${kind}`, SAY.share * Math.sqrt(share));
  });
  for (const word of new Set(withoutGrammar(terms(title)))) add(`title:${word}`, SAY.titleWord);

  const counts = new Map<string, number>();
  for (const { words, weight } of statements) {
    for (const word of new Set(words)) counts.set(word, (counts.get(word) ?? 0) + weight);
  }
  for (const [word, count] of counts) add(word, SAY.textWord * Math.log1p(count));
  return { features, start: KINDS.map((kind) => kind === category ? HEAD_START : 0) };
}
