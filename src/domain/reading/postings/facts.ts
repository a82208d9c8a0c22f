import { LIMITS } from "#basics/input.ts";
import { sectionsOf } from "../sections/sections.ts";
import { skillsAskedFor } from "../skills/infer.ts";
import { COMMONPLACE_SKILLS } from "../skills/skills.ts";
import { readTitle } from "../skills/titles.ts";
import { canonicalSkill } from "../skills/vocabulary.ts";
import { itemsOf } from "./debris.ts";
import type { Draft } from "./draft.ts";
import { type Evidence, type Found, quote } from "./evidence.ts";
import { jobLevel } from "./level.ts";
import { readPay } from "./pay.ts";
import { jobType } from "./terms.ts";
import { visaSponsorship } from "./visa.ts";
import { whereaboutsOf } from "./whereabouts.ts";
import { yearsOfExperience } from "./years.ts";

const MOST_INFERRED_SKILLS = 15;
/** With this many telling skills, a job does without the commonplace ones. */
const ENOUGH_SKILLS = 3;

/**
 * All that is derived from a posting. The source's fields are believed first, then the title and the location, then
 * the text, which is Markdown. `currency` is the board's.
 */
export function factsOf(draft: Draft, { title, text }: { title: string; text: string }, currency: string) {
  const sections = sectionsOf(text);
  const { countries, workplace, ...whereabouts } = whereaboutsOf(draft, { title, text }, sections);
  const years = yearsOfExperience(draft.experience, title, sections);
  const found = {
    workplace,
    pay: readPay({ ...draft, title }, sections, { currency, countries }),
    visa: visaSponsorship(draft.visaSponsorship, title, sections),
    years,
    level: jobLevel(draft.level ?? draft.experience, { title, years: years?.words ? years.value : 0 }, sections),
    skills: skillsOf(draft.skills, title, text),
  };
  const evidence: Evidence = Object.fromEntries(
    Object.entries(found).flatMap(([fact, reading]) => reading?.words ? [[fact, reading.words]] : []),
  );
  return {
    ...whereabouts,
    ...found.pay.value,
    workplace: workplace?.value ?? null,
    type: jobType(draft.type, title, sections),
    level: found.level?.value ?? null,
    visaSponsorship: found.visa?.value ?? "unknown" as const,
    skills: found.skills.value,
    requiredYearsOfExperience: found.years?.value ?? null,
    evidence,
  };
}

function skillsOf(field: string | undefined, title: string, text: string): Found<string[]> {
  const listed = itemsOf(field).filter((item) => item.length <= LIMITS.item).map(canonicalSkill);
  if (listed.length > 0) {
    return { value: [...new Map(listed.map((skill) => [skill.toLowerCase(), skill])).values()].slice(0, LIMITS.items) };
  }
  const named = readTitle(title).skills.map(({ name }) => name);
  const asked = skillsAskedFor(title, text);
  const all = [...new Set([...named, ...asked.map(({ name }) => name)])];
  const telling = all.filter((name) => named.includes(name) || !COMMONPLACE_SKILLS.includes(name));
  const value = [...new Set([...telling, ...all])]
    .slice(0, Math.min(MOST_INFERRED_SKILLS, Math.max(telling.length, ENOUGH_SKILLS)));
  const counts = asked.filter(({ name }) => value.includes(name)).map(({ name, count }) => `${name} ×${count}`);
  return { value, words: quote([...named.length > 0 ? [title] : [], ...counts].join(", ")) };
}
