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

const countedSkills = fromLiveJobs(async (_, services) => {
  const mostListed = [...await liveJobsBySkill(services)].sort(([, a], [, b]) => b.length - a.length);
  const counted: SkillCount[] = [];
  for (const skill of mostListed.length > 0 ? mostListed.slice(0, POPULAR_COUNT).map(([name]) => name) : USUAL_SKILLS) {
    // Counted by searching, so that a chip promises exactly what its link finds.
    const found = await services.search.find(jobCatalog, keywordQuery(skill));
    counted.push({ skill, count: onlyLive(services, found).length });
  }
  return counted.sort((a, b) => b.count - a.count);
});

export async function popularSkills(services: Services): Promise<SkillCount[]> {
  return await services.search.isWarm(jobCatalog)
    ? countedSkills(services)
    : USUAL_SKILLS.map((skill) => ({ skill, count: 0 }));
}
