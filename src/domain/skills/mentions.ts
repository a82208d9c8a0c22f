import { AMBIGUOUS_JARGON, AMBIGUOUS_NAMES, type Skill, SKILLS } from "./skills.ts";
import { spellingsOf } from "./vocabulary.ts";

/** A spelling of a skill at a position in a text. */
export interface Mention {
  skill: Skill;
  start: number;
  end: number;
  ambiguity: "name" | "jargon" | null;
}

/** A tree of spellings, a word to a level. */
interface Branch {
  next: Map<string, Branch>;
  meaning?: Pick<Mention, "skill" | "ambiguity">;
}

// Not `words()`: folding moves positions, and the context of a mention needs them and the original case.
const WORD = /(?<![\w.])\.net\b|[a-z\d\u00c0-\u024f]+(?:\+\+|#)?/gi;
const WITHIN_A_SPELLING = /^(?:\s{1,2}|[-‐‑–/.]| [&/] )$/;

const root: Branch = { next: new Map() };
for (const skill of SKILLS) {
  for (const spelling of spellingsOf(skill)) {
    const ambiguity = AMBIGUOUS_NAMES.includes(spelling)
      ? "name"
      : AMBIGUOUS_JARGON.includes(spelling)
      ? "jargon"
      : null;
    for (const form of formsOf(spelling)) plant(form, { skill, ambiguity });
  }
}

/** A plural is found in the singular too, where that is still the same thing. */
function formsOf(spelling: string): string[] {
  const isPlural = /[^s]s$/.test(spelling) &&
    !/(?:ics|Ops|is|ies|\.js|pandas|Polars|Keras|Agents|Evals)$/.test(spelling);
  return isPlural || spelling.endsWith(" Agents") ? [spelling, spelling.slice(0, -1)] : [spelling];
}

function plant(spelling: string, meaning: Branch["meaning"]): void {
  let branch = root;
  for (const word of spelling.toLowerCase().match(WORD) ?? []) {
    const next = branch.next.get(word) ?? { next: new Map() };
    branch.next.set(word, next);
    branch = next;
  }
  branch.meaning = meaning;
}

/** Every spelling of a skill in a text, in order. Of those that overlap, the first and longest counts. */
export function possibleMentions(text: string): Mention[] {
  const mentions: Mention[] = [];
  const words = new RegExp(WORD);
  for (let first = words.exec(text); first; first = words.exec(text)) {
    let branch = root.next.get(first[0].toLowerCase());
    let end = words.lastIndex;
    let longest: Mention | undefined;
    while (branch) {
      if (branch.meaning) longest = { ...branch.meaning, start: first.index, end };
      const word = branch.next.size > 0 ? words.exec(text) : null;
      if (!word || !WITHIN_A_SPELLING.test(text.slice(end, word.index))) break;
      branch = branch.next.get(word[0].toLowerCase());
      end = words.lastIndex;
    }
    if (longest) mentions.push(longest);
    words.lastIndex = longest?.end ?? first.index + first[0].length;
  }
  return mentions;
}
