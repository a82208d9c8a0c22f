// What "Solr" in one text has in common with "query understanding" in another. A cue must point to its speciality in
// nearly any posting or resume, so "vision" and "risk" are none. Case, hyphens and a plural s need no cue of their own.
import { terms } from "#search/words.ts";
import { INDUSTRIES } from "./industries.ts";
import { LANGUAGE_MODELS } from "./language-models.ts";
import { METHODS } from "./methods.ts";
import { ROLES } from "./roles.ts";
import { SYSTEMS } from "./systems.ts";

/** A cue's terms so far. */
interface Step {
  specialities: string[];
  next: Map<string, Step>;
}

let start: Step | undefined;

function loadCues(): Step {
  const first: Step = { specialities: [], next: new Map() };
  const lists = { ...METHODS, ...LANGUAGE_MODELS, ...SYSTEMS, ...ROLES, ...INDUSTRIES };
  for (const [speciality, list] of Object.entries(lists)) {
    for (const cue of list.split(",")) {
      const { specialities } = terms(cue).reduce((step, term) => {
        const next: Step = step.next.get(term) ?? { specialities: [], next: new Map() };
        step.next.set(term, next);
        return next;
      }, first);
      if (!specialities.includes(speciality)) specialities.push(speciality);
    }
  }
  return first;
}

/** A speciality for each cue among a clause's terms. A cue within a longer one, as "speech" is in "hate speech", is none. */
export function specialitiesIn(clause: readonly string[]): string[] {
  start ??= loadCues();
  const found: string[] = [];
  for (let at = 0; at < clause.length;) {
    let longest: string[] | undefined, after = at + 1;
    for (let step = start.next.get(clause[at] as string), n = at + 1; step; step = step.next.get(clause[n++] ?? "")) {
      if (step.specialities.length > 0) [longest, after] = [step.specialities, n];
    }
    if (longest) found.push(...longest);
    at = after;
  }
  return found;
}
