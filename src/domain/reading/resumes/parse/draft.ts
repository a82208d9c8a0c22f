import type { Inference } from "#reading/skills/infer.ts";
import { skillsIn } from "#reading/skills/extract.ts";
import { VENUES } from "#reading/skills/skills.ts";
import { canonicalSkill } from "#reading/skills/vocabulary.ts";
import { fold } from "#search/words.ts";
import type { Career } from "../career.ts";
import { cut, fitted } from "./fit.ts";
import { levelsOfResume } from "./levels.ts";
import { type Period, yearsCovered } from "./periods.ts";

/** What a resume suggests for the profile form. What it does not tell is null or empty. */
export interface ProfileDraft extends Inference, Career {
  /** What the resume calls its owner. Blinding must remove these too, whatever the account is called. */
  names: string[];
  title: string | null;
  summary: string | null;
  skills: string[];
  yearsOfExperience: number | null;
  location: string | null;
}

/** What each kind of resume is read into. */
export interface ResumeFacts {
  names: string[];
  title: string | null;
  summary: string | null;
  location: string | null;
  /** Those that the person lists as skills, as opposed to mentioning. */
  listedSkills: string[];
  jobs: Period[];
  career: Career;
  /** Everything that the person says of their own work. */
  text: string;
}

/** The form's limits, so that a draft can be saved as it is. */
const MAX = { name: 100, names: 10, title: 200, summary: 10_000, location: 200, skill: 100, skills: 50 };
const STATED_YEARS =
  /(?<![\d.])(\d{1,2})(?:\.\d)?\+? years['’]?(?: of)?(?: [\w-]{1,20}){0,3} (?:experience|expertise)/i;

export function draftFrom(facts: ResumeFacts, now: Date): ProfileDraft {
  const listed = facts.listedSkills.map(canonicalSkill).filter((skill) => skill && skill.length <= MAX.skill);
  // A venue is no skill, and among a blinded profile's skills it would lead to the paper.
  const named = [...listed, ...skillsIn(facts.text).map(({ name }) => name)].filter((name) => !VENUES.includes(name));
  const spellings = Map.groupBy(named, fold);
  const career = fitted(facts.career);
  const stated = STATED_YEARS.exec(facts.summary ?? "")?.[1];
  return {
    names: [...new Set(facts.names.flatMap((name) => cut(name, MAX.name) ?? []))].slice(0, MAX.names),
    title: cut(facts.title, MAX.title),
    summary: cut(facts.summary, MAX.summary),
    skills: [...spellings.values()].flatMap((same) => same.slice(0, 1)).slice(0, MAX.skills),
    yearsOfExperience: facts.jobs.length > 0 ? yearsCovered(facts.jobs, now) : stated ? Number(stated) : null,
    location: cut(facts.location, MAX.location),
    ...career,
    ...levelsOfResume({ title: facts.title ?? "", text: facts.text, skills: listed }, career.papers),
  };
}
