// Where one must live to take a job. The list's filters, a job's page, its markup and matching all go by this.
import { countriesInProse, WORLDWIDE } from "#reading/places/in-prose.ts";
import { isEveryCountry } from "#reading/places/labels.ts";
import { EVERYWHERE } from "#reading/places/resolve.ts";
import { textOfJob } from "#reading/skills/inferred.ts";
import type { Job } from "./store.ts";

export interface Reach {
  /** Null for a remote job with no known limit. */
  countries: string[] | null;
  /** It is remote, and names neither a country nor the world. Its company's other jobs may tell. */
  isBareRemote?: true;
}

/** As far as the job itself says. */
export function reachOf(job: Job): Reach {
  const inPlaces = [...new Set(job.places.map(({ country }) => country))];
  if (job.workplace !== "remote") return { countries: inPlaces };
  const named = job.remoteCountries;
  if (named.length > 0) return { countries: isEveryCountry(named) ? null : named };
  if (EVERYWHERE.test(job.location ?? "")) return { countries: null };
  const implied = inPlaces.length > 0 ? inPlaces : countriesInProse(textOfJob(job));
  if (implied.length > 0) return { countries: implied };
  return WORLDWIDE.test(job.description) ? { countries: null } : { countries: null, isBareRemote: true };
}
