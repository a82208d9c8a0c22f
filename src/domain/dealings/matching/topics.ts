// What a posting or a profile is about: its words, phrases, skills and specialities, and how much it dwells on each.
import { tokenOf } from "#search/postings.ts";
import { termOf, words } from "#search/words.ts";
import { mentionsIn } from "#reading/skills/extract.ts";
import { type Levels, ratedAreas } from "#reading/skills/labels.ts";
import { COMMONPLACE_SKILLS } from "#reading/skills/skills.ts";
import { findSkill, type Skill } from "#reading/skills/vocabulary.ts";
import { specialitiesIn } from "#reading/specialities/find.ts";
import { breadthToken, gradeOf } from "./grades.ts";
import { roleName, SAYS_NO_FIELD } from "./role.ts";
import { inTitle, kindOf, namedTerm, phraseTerm, SAYS_NOTHING, wordTerm } from "./terms.ts";

export interface Topic {
  term: number;
  /** A skill's or a speciality's name, or else folded words. */
  label: string;
  /** How often it is mentioned, with more for a prominent place. */
  mentions: number;
  /** It is said once, in running text. */
  isPassing: boolean;
  /** It only ever has part of a longer name, as "networks" has of "neural networks" and "device ML" of "on-device". */
  isFragment: boolean;
}

/** By their terms. */
export type Topics = ReadonlyMap<number, Topic>;

export interface Writing {
  title: string;
  skills: readonly string[];
  levels: Partial<Levels>;
  /** Each with what one mention in it counts for. */
  passages: Passage[];
  /** The same, for a text whose opening is nothing special: a resume opens with an address. */
  history?: Passage;
}

type Passage = [text: string, counts: number];

const IN_TITLE = 5;
/** People list first what they are known for, and the tools that everyone has after it. */
export const mentionsOfListed = (place: number): number => 4.8 / (1 + 0.4 * Math.min(place, 8));
/** A text opens with what it is about, and lists the tools later. That adds a share, which halves in so many characters. */
const OPENING = { adds: 2, length: 600 };
/** What a word counts for as part of a longer name. */
const AS_FRAGMENT = 0.8;
/** A text has many cues to its speciality, so each counts for this much of a mention. */
const AS_CUE = 0.5;
/** "Excel" is rare among AI jobs, and still nobody's speciality. */
const AS_COMMONPLACE = 0.2;
const NOTABLE_LEVEL = 6;
const MOST_INDEXED = 220;

/** Blinding leaves "[name]" and the like, which say nothing of the work. */
const CLAUSE_END = /\[[a-z ]+\d*\]|(?:https?:|@)\S+|[,;:!?()|•\n]|\.(?!\w)| [-–—&] /;
const HYPHENATED = /\b[a-z]{1,20}(?:-[a-z]{2,20}){1,3}\b/g;

