// Where a job is, by what its text takes for granted. A bare "Remote" with a 401(k) is not open to the world.
import { type Town, townsNamed } from "./gazetteer.ts";
import type { Place } from "./labels.ts";
import { areasNamed, MAJOR_CITY, mentionsIn, placeOf, WELL_KNOWN } from "./mentions.ts";
import { countriesIn, mentionsOf, resolvePlaces } from "./resolve.ts";

export const WORLDWIDE =
  /\b(?:anywhere in the world|(?:remote(?:ly)?|hire|hiring|work),? \(?(?:globally|worldwide)|globally (?:remote|distributed)|from any country)/i;
const MUST_BE_IN =
  /\b(?:(?:must|need to|required to|should) (?:currently )?(?:be (?:based|located|living)|live|reside)|(?:authori[sz]ed|authori[sz]ation|eligible|eligibility|right) to work|remote(?:ly)?(?: from)?(?: anywhere)?) (?:with)?in ((?:the )?(?:U\.S\.|[^.;\n]){2,60})/gi;
/** The capitalised words that follow, so that "the US without sponsorship" is the US. */
const NAMES =
  /^(?:the |continental |contiguous )*((?:\p{Lu}[\p{L}.]*(?:,? (?:or |and )?(?:the )?|\/|$))*(?:\p{Lu}[\p{L}.]*)?)/u;

/** Benefits, laws and forms that exist in one country only. */
const INSTITUTIONS: [country: string, words: RegExp][] = [
  [
    "US",
    /\b401 ?\(?k\b|\be-verify\b|\bw-?2\b|\bu\.?s\.? citizen|\bgreen card\b|\bprotected veteran|\bh-?1b\b|\bts\/sci\b/i,
  ],
  ["CA", /\bRRSP\b/],
  ["GB", /\bcycle[ -]to[ -]work\b|\bnational insurance\b/i],
  ["AU", /\bsuperannuation\b/i],
  ["IN", /\d ?(?:LPA|lakhs?)\b/i],
];

/** For a job whose location names no place. Empty when the text does not tell, or says that anywhere will do. */
export function countriesInProse(prose: string): string[] {
  if (WORLDWIDE.test(prose)) return [];
  const required = [...prose.matchAll(MUST_BE_IN)].flatMap(([, where = ""]) =>
    countriesIn(NAMES.exec(where)?.[1] ?? "")
  );
  if (required.length > 0) return [...new Set(required)];
  return INSTITUTIONS.flatMap(([country, words]) => words.test(prose) ? [country] : []);
}

/** A job's places. Where its location is only a town that has namesakes, its text may show which one is meant. */
export function placesOfJob(location: string, prose: string): Place[] {
  const [only, another] = mentionsOf(location);
  const namesake = only && !another && !only.qualified && namesakeIn(prose, only.name, only.place);
  return namesake ? [placeOf(namesake)] : resolvePlaces(location);
}

function namesakeIn(prose: string, name: string, usual: Place | null): Place | undefined {
  const towns = townsNamed(name);
  if (towns.length < 2 || (usual && !usual.city)) return;
  const at = prose.indexOf(`${name}, `);
  const area = at >= 0 && /^\p{Lu}\p{L}+(?: \p{Lu}\p{Ll}+)?/u.exec(prose.slice(at + name.length + 2, at + 100))?.[0];
  const [spelt] = area ? mentionsIn(`${name}, ${area}`) : [];
  if (spelt?.qualified) {
    return towns.find(({ country, region }) => country === spelt.place?.country && region === spelt.place.region);
  }
  // An American company's small print does not move its London job to Kentucky.
  if (usual && (towns[0]?.population ?? 0) >= MAJOR_CITY) return;
  const [country, ...others] = countriesInProse(prose);
  const there = towns.filter((town) => town.country === country);
  const isSizeable = ({ usual, population }: Town) => usual || population >= WELL_KNOWN;
  return others.length === 0 && there.length === 1 && country !== usual?.country ? there.find(isSizeable) : undefined;
}

const TOWN_AND_AREA =
  /\b((?:[A-Z]\p{Ll}{1,20} ){0,2}[A-Z]\p{Ll}{1,20}), ([A-Z]\p{L}{1,20})((?: [A-Z]\p{Ll}{1,20})?)(?:, (?:USA?|United States)\b)?/gu;

/** Without "Austin, TX" and the like. Only a known town goes, so "Computer Vision, AR" stays. */
export function withoutAddresses(prose: string): string {
  return prose.replace(TOWN_AND_AREA, (found, lead: string, first: string, second: string) => {
    const isLong = second !== "" && areasNamed(first + second).length > 0;
    const areas = areasNamed(isLong ? first + second : first);
    if (areas.length === 0) return found;
    const names = lead.split(" ");
    const isThere = (town: Town) => areas.some(({ country }) => country === town.country);
    const start = names.findIndex((_, n) => townsNamed(names.slice(n).join(" ")).some(isThere));
    return start < 0 ? found : `${names.slice(0, start).join(" ")},${isLong ? "" : second}`;
  });
}
