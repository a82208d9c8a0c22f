// A bare "Remote" most likely means the country that all of its company's other jobs are in.
import type { Services } from "#kernel/context.ts";
import type { Whereabouts } from "#reading/places/location-box.ts";
import type { Listing } from "#search/mirror.ts";
import { RowSet } from "#search/row-set.ts";
import { jobCatalog, type JobFacts } from "./catalog.ts";
import { readLive } from "./live.ts";
import { type Reach, reachOf } from "./reach.ts";
import { type Job, jobs as jobRecords } from "./store.ts";

/** The live jobs that say only "Remote" and have a likely country. */
export interface Placed {
  rows: RowSet;
  rowsIn: ReadonlyMap<string, RowSet>;
  /** Each as if it had named that country. */
  jobs: { rowid: number; job: Whereabouts }[];
}

/** Each company's live jobs, counted by country. It catches up by the rows that changed, so no write costs a pass. */
export class HomeCountries {
  static readonly #kept = new WeakMap<Listing<JobFacts>, HomeCountries>();
  version = 0;
  readonly #jobsIn = new Map<string, Map<string, number>>();
  readonly #counted: (JobFacts | undefined)[] = [];
  readonly #bare = new Map<number, JobFacts>();
  #live: RowSet | null = null;
  #placed: Placed | null = null;

  /** `live` includes hidden categories. It is another set once a job has expired, and any row may then differ. */
  static among(jobs: Listing<JobFacts>, live: RowSet): HomeCountries {
    const homes = this.#kept.get(jobs) ?? new HomeCountries();
    this.#kept.set(jobs, homes);
    const changed = homes.#live === live ? jobs.changedSince(homes) : undefined;
    for (const rowid of changed ?? jobs.byRowid.keys()) {
      const job = live.has(rowid) ? jobs.byRowid[rowid] : undefined;
      if (job !== homes.#counted[rowid]) homes.#replace(rowid, job);
    }
    homes.version = jobs.version;
    homes.#live = live;
    return homes;
  }

  /** Undefined unless the company's jobs that name a country are all in one. */
  get(companyId: string): string | undefined {
    const counts = this.#jobsIn.get(companyId);
    return counts?.size === 1 ? counts.keys().next().value : undefined;
  }

  get placed(): Placed {
    if (this.#placed) return this.#placed;
    const [rows, rowsIn, jobs] = [new RowSet(), new Map<string, RowSet>(), [] as Placed["jobs"]];
    for (const [rowid, job] of this.#bare) {
      const country = this.get(job.companyId);
      if (!country) continue;
      if (!rowsIn.has(country)) rowsIn.set(country, new RowSet());
      rowsIn.get(country)?.mark(rowid, true);
      rows.mark(rowid, true);
      const { location, placeKeys, workplace, isBareRemote } = job;
      jobs.push({ rowid, job: { location, placeKeys, workplace, isBareRemote, countries: [country] } });
    }
    return this.#placed = { rows, rowsIn, jobs };
  }

  #replace(rowid: number, job: JobFacts | undefined): void {
    this.#count(this.#counted[rowid], -1);
    this.#count(job, 1);
    this.#counted[rowid] = job;
    if (this.#bare.delete(rowid) || job?.isBareRemote) this.#placed = null;
    if (job?.isBareRemote) this.#bare.set(rowid, job);
  }

  #count(job: JobFacts | undefined, step: number): void {
    if (!job?.companyId || !job.countries) return;
    const before = this.get(job.companyId);
    let counts = this.#jobsIn.get(job.companyId);
    if (!counts) this.#jobsIn.set(job.companyId, counts = new Map());
    for (const country of job.countries) {
      const count = (counts.get(country) ?? 0) + step;
      if (count > 0) counts.set(country, count);
      else counts.delete(country);
    }
    if (this.get(job.companyId) !== before) this.#placed = null;
  }
}

export function readHomeCountries(services: Services): Promise<HomeCountries> {
  return readLive(services, (jobs, _shown, live) => HomeCountries.among(jobs, live));
}

/** `countries` is empty for anywhere, and null when nobody has said. */
export interface RemoteFrom {
  countries: Reach["countries"];
  /** They are its company's, and not the job's own word. */
  isLikely?: true;
}

/**
 * Where a remote job can be done from. With nothing to go by, an employer who set no limit means none, while a source
 * has only said "Remote". A page does not wait for the index, and says nothing meanwhile.
 */
export async function remoteFrom(services: Services, job: Job): Promise<RemoteFrom> {
  const { countries, isBareRemote } = reachOf(job);
  if (!isBareRemote) return { countries: countries ?? [] };
  if (!await services.search.isWarm(jobCatalog)) return { countries: null };
  const home = (await readHomeCountries(services)).get(job.companyId ?? "");
  return home ? { countries: [home], isLikely: true } : { countries: job.placement === "imported" ? null : [] };
}

export async function remoteFromOf(services: Services, jobId: string): Promise<RemoteFrom> {
  const job = await services.store.cached.get(jobRecords, jobId);
  return job ? remoteFrom(services, job) : { countries: null };
}
