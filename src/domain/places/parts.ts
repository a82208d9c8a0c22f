import { resolveCountry, zoneCountries } from "./countries.ts";
import { metroTowns, regionsNamed, townsNamed } from "./gazetteer.ts";

/** Far more than any location. It bounds the work that a hostile one can cause. */
const MAX_LENGTH = 1000;

const IN_A_NAME = "Herzegovina|Tobago|Barbuda|Nevis|Labrador|Caicos|Pr[ií]ncipe|Grenadines|Futuna|Miquelon";
/** Upper-case OR after a comma, or before a ZIP code, is Oregon. */
const BETWEEN_PLACES = new RegExp(
  `[;|/\\n•·+]| (?:[Oo]r|[Aa]nd|AND|&) (?!\\d|${IN_A_NAME})|(?<!,) OR (?=[A-Z])`,
);
const BETWEEN_NAMES =
  /[,，、()[\]:–—>]| -|- |(?<=\b[A-Z]{2,3})-|(?<=[Rr]emote|[Hh]ybrid)-|-(?=[Rr]emote|[Hh]ybrid|[Bb]ased)/;
const STATE_AND_ZIP = /\b([A-Z]{2}) \d{5}(?:-\d{4})?\b/g;
const POSTCODE = /\b(?:\d{4,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b/g;

/** Words around a name that are no part of it. */
const FILLER = new Set(
  `100% a all any anywhere area at based city-based county distributed downtown first flexible friendly from full fully
  global greater headquarters home hq hybrid in in-office in-person international location locations metro metroplex
  metropolitan multiple national nationwide near of office offices on on-site only onsite optional or other possible
  preferred region remote remotely residents site tbd the time timezone timezones travel various virtual wfh within work
  working world worldwide zone zones`.split(/\s+/),
);
/** Parts of a country, which are no town. */
const COMPASS = /^(?:(?:north|south|east|west|central|mid|pacific|continental|mainland)(?:ern)?[ -]?){1,2}(?:coast)?$/i;

function isArea(name: string): boolean {
  return resolveCountry(name) !== null || regionsNamed(name).length > 0 || zoneCountries(name).length > 0;
}

function isKnown(name: string): boolean {
  return isArea(name) || metroTowns(name).length > 0 || townsNamed(name).length > 0;
}

/** "Hybrid work in Austin TX" gives "Austin" and "TX". A name that nobody knows is kept: it may be a small town. */
function namesIn(part: string): string[] {
  const words = part.split(" ").filter((word) => /[\p{L}\p{N}]/u.test(word));
  const isFiller = (word = "") => FILLER.has(word.toLowerCase());
  let [start, end] = [0, words.length];
  while (isFiller(words[start])) start++;
  if (start === end) return end === 1 && regionsNamed(part).length > 0 ? words : []; // IN, ON and OR.
  while (isFiller(words[end - 1])) end--;

  // Filler can belong to a name, as in "Bay Area" and "Greater Boston".
  for (const [from, to] of [[start - 1, end], [start, end + 1], [start, end]] as const) {
    const name = words.slice(Math.max(0, from), to).join(" ");
    if (isKnown(name)) return [name];
  }
  const last = words[end] ?? "";
  const core = words.slice(start, /^(IN|ON|OR)$/.test(last) ? end + 1 : end);
  for (let cut = Math.max(1, core.length - 4); cut < core.length; cut++) {
    const [head, tail] = [core.slice(0, cut).join(" "), core.slice(cut).join(" ")];
    if (!isArea(tail)) continue;
    const before = namesIn(head);
    // "Port Washington" is one name, and "contact us" is not America.
    if (before.every(isKnown) || /^[A-Z]{2,3}$/.test(tail)) return [...before, tail];
  }
  const name = core.join(" ");
  return COMPASS.test(name) ? [] : [name];
}

/** A location cut into runs of names that may qualify each other: "Austin, TX or London" gives [Austin, TX], [London]. */
export function nameRuns(text: string): string[][] {
  return text.slice(0, MAX_LENGTH).replace(/[^\S\n]+/g, " ").replace(/\bn\/a\b/gi, "")
    // A ZIP code settles that CA is California and DE is Delaware.
    .replace(STATE_AND_ZIP, (_, code: string) => regionsNamed(code)[0]?.country === "US" ? `${code}, US` : code)
    .split(BETWEEN_PLACES)
    .map((run) => run.replace(POSTCODE, "").split(BETWEEN_NAMES).flatMap(namesIn))
    .filter((names) => names.length > 0);
}
