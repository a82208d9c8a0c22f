// All that a score may depend on. A name, an age or anything else that is not listed here cannot reach it.
import { LRUCache } from "lru-cache";
import type { JobLevel, VisaSponsorship } from "#basics/terms.ts";
import { jobCategory } from "#market/jobs/category.ts";
import { type YearlyPay, yearlyPay } from "#market/jobs/pay.ts";
import { reachOf } from "#market/jobs/reach.ts";
import type { Job } from "#market/jobs/store.ts";
import { visaOf } from "#market/jobs/visa.ts";
import { publicText } from "#market/talent/blinding.ts";
import { careerText } from "#market/talent/career/text.ts";
import type { Profile } from "#market/talent/store.ts";
import type { Category } from "#reading/categories/labels.ts";
import { withoutAddresses } from "#reading/places/in-prose.ts";
import type { Place } from "#reading/places/labels.ts";
import { keysWithinReach, placeKeys } from "#reading/places/match.ts";
import { aboutTheWork } from "#reading/resumes/parse/about-work.ts";
import { type SectionKind, sectionsOf, sentencesIn } from "#reading/sections/sections.ts";
import { isTask } from "#reading/sections/statements.ts";
import { textOfJob } from "#reading/skills/inferred.ts";
import { type PackedLevels, packLevels } from "#reading/skills/packed-levels.ts";
import { canonicalSkill } from "#reading/skills/vocabulary.ts";
import { type Trade, tradesOf } from "./role.ts";
import type { Writing } from "./topics.ts";

/** A profile, or as much of one as a resume gives. */
export type Person = Pick<Profile, "title" | "summary" | "skills"> & Partial<Profile> & {
  /** Stands in for their positions, papers and the like, for a reader who may not see them all. */
  careerText?: string;
};

/** What a person offers and wants, beside their words. Each list is empty when they have not said. */
export interface Candidate {
  /** Their own ratings. 0 is unrated. */
  levels: PackedLevels;
  trades: Trade[];
  years: number | null;
  minimumPay: { amount: number; currency: string } | null;
  isRemoteOnly: boolean;
  workCountries: string[];
  /** Those of their preferred places. */
  homeCountries: string[];
  placeKeys: string[];
  needsSponsorship?: boolean;
  wouldMoveTo?: string[];
  wantedCategories?: Category[];
}

/** What a job asks and offers, beside its words. */
export interface Opening {
  companyId: string | null;
  levels: PackedLevels;
  areLevelsInferred: boolean;
  /** The few that matter most, in that order. */
  skills: string[];
  trades: Trade[];
  category: Category;
  level: JobLevel | null;
  years: number;
  /** Null when the top of the range is not known. */
  pay: YearlyPay | null;
  workplace: Job["workplace"];
  /** Where one must be. Empty when that is anywhere, and null when it is not known. */
  countries: string[] | null;
  placeKeys: string[];
  visa: VisaSponsorship;
}

const MOST_SKILLS = 8;

/** What a mention counts for in each part of a posting. The company, its benefits and the small print count for nothing. */
const ABOUT_THE_WORK: Partial<Record<SectionKind, number>> = { work: 1, requirements: 1, other: 1.3, wishes: 0.45 };
/** A duty says what the job is. */
const IN_A_TASK = 1.5;
/** A career tells of old jobs too, and often twice: in the resume and in the positions. */
const IN_CAREER = 0.45;
/** In characters, of the text about the work or of a career. */
const USUAL_LENGTH = 3000;
/** About seven pages. Topics are found on the main thread, and what follows is mostly a list of papers. */
const RESUME_CHARACTERS = 20_000;
/** Where someone studied must not rank them. */
const SCHOOL =
  /\b(?:[A-Z]\w{1,20} ){0,3}(?:University|College|Institute of Technology)(?: of(?: [A-Z]\w{1,20}){1,3})?/g;
/** In a list of places, as in "New York; Remote (US)". */
const REMOTE_AS_A_CHOICE = /; *remote\b|^remote\b.*;/i;

/**
 * A profile as any employer who may see it reads it. Every match that an employer is shown starts from this, so that
 * neither an order nor a reason can tell of anything else.
 */
