import type { Workplace } from "#domain/jobs/labels.ts";
import { words } from "#search/words.ts";
import { resolveCountry, zoneCountries } from "./countries.ts";
import { type Place, placeName } from "./labels.ts";
import { mentionsIn } from "./mentions.ts";
import { nameRuns } from "./parts.ts";

export { resolveCountry };

/** The places in a location as people type it. A name that is unknown, or could mean several places, gives none. */
export function resolvePlaces(text: string): Place[] {
  const places = mentionsIn(text).flatMap(({ place }) => place ?? []);
  return [...new Map(places.map((place) => [placeName(place), { ...place }])).values()];
}

const EXCEPTION = /\b(?:except|excluding|excl|but not|outside)\b/i;

/** The codes of the countries that a text allows, with zones such as "EU" spelt out, less any after "except". */
export function countriesIn(text: string): string[] {
  const [allowed = "", excepted = ""] = text.split(EXCEPTION);
  // "US except California" still allows the US.
  const ruledOut = nameRuns(excepted).flat().flatMap((name) => isStateCode(name) ? [] : countriesNamed(name));
  return [...new Set(allowedCountries(allowed))].filter((code) => !ruledOut.includes(code));
}

const isStateCode = (name: string) => name.length === 2 && name !== "US" && name !== "UK" && name !== "EU";

function countriesNamed(name: string): string[] {
  const code = resolveCountry(name);
  return code ? [code] : zoneCountries(name);
}

function allowedCountries(text: string): string[] {
  // In a list of nothing but countries, CA is Canada and DE is Germany.
  const listed = nameRuns(text).flat().map(countriesNamed);
  if (listed.every((codes) => codes.length > 0)) return listed.flat();
  return mentionsIn(text).flatMap(({ name, place }) => place ? [place.country] : zoneCountries(name));
}

const NOT_REMOTE = /\b(?:no|not|non) (?:a |fully )?remote\b/g;
const WORKPLACE_WORDS: [Workplace, RegExp][] = [
  [
    "hybrid",
    /\b(?:hybrid|hybride|hibrido|(?:partly|partial|partially) remote|[1-4] days? (?:a week |per week )?(?:in|on|remote))/,
  ],
  ["remote", /\b(?:remote|remotely|remoto|anywhere|worldwide|wfh|work from home|home based|telecommute|distributed)\b/],
  ["onsite", /\b(?:on ?site|in (?:the )?office|in person|office based)\b/],
];

/** What a location's words say of where the work is done. "Hybrid remote in Austin" is hybrid. */
export function workplaceIn(text: string): Workplace | null {
  const said = words(text).join(" ").replace(NOT_REMOTE, "onsite");
  return WORKPLACE_WORDS.find(([, pattern]) => pattern.test(said))?.[0] ?? null;
}
