import { words } from "#search/words.ts";
import { keysSought } from "../places/match.ts";
import { AREAS, levelsOf } from "../skills/labels.ts";
import { hasLevels, packed, skillKey, type TalentFacts } from "./catalog.ts";
import { passesBlockList, type WorkDomains } from "./policy.ts";
import type { TalentQuery } from "./schema.ts";

type Test = (profile: TalentFacts) => boolean;

/** Block lists apply before anything is counted, so that a total cannot tell an employer whom they are missing. */
export function filterTalent(
  all: readonly TalentFacts[],
  query: TalentQuery,
  workDomains: WorkDomains,
  currency: string,
): TalentFacts[] {
  const tests = testsOf(query, currency);
  tests.push(({ blockedDomains }) => !blockedDomains || passesBlockList(blockedDomains, workDomains));
  return all.filter((profile) => tests.every((test) => test(profile)));
}

function testsOf(query: TalentQuery, currency: string): Test[] {
  const { yearsOfExperience, salaryMin, salaryMax, country } = query;
  const tests: Test[] = [];
  if (query.isAvailable) tests.push(({ isAvailable }) => isAvailable);
  if (query.isRemoteOnly) tests.push(({ isRemoteOnly }) => isRemoteOnly);
  if (yearsOfExperience) tests.push(({ years }) => years >= yearsOfExperience);
  if (AREAS.some((area) => query[area])) tests.push(hasLevels(levelsOf(query)));
  if (salaryMin || salaryMax) {
    tests.push(({ pay }) =>
      pay?.currency === currency && pay.max >= (salaryMin ?? 0) && pay.min <= (salaryMax || Infinity)
    );
  }
  if (country) tests.push(holding("countries", country));
  tests.push(...query.skills.map((skill) => holding("skills", skillKey(skill))));
  const locations = query.location.map(locationTest);
  if (locations.length > 0) tests.push((profile) => locations.some((test) => test(profile)));
  return tests;
}

function holding(list: "countries" | "skills" | "placeKeys", item: string): Test {
  const sought = packed([item]);
  return (profile) => profile[list].includes(sought);
}

/** By place where both sides name a known one, so that NYC finds New York. Otherwise by the words typed. */
function locationTest(typed: string): Test {
  const places = keysSought(typed).map((key) => holding("placeKeys", key));
  const sought = words(typed);
  const wantsRemote = sought.join() === "remote";
  // Many people name the same place, so each is judged once.
  const answers = new Map<string, boolean>();
  const isThere: Test = (profile) => {
    if (places.length > 0 && profile.placeKeys) return places.some((test) => test(profile));
    const own = words(profile.location);
    return sought.length > 0 && sought.every((word) => own.some((candidate) => candidate.startsWith(word)));
  };
  return (profile) => {
    if (!answers.has(profile.location)) answers.set(profile.location, isThere(profile));
    return answers.get(profile.location) || (wantsRemote && profile.isRemoteOnly);
  };
}
