// All that a score may depend on. A name, an age or anything else that is not listed here cannot reach it.
import { type YearlyPay, yearlyPay } from "../jobs/pay.ts";
import type { Job } from "../jobs/store.ts";
import { placeKeys } from "../places/match.ts";
import { type Area, AREAS, type Levels, ratedAreas } from "../skills/labels.ts";
import { skillsOfTitle } from "../skills/titles.ts";
import { findSkill } from "../skills/vocabulary.ts";
import type { Profile, ProfileText } from "../talent/store.ts";

type SomeLevels = Partial<Record<Area, number>>;

/** What a person offers and wants. */
export interface Candidate {
  /** Their own ratings. An area that is left out is unrated. */
  levels: SomeLevels;
  /** What their skills show of each area, which stands in where they rated it lower or not at all. */
  shown: SomeLevels;
  skills: string[];
  years: number;
  minimumPay: { amount: number; currency: string } | null;
  isRemoteOnly: boolean;
  /** Empty when they have not said, like `placeKeys`. */
  workCountries: string[];
  placeKeys: string[];
}

/** What a job asks and offers. */
export interface Opening {
  levels: [Area, number][];
  areLevelsInferred: boolean;
  /** Those of its title come first, then those that the employer listed, then those found in the text. */
  skills: string[];
  titleSkillCount: number;
  years: number;
  /** Null when the top of the range is not known. */
  pay: YearlyPay | null;
  workplace: Job["workplace"];
  /** Where one must be. Empty when that is anywhere, or not known. */
  countries: string[];
  placeKeys: string[];
  sponsorsVisas: boolean;
}

/** The level that 1, 2 and 3 or more skills in an area show. A skill counts half for its lesser areas. */
const LEVEL_SHOWN_BY = [2, 4, 5, 6];

/** The vocabulary's name for a skill, or one spelling for those that it lacks. */
export function skillKey(skill: string): string {
  return findSkill(skill)?.name ?? skill.toLowerCase();
}

export function candidateOf(profile: Profile, { title, skills }: ProfileText = profile): Candidate {
  const minimum = profile.desiredSalaryMin;
  return {
    levels: rated(profile.levels),
    ...fromSkills([...skills, ...skillsOfTitle(title)]),
    years: profile.yearsOfExperience,
    minimumPay: minimum ? { amount: minimum, currency: profile.salaryCurrency } : null,
    isRemoteOnly: profile.isRemoteOnly,
    workCountries: profile.workCountries,
    placeKeys: narrowestKeys(profile.places),
  };
}

export function fromSkills(names: readonly string[]): Pick<Candidate, "skills" | "shown"> {
  const skills = [...new Set(names.map(skillKey))];
  const evidence: SomeLevels = {};
  for (const skill of skills) {
    findSkill(skill)?.areas.forEach((area, n) => evidence[area] = (evidence[area] ?? 0) + (n === 0 ? 1 : 0.5));
  }
  const shown = Object.entries(evidence).map(([area, count]) => [area, LEVEL_SHOWN_BY[Math.min(Math.floor(count), 3)]]);
  return { skills, shown: Object.fromEntries(shown) };
}

export function openingOf(job: Job): Opening {
  const levels = job.inferred.levels ?? job.levels;
  const { titleSkills, skills: mentioned } = job.inferred;
  const isRemote = job.workplace === "remote";
  return {
    levels: ratedAreas(levels).map((area) => [area, levels[area]]),
    areLevelsInferred: job.inferred.levels !== null,
    skills: [...new Set([...titleSkills, ...job.skills.map(skillKey), ...mentioned])],
    titleSkillCount: titleSkills.length,
    years: job.requiredYearsOfExperience,
    pay: job.salaryMax ? yearlyPay(job) : null,
    workplace: job.workplace,
    countries: isRemote ? job.remoteCountries : [...new Set(job.places.map(({ country }) => country))],
    placeKeys: isRemote ? [] : placeKeys(job.places),
    sponsorsVisas: job.visaSponsorship === "yes",
  };
}

/** Someone who prefers Austin does not thereby prefer all of Texas. */
function narrowestKeys(places: Profile["places"]): string[] {
  return places.flatMap((place) => placeKeys([place]).slice(-1));
}

function rated(levels: Levels): SomeLevels {
  return Object.fromEntries(AREAS.filter((area) => levels[area] > 0).map((area) => [area, levels[area]]));
}
