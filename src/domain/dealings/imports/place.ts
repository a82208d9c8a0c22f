// Decides what one posting does to the board: it lists a job, updates one, or changes nothing.
import type { Transaction } from "#kv/transaction.ts";
import { companyForJob, companyKnownAs } from "#people/companies/enlist.ts";
import { noteFeedLogo } from "#people/companies/logo.ts";
import { companies, type Company, companyByName, nameKey } from "#people/companies/store.ts";
import { now, type Services } from "#kernel/context.ts";
import { uncorrected } from "#market/jobs/corrections.ts";
import { listImportedJob, reimported, replaceImportedJob } from "#market/jobs/imported.ts";
import { LISTING_DAYS } from "#market/jobs/labels.ts";
import { isLive } from "#market/jobs/policy.ts";
import { type Job, jobs, type Origin } from "#market/jobs/store.ts";
import { DAY, later } from "#basics/time.ts";
import { withoutLegalForm } from "./copies.ts";
import { type JobFilter, whyLeftOut } from "./filter.ts";
import type { Identity } from "./identity.ts";
import { aspectsOf, merge, mergedEvidence } from "./merge.ts";
import type { Posting } from "#reading/postings/posting.ts";
import { revisions, type Trace, traceById, traceByLink, traceByText, traces } from "./store.ts";
import { areTwins } from "./twins.ts";

/** The import or the source on whose behalf jobs are stored. */
export interface Keeper {
  id: string;
  isSource: boolean;
  isAllowed: boolean;
  filter: JobFilter;
}

export interface Arrival extends Identity {
  former: Identity[];
  row: number;
  posting: Posting;
  /** The job that it would be if it is new. */
  draft: Job;
}

export interface Placing {
  tx: Transaction;
  services: Services;
  keeper: Keeper;
  /** Whether an earlier row of this file was that job. */
  isTaken(jobId: string): boolean;
  ownJobsOf(companyId: string): Promise<Job[]>;
}

export interface Outcome {
  result: "created" | "updated" | "unchanged" | "skipped";
  jobId?: string;
  /** Why it was skipped. */
  reason?: string;
}

export const REPEATED = "An earlier row is the same job.";
const REMOVED: Outcome = { result: "skipped", reason: "It was imported before, and an admin deleted it." };
const LISTED_BY_EMPLOYER: Outcome = { result: "skipped", reason: "Its employer lists the same job here." };

/** A source's job is given more time once it has less than this, not at every sync. */
const RENEW_WITHIN_DAYS = 25;

/** Reads side by side what `place` will ask for, one arrival after another. The transaction remembers the answers. */
export async function readAhead({ tx, ownJobsOf }: Placing, arrival: Arrival): Promise<void> {
  const [likes, employers] = await Promise.all([
    Promise.all([arrival, ...arrival.former].map((keys) => tracesLike(tx, keys))),
    employersNamed(tx, arrival.draft.company),
  ]);
  const trace = likes.flat().find(Boolean);
  if (trace) await tx.get(jobs, trace.id);
  else await Promise.all(employers.map((employer) => employer && ownJobsOf(employer.id)));
}

/** The company of that name, and the one that has it without "Inc." or the like. */
function employersNamed(tx: Transaction, name: string): Promise<[known: Company | null, namesake: Company | null]> {
  const bareName = withoutLegalForm(name);
  return Promise.all([
    companyKnownAs(tx, null, name),
    bareName === name ? null : tx.find(companyByName, nameKey(bareName)),
  ]);
}

export function tracesLike(tx: Transaction, { textKey, idKey, linkKey }: Identity): Promise<(Trace | null)[]> {
  return Promise.all([
    tx.find(traceByText, textKey),
    idKey ? tx.find(traceById, idKey) : null,
    linkKey ? tx.find(traceByLink, linkKey) : null,
  ]);
}

export async function place(placing: Placing, arrival: Arrival): Promise<Outcome> {
  const [byText, byId, byLink] = await tracesLike(placing.tx, arrival);
  const former = await Promise.all(arrival.former.map((keys) => tracesLike(placing.tx, keys)));
  // Copies that were once stored as two jobs each keep their own, since an admin may have deleted either.
  const sameText = former.map(([found]) => found).find(Boolean) ?? byText;
  if (sameText && placing.isTaken(sameText.id)) return { result: "skipped", reason: REPEATED };
  const trace = [sameText, byId, byLink, ...former.flat()].find((found) => found && !placing.isTaken(found.id));
  // A careless feed gives two jobs one id or link, and only the first can be known by it.
  const unlessHeld = (key: string | null, holder?: Trace | null) => holder && holder.id !== trace?.id ? null : key;
  const own = { ...arrival, idKey: unlessHeld(arrival.idKey, byId), linkKey: unlessHeld(arrival.linkKey, byLink) };
  if (!trace) return create(placing, own);
  const textKey = unlessHeld(arrival.textKey, byText) ?? trace.textKey;
  return { jobId: trace.id, ...await update(placing, { ...own, textKey }, trace, trace === sameText) };
}

