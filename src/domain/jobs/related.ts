// What is worked out from the skills of all live jobs.
import type { Services } from "../context.ts";
import { keywordQuery } from "../keywords.ts";
import { jobCatalog, type JobFacts } from "./catalog.ts";
import { fromLiveJobs, onlyLive } from "./live.ts";

export interface SkillCount {
  skill: string;
  count: number;
}

const USUAL_SKILLS = ["Machine Learning", "Data Science", "NLP", "Computer Vision", "AI Ethics"];
const POPULAR_COUNT = 5;

/** Live jobs by skill, each list newest first. */
export const liveJobsBySkill = fromLiveJobs(groupBySkill);

export function groupBySkill(jobs: readonly JobFacts[]): Map<string, JobFacts[]> {
  const bySkill = new Map<string, JobFacts[]>();
  for (const job of jobs) {
    for (const skill of job.skills) bySkill.get(skill)?.push(job) ?? bySkill.set(skill, [job]);
  }
  return bySkill;
}

/** The live jobs that a search for the skill finds, newest first. Every count of a skill's jobs is of these. */
export async function jobsWithSkill(services: Services, skill: string): Promise<JobFacts[]> {
  return onlyLive(services, await services.search.find(jobCatalog, keywordQuery(skill)));
}

const knownCounts = fromLiveJobs(() => new Map<string, number>());

/** The skills with their numbers of jobs, the highest first. */
export async function countSkills(services: Services, skills: readonly string[]): Promise<SkillCount[]> {
  const known = await knownCounts(services);
  const counted: SkillCount[] = [];
  for (const skill of skills) {
    const count = known.get(skill) ?? (await jobsWithSkill(services, skill)).length;
    known.set(skill, count);
    counted.push({ skill, count });
  }
  return counted.sort((a, b) => b.count - a.count);
}

const countedSkills = fromLiveJobs(async (_, services) => {
  const mostListed = [...await liveJobsBySkill(services)].sort(([, a], [, b]) => b.length - a.length);
  const names = mostListed.slice(0, POPULAR_COUNT).map(([name]) => name);
  return countSkills(services, names.length > 0 ? names : USUAL_SKILLS);
});

export async function popularSkills(services: Services): Promise<SkillCount[]> {
  return await services.search.isWarm(jobCatalog)
    ? countedSkills(services)
    : USUAL_SKILLS.map((skill) => ({ skill, count: 0 }));
}
