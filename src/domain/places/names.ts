import { fold } from "#search/words.ts";

const SHORT_FORMS = new Map([["saint", "st"], ["fort", "ft"], ["mount", "mt"], ["and", ""], ["the", ""]]);

/** What the spellings of one name share: "St. Louis" and "saint louis", "Zürich" and "Zurich", "U.S." and "US". */
export function nameKey(name: string): string {
  return fold(name).split(/[^\p{L}\p{N}\p{M}]+/u).map((word) => SHORT_FORMS.get(word) ?? word).join("");
}
