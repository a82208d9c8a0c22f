// What "Solr" in one text has in common with "query understanding" in another. A cue must point to its speciality in
// nearly any posting or resume, so "vision" and "risk" are none. Case, hyphens and a plural s need no cue of their own.
import { terms } from "#search/words.ts";
import { INDUSTRIES } from "./industries.ts";
import { LANGUAGE_MODELS } from "./language-models.ts";
import { METHODS } from "./methods.ts";
import { ROLES } from "./roles.ts";
import { SYSTEMS } from "./systems.ts";

interface Cue {
  terms: string[];
  speciality: string;
}

/** By their first term, the longest first. */
let cues: Map<string | undefined, Cue[]> | undefined;

function loadCues(): Map<string | undefined, Cue[]> {
  const all = Object.entries({ ...METHODS, ...LANGUAGE_MODELS, ...SYSTEMS, ...ROLES, ...INDUSTRIES })
    .flatMap(([speciality, list]) =>
      [...new Set(list.split(",").map((cue) => terms(cue).join(" ")))].map((cue) => ({
        terms: cue.split(" "),
        speciality,
      }))
    );
  return Map.groupBy(all.sort((a, b) => b.terms.length - a.terms.length), (cue) => cue.terms[0]);
}

/** A speciality for each cue among a clause's terms. A cue within a longer one, as "speech" is in "hate speech", is none. */
export function specialitiesIn(clause: readonly string[]): string[] {
  cues ??= loadCues();
  const found: string[] = [];
  for (let at = 0, length = 0; at < clause.length; at += length || 1) {
    length = 0;
    for (const { terms, speciality } of cues.get(clause[at]) ?? []) {
      if (terms.length < length) break;
      if (!terms.every((term, n) => term === clause[at + n])) continue;
      found.push(speciality);
      length = terms.length;
    }
  }
  return found;
}