async function create(placing: Placing, { posting, draft, textKey, idKey, linkKey }: Arrival): Promise<Outcome> {
  const { tx, services, keeper } = placing;
  const reason = whyLeftOut(draft, keeper.filter);
  if (reason) return { result: "skipped", reason };
  const [known, namesake] = await employersNamed(tx, draft.company);
  for (const employer of [known, namesake]) {
    if (employer && await hasOwnTwin(placing, { ...draft, companyId: employer.id })) return LISTED_BY_EMPLOYER;
  }

  const company = known ?? await companyForJob(tx, services, null, { name: draft.company, url: draft.companyUrl });
  noteFeedLogo(tx, company, posting.logoUrl);
  const postedAt = posting.postedAt && posting.postedAt < now(services) ? posting.postedAt : now(services);
  const expiresAt = expiryOf(services, posting);
  const { id } = await listImportedJob(tx, services, draft, {
    ...{ company: company.name, companyId: company.id, postedAt, expiresAt },
    origin: originOf(keeper, posting.isPayEstimated),
  });
  tx.insert(traces, {
    ...{ id, textKey, idKey, linkKey, postedAt, expiresAt },
    keeperId: keeper.id,
    listedAs: posting.sourceId,
    aspects: aspectsOf(draft),
    isGone: false,
  });
  return { result: "created", jobId: id };
}

async function update(placing: Placing, arrival: Arrival, trace: Trace, isSameText: boolean): Promise<Outcome> {
  const { tx, services, keeper } = placing;
  const before = await tx.get(jobs, trace.id);
  if (!before) return REMOVED;
  const isOurs = trace.keeperId === keeper.id;
  // An import that is resumed after a crash meets the jobs that it listed itself.
  if (isOurs && !keeper.isSource) return { result: "created" };
  if (!isOurs && before.origin?.sourceId && !trace.isGone) return { result: "unchanged" };

  const { posting, draft, textKey, idKey, linkKey } = arrival;
  const company = posting.logoUrl && before.companyId && await tx.get(companies, before.companyId);
  if (company) noteFeedLogo(tx, company, posting.logoUrl);
  const [read, keepsKnown] = [uncorrected(before), !keeper.isSource && isSameText];
  const { changes, aspects } = merge(read, trace.aspects, draft, keepsKnown);
  const evidence = mergedEvidence(read, draft, changes, keepsKnown);
  const isChanged = Object.keys(changes).length > 0;
  const expiresAt = before.expiresAt === trace.expiresAt ? nextExpiry(placing, posting, trace) : null;
  const isAdopted = keeper.isSource || trace.isGone;
  const isPayEstimated = "salaryMin" in changes ? posting.isPayEstimated : before.origin?.isPayEstimated ?? false;
  const isAllowed = keeper.isAllowed || (!isAdopted && !!before.origin?.isAllowed);

  const origin = originOf({ ...keeper, isAllowed }, isPayEstimated);
  const job = reimported(services, before, { changes, origin, expiresAt, isBack: trace.isGone });
  // Judged with the admin's title and category. With no id it counts as not listed, so its source closes it.
  const reason = whyLeftOut(job, keeper.filter);
  if (reason) return { result: "skipped", reason, jobId: undefined };
  const isRevived = isLive(job, now(services)) && !isLive(before, now(services));
  if (isRevived && await hasOwnTwin(placing, job)) return LISTED_BY_EMPLOYER;

  const next: Trace = {
    ...trace,
    ...{ textKey, aspects, expiresAt: expiresAt ?? trace.expiresAt, isGone: false },
    ...isAdopted && { keeperId: keeper.id, listedAs: posting.sourceId },
    idKey: isAdopted ? idKey : trace.idKey ?? idKey,
    linkKey: linkKey ?? trace.linkKey,
  };
  if (JSON.stringify(next) !== JSON.stringify(trace)) tx.put(traces, next);
  const isSame = JSON.stringify(job) === JSON.stringify(before);
  if (!isSame || JSON.stringify(evidence) !== JSON.stringify(before.evidence ?? {})) {
    await replaceImportedJob(tx, services, { ...job, evidence });
  }
  if (isSame) return { result: "unchanged" };
  if (keeper.isSource) return { result: isChanged || isRevived ? "updated" : "unchanged" };
  tx.insert(revisions, { id: services.random.id(), importId: keeper.id, job: before, trace, changedAt: job.updatedAt });
  return { result: "updated" };
}

async function hasOwnTwin({ ownJobsOf }: Placing, job: Job): Promise<boolean> {
  return (await ownJobsOf(job.companyId ?? "")).some((own) => areTwins(own, job));
}

function originOf({ id, isSource, isAllowed }: Keeper, isPayEstimated: boolean): Origin {
  return { sourceId: isSource ? id : null, isAllowed, isPayEstimated };
}

function expiryOf({ clock }: Services, { expiresAt }: Posting): string {
  const longest = later(clock.now(), LISTING_DAYS * DAY);
  return expiresAt && expiresAt < longest ? expiresAt : longest;
}

/** Null leaves the expiry as it is. A file that is imported again renews only what has run out. */
function nextExpiry({ services, keeper }: Placing, posting: Posting, { expiresAt }: Trace): string | null {
  const wanted = expiryOf(services, posting);
  const isDue = expiresAt <= later(now(services), keeper.isSource ? RENEW_WITHIN_DAYS * DAY : 0);
  return isDue || wanted < expiresAt ? wanted : null;
}
