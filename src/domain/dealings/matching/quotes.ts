// Which of the topics that two texts share are worth quoting as a reason.
import { termOf } from "#search/words.ts";
import { isTaskVerb } from "#reading/sections/statements.ts";
import { findSkill } from "#reading/skills/vocabulary.ts";
import { strengthAt } from "./grades.ts";
import type { Grades, Sought } from "./relevance.ts";
import { SAYS_NO_FIELD } from "./role.ts";
import { inTitle, type Kind, kindOf } from "./terms.ts";
import type { Wording } from "./wording.ts";

export interface Shared {
  /** The most telling first, with nothing said twice. */
  quotes: string[];
  /** The one that tells most. Both texts have words of it, though perhaps not the same ones. */
  speciality: string | null;
  isSameRole: boolean;
}

interface Found {
  kind: Kind;
  label: string;
  stems: string[];
  grade: number;
  isTelling: boolean;
  /** The other side has it in its title. */
  isInTitle: boolean;
}

/** The share of the scale from which a topic is worth quoting. A phrase weighs little because its words count too. */
const TELLING: Partial<Record<Kind, number>> = { word: 0.025, skill: 0.02, phrase: 0.007 };
/** A lone word is quoted only from this grade on, which one mention reaches only as the text opens. */
const NOT_IN_PASSING = 3;
const MOST_LOOKED_AT = 20;
const MOST_QUOTED = 4;
/** Words that begin alike for this long, as "forecast" and "forecaster" do, would say one thing twice. */
const STEM = 6;

/** The wording may be either side's. */
export function sharedBy({ terms, weights, scale }: Sought, grades: Grades, wording: Wording): Shared {
  const all: { term: number; kind: Kind; grade: number; weight: number }[] = [];
  terms.forEach((term, n) => {
    const grade = grades(term);
    if (grade >= 0) all.push({ term, kind: kindOf(term), grade, weight: weights[n] as number });
  });
  // Someone who does "Text-to-Speech" has not spoken of text, but a job that has "Speech" in its title is theirs.
  const isInTitle = (term: number) => grades(inTitle(term)) >= 0;
  const isWhole = (term: number) => isInTitle(term) || !wording.isFragment(term);
  all.sort((a, b) => b.weight * strengthAt(b.grade) - a.weight * strengthAt(a.grade));
  const shared = all.values().filter(({ kind, term }) => kind in TELLING && isWhole(term)).take(MOST_LOOKED_AT)
    .toArray()
    .map(({ term, kind, grade, weight }): Found => {
      const label = wording.labelOf(term);
      const stems = label.toLowerCase().split(/[ /-]/).map((word) => termOf(word).slice(0, STEM));
      const isTelling = weight >= scale * (TELLING[kind] ?? 0);
      return { kind, label, stems, grade, isTelling, isInTitle: isInTitle(term) };
    });
  const speciality = all.find(({ kind }) => kind === "speciality");
  return {
    quotes: quotesOf(shared),
    speciality: speciality ? wording.labelOf(speciality.term) : null,
    isSameRole: all.some(({ kind }) => kind === "role"),
  };
}

/** Skills have the first claim on a word, and then phrases. With nothing telling, the strongest evidence must do. */
function quotesOf(shared: Found[]): string[] {
  const skills = shared.filter(({ kind }) => kind === "skill");
  const claimed = new Set(skills.flatMap(({ stems }) => stems));
  const quotable = new Set(skills.filter(({ isTelling }) => isTelling));
  for (const kind of ["phrase", "word"]) {
    for (const topic of shared.filter((one) => one.kind === kind && one.isTelling)) {
      const { stems } = topic;
      // "voice agents" narrows "AI Agents", and so says something new.
      const isNarrower = kind === "phrase" && skills.some((skill) => skill.stems.at(-1) === stems.at(-1));
      if (stems.slice(0, isNarrower ? -1 : undefined).some((stem) => claimed.has(stem))) continue;
      for (const stem of [...stems, stems.join("").slice(0, STEM)]) claimed.add(stem);
      if (!isByChance(topic)) quotable.add(topic);
    }
  }
  const isNextBest = ({ kind, isTelling }: Found, n: number) => kind === "skill" || isTelling && n === 0;
  const quoted = shared.filter(quotable.size > 0 ? (topic) => quotable.has(topic) : isNextBest);
  // A match may rest on a title's word alone, and must still have a reason.
  const titled = () => shared.filter((topic) => topic.isInTitle && !isByChance(topic)).slice(0, 1);
  return (quoted.length > 0 ? quoted : titled()).slice(0, MOST_QUOTED).map(({ label }) => label);
}

function isByChance({ kind, label, grade }: Found): boolean {
  // A lone word that is said in passing is mostly chance: "Scaling Laws" and "state laws", or the "co" of "co-founder".
  const word = termOf(label.toLowerCase());
  if (kind === "word" && (grade < NOT_IN_PASSING || label.length <= 2 || SAYS_NO_FIELD.has(word))) return true;
  if (kind === "word" && isTaskVerb(word)) return true;
  // A skill's name that was not read as the skill meant something else, as "supervised learning" does after "self-".
  return findSkill(label) !== null;
}