export function topicsOf({ title, skills, levels, passages, history }: Writing): Topics {
  const topics = new Map<number, Topic>();
  let isRunningText = false;

  function note(term: number, label: string, mentions: number, isFragment = false): void {
    const known = topics.get(term);
    if (!known) return void topics.set(term, { term, label, mentions, isFragment, isPassing: isRunningText });
    known.mentions += mentions;
    known.isPassing = false;
    known.isFragment &&= isFragment;
  }

  /** Its area is what "YOLO" has in common with "OpenCV". */
  function noteSkill({ name, areas: [area] }: Skill, mentions: number): void {
    note(namedTerm("skill", name), name, COMMONPLACE_SKILLS.includes(name) ? AS_COMMONPLACE * mentions : mentions);
    if (area) note(namedTerm("area", area), area, mentions);
  }

  /** `names` are those of the skills in the clause. */
  function readClause(clause: string, names: string[], mentions: number, ignored?: ReadonlySet<string>): void {
    const compounds = clause.includes("-") && clause.toLowerCase().match(HYPHENATED) || [];
    const fragments = partsOf(names.concat(compounds));
    const own = words(clause), singulars = own.map(termOf);
    for (const name of specialitiesIn(singulars)) note(namedTerm("speciality", name), name, AS_CUE * mentions);
    let previousWord = "", previousTerm = 0, wasFragment = false;
    for (const [n, word] of own.entries()) {
      const singular = singulars[n] as string;
      if (SAYS_NOTHING.has(singular) || ignored?.has(singular) || /^\d+[km]?$/.test(singular)) {
        previousWord = "";
        continue;
      }
      const [term, isFragment] = [wordTerm(word), fragments.includes(word)];
      note(term, word, isFragment ? AS_FRAGMENT * mentions : mentions, isFragment);
      if (previousWord) {
        note(phraseTerm(previousTerm, term), `${previousWord} ${word}`, mentions, isFragment || wasFragment);
      }
      previousWord = word;
      previousTerm = term;
      wasFragment = isFragment;
    }
    // "back-end" is also "backend".
    for (const compound of compounds) {
      const joined = compound.replaceAll("-", "");
      if (!SAYS_NOTHING.has(joined)) note(wordTerm(joined), compound, mentions);
    }
  }

  function read(text: string, countsAt: (at: number) => number, ignored?: ReadonlySet<string>): void {
    const found = mentionsIn(text);
    for (const { skill, start } of found) noteSkill(skill, countsAt(start));
    let [at, next] = [0, 0];
    for (const clause of text.split(CLAUSE_END)) {
      at = text.indexOf(clause, at);
      const names = [];
      for (let one = found[next]; one && one.start < at + clause.length; one = found[++next]) {
        names.push(text.slice(one.start, one.end));
      }
      readClause(clause, names, countsAt(at), ignored);
      at += clause.length;
    }
  }

  read(title, () => IN_TITLE, SAYS_NO_FIELD);
  for (const { term, label } of [...topics.values()]) if (kindOf(term) === "word") note(inTitle(term), label, IN_TITLE);
  const role = roleName(title);
  if (role) note(namedTerm("role", role), role, IN_TITLE);
  skills.forEach((listed, place) => {
    const skill = findSkill(listed);
    if (!skill) return read(listed, () => mentionsOfListed(place));
    noteSkill(skill, mentionsOfListed(place));
    readClause(listed, [listed], mentionsOfListed(place));
  });
  for (const area of ratedAreas(levels as Levels)) {
    if ((levels[area] ?? 0) >= NOTABLE_LEVEL) note(namedTerm("area", area), area, mentionsOfListed(0));
  }
  isRunningText = true;
  let before = 0;
  for (const [text, counts] of passages) {
    if (text) read(text, (at) => counts * (1 + OPENING.adds / (1 + (before + at) / OPENING.length)));
    before += text.length;
  }
  if (history) read(history[0], () => history[1]);
  return topics;
}

/** The words of those names that have several. */
function partsOf(names: string[]): string[] {
  const parts = [];
  for (const name of names) {
    const own = words(name);
    if (own.length > 1) parts.push(...own);
  }
  return parts;
}

/** The skills and specialities, and then whatever is mentioned most. A phrase says little that its words do not. */
export function foremost(topics: Topic[], count: number): Topic[] {
  const ranked = topics.map((topic) => {
    const kind = kindOf(topic.term);
    const isNamed = kind === "skill" || kind === "speciality";
    return { topic, rank: isNamed ? 1000 + topic.mentions : topic.mentions / (kind === "phrase" ? 3 : 1) };
  });
  return ranked.sort((a, b) => b.rank - a.rank).slice(0, count).map(({ topic }) => topic);
}

/** What the other side can find, the foremost first. A phrase that is said in passing is mostly chance. */
export function tokensOf(topics: Topics): Uint32Array {
  const findable = [...topics.values()].filter(({ term, isPassing }) => !isPassing || kindOf(term) !== "phrase");
  const tokens = foremost(findable, MOST_INDEXED).map(({ term, mentions }) => tokenOf(term, gradeOf(mentions)));
  return new Uint32Array([...tokens, breadthToken(tokens)]);
}
