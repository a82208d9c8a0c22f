// What the model knows a sentence by: each word, and each with the next, since "training platform" tells of other work
// than "training" does. Stems and specialities stand in for words that are too rare to have been learnt.
import { specialitiesIn } from "../../specialities/find.ts";

const GRAMMAR = new Set(
  "a an and are as at be by from in is its of on or our that the their this we will you your".split(" "),
);
const STEM = 5;

export const withoutGrammar = (terms: string[]): string[] => terms.filter((term) => !GRAMMAR.has(term));

const ofSpeciality = (name: string) => `speciality:${name}`;
const ofWord = (word: string) => word.length < STEM ? [word] : [word, `${word.slice(0, STEM)}-`];

/** All that a model could learn from a sentence's terms. */
export function possibleClues(terms: string[]): string[] {
  const words = withoutGrammar(terms);
  const pairs = words.slice(1).map((word, n) => `${words[n]} ${word}`);
  return [...specialitiesIn(terms).map(ofSpeciality), ...words.flatMap(ofWord), ...pairs];
}

interface Word {
  clues: string[];
  /** The pairs that it opens, by their second word. */
  pairs: Map<string, string>;
}

/** The clues that a model has learnt. It finds them without spelling out the others, which would slow an import. */
export class Vocabulary {
  readonly #known: ReadonlySet<string>;
  readonly #words = new Map<string, Word>();

  constructor(clues: Iterable<string>) {
    this.#known = new Set(clues);
    for (const clue of this.#known) {
      const [first = "", second] = clue.split(" ");
      const word = this.#words.get(first) ?? { clues: this.#cluesOf(first), pairs: new Map() };
      if (second) word.pairs.set(second, clue);
      this.#words.set(first, word);
    }
  }

  cluesIn(terms: string[]): Set<string> {
    const found = new Set(specialitiesIn(terms).map(ofSpeciality).filter((clue) => this.#known.has(clue)));
    let previous: Word | undefined;
    for (const term of withoutGrammar(terms)) {
      const [word, pair] = [this.#words.get(term), previous?.pairs.get(term)];
      for (const clue of word?.clues ?? this.#cluesOf(term)) found.add(clue);
      if (pair) found.add(pair);
      previous = word;
    }
    return found;
  }

  #cluesOf(word: string): string[] {
    return ofWord(word).filter((clue) => this.#known.has(clue));
  }
}
