// What is worked out from the skills of all live jobs: the popular ones, and which jobs are alike.
import { terms } from "#search/words.ts";
import { type Context, now, type Services } from "../context.ts";
import { keywordQuery } from "../keywords.ts";
import { canonicalSkill } from "../skills/vocabulary.ts";
import { jobCatalog, type JobFacts } from "./catalog.ts";
import { fromLiveJobs } from "./live.ts";
import { loadJobViews } from "./read.ts";
import type { JobView } from "./views.ts";

export interface SkillCount {
  skill: string;
  count: number;
}

const USUAL_SKILLS = ["Machine Learning", "Data Science", "NLP", "Computer Vision", "AI Ethics"];
const POPULAR_COUNT = 5;
const CANDIDATES_PER_SKILL = 40;

/** Live jobs by skill, each list newest first. */
export const liveJobsBySkill = fromLiveJobs((live) => {
  const bySkill = new Map<string, JobFacts[]>();
  for (const job of live) {
    for (const skill of job.skills) bySkill.get(skill)?.push(job) ?? bySkill.set(skill, [job]);
  }
  return bySkill;
});

const countedSkills = fromLiveJobs(async (_, services) => {
  const mostListed = [...await liveJobsBySkill(services)].sort(([, a], [, b]) => b.length - a.length);
  const counted: SkillCount[] = [];
  for (const skill of mostListed.length > 0 ? mostListed.slice(0, POPULAR_COUNT).map(([name]) => name) : USUAL_SKILLS) {
    // Counted by searching, so that a chip promises exactly what its link finds.
    const found = await services.search.find(jobCatalog, keywordQuery(skill));
    const time = now(services);
    counted.push({ skill, count: found.filter(({ expiresAt }) => expiresAt > time).length });
  }
  return counted.sort((a, b) => b.count - a.count);
});

export async function popularSkills(services: Services): Promise<SkillCount[]> {
  return await services.search.isReady() ? countedSkills(services) : USUAL_SKILLS.map((skill) => ({ skill, count: 0 }));
}

/** Live jobs that share the job's rarer skills and the words of its title. None while the index is being rebuilt. */
export async function similarJobs(ctx: Context, job: JobView, limit = 3): Promise<JobView[]> {
  if (!await ctx.search.isReady()) return [];
  const bySkill = await liveJobsBySkill(ctx);
  const scores = new Map<JobFacts, number>();
  for (const skill of new Set(job.skills.map(canonicalSkill))) {
    const sharing = bySkill.get(skill) ?? [];
    const rarity = 1 / Math.log2(sharing.length + 1);
    for (const other of sharing.slice(0, CANDIDATES_PER_SKILL)) scores.set(other, (scores.get(other) ?? 0) + rarity);
  }
  if (scores.size <= limit) {
    const namesakes = await ctx.search.find(jobCatalog, keywordQuery(job.title), { ranked: true });
    for (const other of namesakes.slice(0, CANDIDATES_PER_SKILL)) scores.set(other, scores.get(other) ?? 0);
  }

  const titleTerms = new Set(terms(job.title));
  const titleScore = (other: JobFacts) =>
    terms(other.title).filter((term) => titleTerms.has(term)).length / (titleTerms.size || 1);
  const time = now(ctx);
  const best = [...scores].filter(([other]) => other.id !== job.id && other.expiresAt > time)
    .map(([other, score]) => ({ id: other.id, score: score + titleScore(other) }))
    .sort((a, b) => b.score - a.score);
  return loadJobViews(ctx, best.slice(0, limit).map(({ id }) => id));
}
