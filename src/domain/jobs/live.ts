import { now, type Services } from "../context.ts";
import { jobCatalog, type JobFacts } from "./catalog.ts";

const known = new WeakMap<readonly JobFacts[], { live: readonly JobFacts[]; until: string }>();

/** Every live job, newest first. It is the same array until a job changes or expires. */
export async function liveJobs(services: Services): Promise<readonly JobFacts[]> {
  const published = await services.search.find(jobCatalog, null);
  const time = now(services);
  const earlier = known.get(published);
  if (earlier && time < earlier.until) return earlier.live;

  const live = published.filter(({ expiresAt }) => expiresAt > time);
  known.set(published, {
    live,
    until: live.reduce((first, { expiresAt }) => expiresAt < first ? expiresAt : first, "9999"),
  });
  return live;
}

/** Makes a function whose answer is worked out from the live jobs, and kept until they change. */
export function fromLiveJobs<Answer>(
  compute: (live: readonly JobFacts[], services: Services) => Answer | Promise<Answer>,
): (services: Services) => Promise<Answer> {
  const answers = new WeakMap<readonly JobFacts[], Answer>();
  return async (services) => {
    const live = await liveJobs(services);
    const answer = answers.get(live) ?? await compute(live, services);
    answers.set(live, answer);
    return answer;
  };
}

export const liveJobsById = fromLiveJobs((live) => new Map(live.map((job) => [job.id, job])));