export function asEmployersSee(profile: Profile): Person {
  const { levels, yearsOfExperience, desiredSalaryMin, salaryCurrency, isRemoteOnly, workCountries, places } = profile;
  const { title, summary, skills } = publicText(profile);
  return {
    ...{ title, summary, skills, levels, yearsOfExperience },
    ...{ desiredSalaryMin, salaryCurrency, isRemoteOnly, workCountries, places },
    careerText: careerText(profile),
    resumeText: profile.isBlinded ? profile.approvedResume : profile.resumeText,
  };
}

export function writingOfPerson(person: Person): Writing {
  const { title, summary, skills, levels = {}, resumeText } = person;
  const career = person.careerText ?? careerText(person as Profile, { knowsOwner: true });
  const resume = aboutTheWork(resumeText?.slice(0, RESUME_CHARACTERS) ?? "");
  const history = withoutAddresses(`${career}\n${resume}`).replace(SCHOOL, ",");
  return {
    title,
    skills,
    levels,
    passages: [[summary, 1]],
    history: [history, IN_CAREER * density(history.length)],
  };
}

export function writingOfJob(job: Job): Writing {
  const sentences = sectionsOf(textOfJob(job)).flatMap(({ kind, lines }): [string, number][] => {
    const counts = ABOUT_THE_WORK[kind];
    return counts ? lines.flatMap(sentencesIn).map((sentence) => [sentence, counts * stressOf(sentence)]) : [];
  });
  const each = density(sentences.reduce((length, [text]) => length + text.length, 0));
  const passages = sentences.map(([text, counts]): [string, number] => [text, counts * each]);
  // What was drawn from the text adds nothing to it: inferred levels, and most of an imported job's list.
  const inText = new Set(job.origin ? job.inferred.skills.map(([name]) => name) : []);
  const skills = job.skills.filter((skill) => !inText.has(skill));
  return { title: job.title, skills, levels: job.levels, passages };
}

/** Each item of a long list is one option among many. */
const stressOf = (sentence: string) => (isTask(sentence) ? IN_A_TASK : 1) / sentence.split(",").length ** 0.2;

/** What a mention counts for in a text of this length, since a longer one mentions more by chance. */
const density = (length: number) => Math.min(1, 1 / (0.3 + 0.7 * length / USUAL_LENGTH));

/** Finding the towns around a place would cost more than the rest of a score, and people live in few places. */
const reaches = new LRUCache<string, string[], Place>({
  max: 300,
  memoMethod: (_key, _stale, { context }) => keysWithinReach(context),
});

export function candidateOf(person: Person): Candidate {
  const { desiredSalaryMin: amount, salaryCurrency: currency, places = [] } = person;
  return {
    levels: packLevels(person.levels ?? {}),
    trades: tradesOf(person.title),
    years: person.yearsOfExperience ?? null,
    minimumPay: amount && currency ? { amount, currency } : null,
    isRemoteOnly: person.isRemoteOnly ?? false,
    workCountries: person.workCountries ?? [],
    homeCountries: countriesOf(places),
    placeKeys: places.flatMap((place) => reaches.memo(JSON.stringify(place), { context: place })),
    needsSponsorship: person.needsSponsorship,
    wouldMoveTo: person.wouldMoveTo ?? undefined,
    wantedCategories: person.wantedCategories ?? undefined,
  };
}

export function openingOf(job: Job): Opening {
  const { inferred } = job;
  const workplace = REMOTE_AS_A_CHOICE.test(job.location ?? "") ? "remote" : job.workplace;
  const skills = [...inferred.titleSkills, ...job.skills.map(canonicalSkill), ...inferred.skills.map(([name]) => name)];
  return {
    companyId: job.companyId,
    levels: packLevels(inferred.levels ?? job.levels),
    areLevelsInferred: inferred.levels !== null,
    skills: [...new Set(skills)].slice(0, MOST_SKILLS),
    trades: tradesOf(job.title),
    category: jobCategory(job),
    level: job.level,
    years: job.requiredYearsOfExperience,
    pay: job.salaryMax && !job.origin?.isPayEstimated ? yearlyPay(job) : null,
    workplace,
    countries: whereOneMustBe(job),
    placeKeys: workplace === "remote" ? [] : placeKeys(job.places),
    visa: visaOf(job),
  };
}

function whereOneMustBe(job: Job): Opening["countries"] {
  const { countries, isBareRemote } = reachOf(job);
  if (isBareRemote || countries?.length === 0) return null;
  return countries ?? [];
}

const countriesOf = (places: Place[]) => [...new Set(places.map(({ country }) => country))];
