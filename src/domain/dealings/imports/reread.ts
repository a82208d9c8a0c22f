import type { Transaction } from "#kv/transaction.ts";
import type { Services } from "#kernel/context.ts";
import { agreeOn, isStated, uncorrected, valuesOf } from "#market/jobs/corrections.ts";
import { storeReading } from "#market/jobs/imported.ts";
import { type Job, type JobContent, jobs } from "#market/jobs/store.ts";
import { factsOf } from "#reading/postings/facts.ts";
import { beliesEntryLevel } from "#reading/postings/level.ts";
import { textOfJob } from "#reading/skills/inferred.ts";
import { aspectsOf, READ_FACTS, type ReadFact } from "./merge.ts";
import { wasMisread } from "./misreadings.ts";
import { traces } from "./store.ts";

/** Any other note on pay is the source's own. */
const DERIVED_NOTE = /^(?:plus (?:equity|bonus|commission)|on-target earnings)/i;

/** What today's reader makes of a stored job's title, location and text. The source's columns are not kept. */
export function readStored({ config }: Services, job: Job) {
  const read = factsOf(
    { location: job.location ?? undefined },
    { title: job.title, text: textOfJob(job) },
    config.currency,
  );
  const { salaryMin, salaryMax, workplace, visaSponsorship, level, skills, evidence, isPayEstimated } = read;
  const remoteCountries = job.remoteCountries.length > 0 ? job.remoteCountries : read.remoteCountries;
  const content: JobContent = {
    ...job,
    ...{ salaryMin, salaryMax, workplace, visaSponsorship, level, skills },
    salaryCurrency: read.salaryCurrency ?? job.salaryCurrency,
    salaryPeriod: read.salaryPeriod ?? "year",
    payNote: job.payNote && !DERIVED_NOTE.test(job.payNote) ? job.payNote : read.payNote,
    remoteCountries: workplace === "remote" ? remoteCountries : [],
    requiredYearsOfExperience: read.requiredYearsOfExperience ?? 0,
  };
  return { content, evidence, isPayEstimated };
}

/** What a person typed and what the source's columns gave stay. Beneath a correction, the reading is brought up to date. */
export async function rereadJob(tx: Transaction, services: Services, id: string): Promise<void> {
  const [before, trace] = await Promise.all([tx.get(jobs, id), tx.get(traces, id)]);
  if (!before) return;
  if (!before.origin || !trace) return void await storeReading(tx, services, before);

  const job = uncorrected(before);
  const read = readStored(services, job);
  const [current, wanted] = [aspectsOf(job), aspectsOf(read.content)];
  const [aspects, evidence, changes] = [{ ...trace.aspects }, { ...job.evidence }, {}];
  for (const fact of READ_FACTS) {
    const isEdited = current[fact] !== trace.aspects[fact];
    if (isEdited || !isOursToRead(fact, job, read.content)) continue;
    evidence[fact] = read.evidence[fact];
    if (agreeOn(fact, job, read.content)) continue;
    Object.assign(changes, valuesOf(fact, read.content));
    // Or the next sync would take the new value for an admin's.
    aspects[fact] = wanted[fact];
  }
  const origin = "salaryMin" in changes ? { ...before.origin, isPayEstimated: read.isPayEstimated } : before.origin;
  await storeReading(tx, services, before, { changes, evidence, origin });
  if (Object.keys(changes).length > 0) tx.put(traces, { ...trace, aspects });
}

function isOursToRead(fact: ReadFact, job: Job, read: JobContent): boolean {
  if (fact === "level" && job.level === "entry" && beliesEntryLevel(job.title, read.requiredYearsOfExperience)) {
    return true;
  }
  const words = job.evidence?.[fact];
  return words !== undefined ? words !== null : !isStated(fact, job) || wasMisread(fact, job, read);
}
