// How well a person fits a job. Only evidence adds to a score, so more of it never lowers one; and only a known
// mismatch takes away, so what is unknown costs nothing. docs/matching.md has the method and its measurement.
import type { Area } from "../skills/labels.ts";
import type { Candidate, Opening } from "./inputs.ts";

/** Nearly every job and profile has these, so sharing one says less. */
const COMMON_AREAS: Partial<Record<Area, number>> = { mlSkillLevel: 0.5, deepLearningLevel: 0.8 };
/** How much more a shared skill says when it is the one that the person calls themselves by. */
const SPECIALITY = 2;
/** Postings list alternatives ("Tableau, Looker or Power BI"), so this much weight counts as having it all. */
const ENOUGH_SKILL_WEIGHT = 4.5;
/** The shared evidence at which a score reaches about two thirds of what coverage allows. */
const EVIDENCE_SCALE = 1.5;

export type Obstacle = "years" | "pay" | "not-remote" | "country" | "needs-visa" | "elsewhere";

/** From 0 to 100. */
export function scoreOf(candidate: Candidate, opening: Opening): number {
  const levels = levelFit(candidate, opening);
  const skills = skillFit(candidate, opening);
  const asked = levels.weight + skills.weight;
  if (asked === 0) return 0;
  const coverage = (levels.coverage * levels.weight + skills.coverage * skills.weight) / asked;
  // A job that asks little is easy to cover, and must not therefore match everybody.
  const confidence = 1 - Math.exp(-(levels.evidence + skills.evidence) / EVIDENCE_SCALE);
  let score = 100 * coverage ** 0.75 * confidence;
  if (score >= 1) {
    for (const obstacle of obstacles(candidate, opening)) score *= factorOf(obstacle, candidate, opening);
  }
  return score >= 1 ? Math.round(score) : 0;
}

interface Fit {
  /** The share of what is asked that the candidate has. */
  coverage: number;
  /** How much the two have in common, which grows with depth and rarity. */
  evidence: number;
  /** How much this part says about the job. It depends on the job alone. */
  weight: number;
}

function levelFit({ levels, shown }: Candidate, opening: Opening): Fit {
  let [asked, covered, evidence] = [0, 0, 0];
  for (const [area, ask] of opening.levels) {
    const has = Math.max(levels[area] ?? 0, shown[area] ?? 0);
    // Squares, so that a job's main areas count for far more than those that it touches.
    const importance = (ask / 10) ** 2;
    asked += importance;
    covered += importance * Math.min(1, has / ask) ** 2;
    evidence += 4 * importance * (has / 10) ** 2 * (COMMON_AREAS[area] ?? 1);
  }
  return {
    coverage: asked && covered / asked,
    // A job that names every area says less about each.
    evidence: evidence / Math.max(1, asked),
    weight: Math.min(asked, 1) * (opening.areLevelsInferred ? 1 : 1.5),
  };
}

function skillFit({ skills, speciality }: Candidate, opening: Opening): Fit {
  let [asked, covered] = [0, 0];
  for (const [skill, weight] of opening.skills) {
    asked += weight;
    if (skills.includes(skill)) covered += weight * (speciality.includes(skill) ? SPECIALITY : 1);
  }
  const coverage = asked && Math.min(1, covered / Math.min(asked, ENOUGH_SKILL_WEIGHT));
  return { coverage, evidence: 0.7 * covered, weight: Math.min(asked / 3, 1) };
}

/** What is known to stand in the way. */
export function obstacles(candidate: Candidate, opening: Opening): Obstacle[] {
  const { minimumPay, workCountries } = candidate;
  const { pay, workplace, countries } = opening;
  const found: Obstacle[] = [];
  if (candidate.years < opening.years) found.push("years");
  if (pay && pay.currency === minimumPay?.currency && pay.max < minimumPay.amount) found.push("pay");

  const isInPerson = workplace === "onsite" || workplace === "hybrid";
  if (candidate.isRemoteOnly && isInPerson) found.push("not-remote");
  else if (areApart(workCountries, countries)) {
    found.push(isInPerson && opening.sponsorsVisas ? "needs-visa" : "country");
  } else if (isInPerson && areApart(candidate.placeKeys, opening.placeKeys)) found.push("elsewhere");
  return found;
}

function areApart(ours: string[], theirs: string[]): boolean {
  return ours.length > 0 && theirs.length > 0 && !ours.some((one) => theirs.includes(one));
}

function factorOf(obstacle: Obstacle, candidate: Candidate, opening: Opening): number {
  if (obstacle === "years") return Math.max(0.5, 1 - 0.08 * (opening.years - candidate.years));
  if (obstacle === "pay") return Math.max(0.4, 0.9 * (opening.pay?.max ?? 0) / (candidate.minimumPay?.amount ?? 1));
  return { "not-remote": 0.35, country: 0.35, "needs-visa": 0.8, elsewhere: 0.8 }[obstacle];
}
