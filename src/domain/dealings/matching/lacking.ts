// Which of the skills that a job asks for a person's words do not show.
import { terms } from "#search/words.ts";
import { AREA_NAMES, AREAS, WHOLE_FIELD } from "#reading/skills/labels.ts";
import { COMMONPLACE_SKILLS, SKILLS } from "#reading/skills/skills.ts";
import { canonicalSkill } from "#reading/skills/vocabulary.ts";
import { namedTerm, SAYS_NOTHING, wordTerm } from "./terms.ts";

/** The terms that show each skill. One that names a whole area is shown by any skill in it, as NLP is by spaCy. */
const SHOWN_BY = new Map(SKILLS.map(({ name }) => [name, [namedTerm("skill", name)]]));
for (const area of AREAS) {
  const within = SKILLS.filter(({ areas }) => areas.includes(area)).map(({ name }) => namedTerm("skill", name));
  const name = area === "llmDevelopmentLevel" ? "LLMs" : canonicalSkill(AREA_NAMES[area]);
  SHOWN_BY.get(name)?.push(namedTerm("area", area), ...within);
}

/** `skill` is as `canonicalSkill` spells it. One that the vocabulary does not have is its words. */
export function lacks(has: (term: number) => boolean, skill: string): boolean {
  if (WHOLE_FIELD.includes(skill) || COMMONPLACE_SKILLS.includes(skill)) return false;
  const shownBy = SHOWN_BY.get(skill);
  return shownBy ? !shownBy.some(has) : terms(skill).some((word) => !SAYS_NOTHING.has(word) && !has(wordTerm(word)));
}
