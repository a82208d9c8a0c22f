import { now, type Services } from "../context.ts";
import { jobCatalog, type JobFacts } from "./catalog.ts";

interface Live {
  jobs: readonly JobFacts[];
  /** When the first of them expires, in milliseconds. */
  until: number;
}

const known = new WeakMap<readonly JobFacts[], Live>();

/** Every live job, newest first. It is the same array until a job changes or expires. */
export async function liveJobs(services: Services): Promise<readonly JobFacts[]> {
  return (await current(services)).jobs;
}

/** Those of a search's results that have not expired. */
export function onlyLive(services: Services, found: readonly JobFacts[]): JobFacts[] {
  const time = now(services);
  return found.filter(({ expiresAt }) => expiresAt > time);
}

/** When the live jobs will next change without a commit, in milliseconds. */
export async function nextExpiry(services: Services): Promise<number> {
  return (await current(services)).until;
}

async function current(services: Services): Promise<Live> {
  const published = await services.search.find(jobCatalog, null);
  const earlier = known.get(published);
  if (earlier && services.clock.now().getTime() < earlier.until) return earlier;

  const time = now(services);
  const jobs = published.filter(({ expiresAt }) => expiresAt > time);
  const first = jobs.reduce((first, { expiresAt }) => expiresAt < first ? expiresAt : first, "9999");
  const live = { jobs, until: Date.parse(first) };
  known.set(published, live);
  return live;
}

/** Makes a function whose answer is worked out from the live jobs, and kept until they change. */
export function fromLiveJobs<Answer>(
  compute: (live: readonly JobFacts[], services: Services) => Answer | Promise<Answer>,
): (services: Services) => Promise<Answer> {
  const answers = new WeakMap<readonly JobFacts[], Promise<Answer>>();
  return async (services) => {
    const live = await liveJobs(services);
    // The promise is kept, so that requests which arrive together share the work.
    const answer = answers.get(live) ?? Promise.resolve(compute(live, services));
    answers.set(live, answer);
    return answer.catch((error) => {
      answers.delete(live);
      throw error;
    });
  };
}

export const liveJobsById = fromLiveJobs((live) => new Map(live.map((job) => [job.id, job])));
