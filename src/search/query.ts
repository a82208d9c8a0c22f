import { terms } from "./words.ts";

/** Other ways to say a run of terms. */
export type Synonyms = (run: string[]) => string[][];

/** FTS5 expressions that must all match. Only quoted terms go into them, so no input is a syntax error. */
export interface Query {
  clauses: string[];
  /** The words just as they were typed. A title that has them so ranks first. */
  verbatim: string;
  /** The last clause as a prefix, for someone who may be in the middle of a word. */
  completion: string | null;
}

const LONGEST_SYNONYM = 4;
const SHORTEST_PREFIX = 3;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

const phrase = (run: string[]) => `"${run.join(" ")}"`;

/** Every word must match, in any order. Quotes make a phrase. Null means that nothing was asked for. */
export function parseQuery(text: string, synonymsOf: Synonyms = () => []): Query | null {
  if (/^["“”„\s]*$/.test(text)) return null;
  const phrases: string[][] = [];
  const loose: string[] = [];
  text.split(/["“”„]/).forEach((part, n) => {
    if (n % 2 === 1) return phrases.push(terms(part));
    for (const chunk of part.split(/\s+/)) {
      if (UNSPACED.test(chunk)) phrases.push(terms(chunk));
      else loose.push(...terms(chunk));
    }
  });

  const clauses = [...phrases.filter((run) => run.length > 0).map(phrase), ...withSynonyms(loose, synonymsOf)];
  const last = loose.at(-1) ?? "";
  const mayBeUnfinished = last.length >= SHORTEST_PREFIX && clauses.at(-1) === phrase([last]);
  return { clauses, verbatim: phrase(terms(text)), completion: mayBeUnfinished ? `${phrase([last])} *` : null };
}

function withSynonyms(loose: string[], synonymsOf: Synonyms): string[] {
  if (loose.length === 0) return [];
  for (let length = Math.min(LONGEST_SYNONYM, loose.length); length > 0; length--) {
    const run = loose.slice(0, length);
    const others = [run, run.toReversed()].map(synonymsOf).find((found) => found.length > 0);
    if (!others) continue;
    const asTyped = run.map((term) => phrase([term])).join(" AND ");
    return [`((${asTyped}) OR ${others.map(phrase).join(" OR ")})`, ...withSynonyms(loose.slice(length), synonymsOf)];
  }
  return [phrase(loose.slice(0, 1)), ...withSynonyms(loose.slice(1), synonymsOf)];
}
