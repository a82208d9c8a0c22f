import { counted } from "#basics/labels.ts";
import { termOf } from "#search/words.ts";
import { countryName } from "#reading/places/labels.ts";
import { type Area, AREA_NAMES, AREAS } from "#reading/skills/labels.ts";
import { levelAt, levelIn } from "#reading/skills/packed-levels.ts";
import type { Candidate, Opening } from "./inputs.ts";
import { lacks } from "./lacking.ts";
import { type Background, likelyCountry, needsVisa, type Obstacle, obstacles, overlap, payShare } from "./obstacles.ts";
import type { Shared } from "./quotes.ts";

export interface Match {
  score: number;
  reasons: string[];
  gaps: string[];
}

export interface Pair {
  candidate: Candidate;
  opening: Opening;
  score: number;
  shared: Shared;
  /** Whether the person's words have a term. */
  has(term: number): boolean;
}

/** Who reads the words: "they ask" to a candidate is "you ask" to the employer. */
export type MatchReader = "candidate" | "employer";

/** "resume" is a candidate who is known only by a file: they have set no preference, and rated nothing. */
export type Addressee = MatchReader | "resume";

const ownWords = (own: string) => ({
  profile: `${own} profile`,
  title: `${own} title`,
  place: `${own} preferred location`,
  countries: `${own} countries`,
  level: (area: string, level: number) => `${area} ${level}`,
  noLevel: (area: string) => `${area} not rated`,
});

const WORDS: Record<Addressee, ReturnType<typeof ownWords>> = {
  candidate: ownWords("your"),
  employer: ownWords("their"),
  resume: {
    profile: "your resume",
    title: "your resume's title",
    place: "the location on your resume",
    countries: "the country on your resume",
    level: (area, level) => `${area} about ${level} by your resume`,
    noLevel: (area) => `no ${area} level from your resume`,
  },
};

/** An area that a job only touches is no gap. */
const NOTABLE_LEVEL = 5;
const MOST_SKILLS_NAMED = 4;

const LIST = new Intl.ListFormat("en-GB");

/** 100 would claim that nothing is missing, which words cannot show. */
export function scoreOf(closeness: number, suitability: number): number {
  return Math.min(99, Math.round(100 * closeness * suitability));
}

/** The areas that a job asks for, highest first. */
export function levelsAsked({ levels }: Opening): [Area, number][] {
  const asked: [Area, number][] = [];
  AREAS.forEach((area, place) => levelAt(levels, place) > 0 && asked.push([area, levelAt(levels, place)]));
  return asked.sort(([, a], [, b]) => b - a);
}

/** Says why a person and a job have their score. */
export function explain(pair: Pair, background: Background, reader: Addressee): Match {
  const { candidate, opening, score, shared } = pair;
  const [job, own] = reader === "employer" ? ["you ask", "their"] : ["they ask", "your"];
  const words = WORDS[reader];
  const years = `${counted(candidate.years ?? 0, "year")} of experience`;
  const found = obstacles(candidate, opening, background);
  const wantsVisa = needsVisa(candidate, opening, background);
  const wordsFor: Record<Obstacle, () => string> = {
    "no-visa": () => "does not sponsor the visa that you need",
    "not-remote": () => `not remote, and ${words.profile} says remote only`,
    country: () => `${opening.workplace === "remote" ? "not open to" : "outside"} ${words.countries}`,
    "likely-country": () =>
      `remote, but the company's other jobs are all in ${countryName(likelyCountry(opening, background) ?? "")}`,
    "needs-visa": () =>
      `outside ${words.countries}${opening.visa === "yes" && !wantsVisa ? ", but sponsors visas" : ""}`,
    elsewhere: () => `not ${reader === "resume" ? "near" : "in"} ${words.place}`,
    pay: () => `pays below ${own} minimum`,
    category: () => "not in a category that you want",
    trade: () => `a job for ${withArticle(opening.trades[0])}, and ${words.title} says ${candidate.trades[0]}`,
    years: () => `${years}, ${job} ${opening.years}`,
    "too-senior": () => `${years}, for ${withArticle(opening.level)} job`,
    "too-junior": () => `${years}, for an entry-level job`,
  };
  const gaps = found.map((obstacle) => wordsFor[obstacle]());
  const reasons: string[] = [];

  if (shared.quotes.length > 0) reasons.push(`you both mention ${LIST.format(saidOnce(shared.quotes))}`);
  else if (shared.speciality) reasons.push(`you both touch on ${shared.speciality}`);
  if (shared.isSameRole) reasons.push(`the same role as ${words.title}`);

  for (const [area, ask] of levelsAsked(opening)) {
    const has = levelIn(candidate.levels, area);
    const asks = `${opening.areLevelsInferred ? "the job's text suggests" : job} ${ask}`;
    if (has) (has >= ask ? reasons : gaps).push(`${words.level(AREA_NAMES[area], has)}, ${asks}`);
    else if (ask >= NOTABLE_LEVEL && !opening.areLevelsInferred) {
      gaps.push(`${words.noLevel(AREA_NAMES[area])}, ${asks}`);
    }
  }
  // "NLP 8" must not stand beside "not on your profile: NLP".
  const rated: string[] = AREAS.filter((_, place) => levelAt(candidate.levels, place)).map((area) => AREA_NAMES[area]);
  const absent = opening.skills
    .filter((skill) => !rated.includes(skill) && lacks(pair.has, skill) && !isQuotedIn(shared.quotes, skill));
  if (absent.length > 0) gaps.push(`not on ${words.profile}: ${absent.slice(0, MOST_SKILLS_NAMED).join(", ")}`);

  if (wantsVisa) {
    if (opening.visa === "yes") reasons.push("sponsors visas");
    if (opening.visa === "unknown") gaps.push("does not say whether it sponsors visas");
  }
  const hasTheYears = opening.years > 0 && (candidate.years ?? 0) >= opening.years;
  if (hasTheYears && !found.includes("too-junior")) reasons.push(wordsFor.years());
  if ((payShare(candidate, opening, background) ?? 0) >= 1) reasons.push(`pay reaches ${own} minimum`);
  if (candidate.wantedCategories?.includes(opening.category)) reasons.push("in a category that you want");
  if (candidate.isRemoteOnly) {
    if (opening.workplace === "remote" && !found.some((one) => one.endsWith("country"))) reasons.push("remote");
  } else if (overlap(candidate.placeKeys, opening.placeKeys)) reasons.push(`in or near ${words.place}`);
  else if (opening.workplace !== "remote" && overlap(candidate.wouldMoveTo ?? [], opening.countries ?? [])) {
    reasons.push("in a country that you would move to");
  }
  return { score, reasons, gaps };
}

/** A word and a skill can have one spelling: "statistics" and "Statistics". */
const saidOnce = (quotes: string[]) => new Map(quotes.map((quote) => [quote.toLowerCase(), quote])).values();

/** "You both mention robots" must not stand beside "not on your profile: Robotics". */
function isQuotedIn(quotes: string[], skill: string): boolean {
  const own = skill.toLowerCase().split(" ");
  return quotes.some((quote) => /^[a-z]{5,}$/.test(quote) && own.some((word) => word.startsWith(termOf(quote))));
}

const withArticle = (noun: string | null | undefined) => `${/^[aeiou]/.test(noun ?? "") ? "an" : "a"} ${noun}`;
