// Turns a poster's input into a job's content, and back.
import { now, type Services } from "#kernel/context.ts";
import { given, parseInput } from "#basics/input.ts";
import { excerptAboutTheWork } from "#reading/sections/excerpt.ts";
import { inferredFrom, textOfJob } from "#reading/skills/inferred.ts";
import { placesOfJob } from "#reading/places/in-prose.ts";
import { countriesIn, workplaceIn } from "#reading/places/resolve.ts";
import { READING_VERSION } from "#reading/postings/version.ts";
import { invalid } from "#basics/refusal.ts";
import { levelsOf } from "#reading/skills/labels.ts";
import type { Workplace } from "#basics/terms.ts";
import { inferCategory, jobCategory } from "./category.ts";
import { DraftInput, JobInput, REQUIRED_FIELDS } from "./schema.ts";
import type { Job, JobContent } from "./store.ts";

/** A job's content in the flat shape that the API and the form use. */
export function jobFields(job: JobContent) {
  return {
    title: job.title,
    company: job.company,
    companyUrl: job.companyUrl,
    /** As it was typed. */
    location: job.location,
    workplace: job.workplace,
    remote: job.workplace === "remote",
    /** Where a remote job can be done from. Empty means anywhere, unless its location, text or company shows a country. */
    remoteCountries: job.remoteCountries,
    visaSponsorship: job.visaSponsorship,
    /** Markdown, like the requirements. */
    description: job.description,
    requirements: job.requirements,
    salaryMin: job.salaryMin,
    salaryMax: job.salaryMax,
    salaryCurrency: job.salaryCurrency,
    salaryPeriod: job.salaryPeriod,
    payNote: job.payNote,
    type: job.type,
    level: job.level,
    category: job.chosenCategory ?? null,
    skills: job.skills,
    requiredYearsOfExperience: job.requiredYearsOfExperience,
    applyUrl: job.applyUrl,
    ...job.levels,
  };
}

const asInput = (job: JobContent) => ({ ...jobFields(job), qualifyingQuestions: job.qualifyingQuestions });

export function parseNewJob(input: unknown): DraftInput {
  const isDraft = (input as DraftInput | null)?.status === "draft";
  // The server owns a new job's expiry, so whatever was sent for it is no reason to refuse.
  const ignored = { expiresAt: true } as const;
  return parseInput(isDraft ? DraftInput.omit(ignored) : JobInput.omit(ignored), input);
}

/** The job with the changes laid over it. What it has of the required fields it must keep, unless it stays a draft. */
export function parseChanges(job: Job, input: unknown): DraftInput {
  if (typeof input !== "object" || input === null || Array.isArray(input)) return parseInput(DraftInput, input);
  const merged: Record<string, unknown> = { ...asInput(job), ...given(input) };
  // A fetched job carries its id and its inferred category. Sending it back chooses nothing.
  if (merged.id === job.id && merged.category === jobCategory(job)) merged.category = job.chosenCategory ?? null;
  if (job.status === "draft") return parseInput(merged.status === "pending_payment" ? JobInput : DraftInput, merged);

  const kept = Object.entries(REQUIRED_FIELDS).filter(([name]) => job[name as keyof typeof REQUIRED_FIELDS]);
  return parseInput(DraftInput.extend(Object.fromEntries(kept) as Record<never, never>), merged);
}

/** Refuses a draft that still lacks a required field, naming each. */
export function assertComplete(job: Job): void {
  if (job.status === "draft") parseInput(JobInput, asInput(job));
}

export function contentFrom({ config }: Services, input: DraftInput, previous?: Job): JobContent {
  const { salaryMin = null, salaryMax = null, location = null } = input;
  if (salaryMin !== null && salaryMax && salaryMin > salaryMax) {
    throw invalid({ salaryMax: "Maximum salary must not be below the minimum" });
  }
  const workplace = workplaceFrom(input, previous);
  // "Remote (US)" limits a job as clearly as the field would.
  const named = input.remoteCountries?.length || workplaceIn(location ?? "") !== "remote"
    ? input.remoteCountries ?? []
    : countriesIn(location ?? "");
  return {
    title: input.title,
    company: input.company ?? "",
    companyUrl: input.companyUrl ?? null,
    location,
    workplace,
    remoteCountries: workplace === "remote" ? named : [],
    visaSponsorship: input.visaSponsorship ?? "unknown",
    description: input.description ?? "",
    requirements: input.requirements ?? null,
    salaryMin,
    salaryMax,
    salaryCurrency: input.salaryCurrency ?? config.currency,
    salaryPeriod: input.salaryPeriod ?? "year",
    payNote: input.payNote ?? null,
    type: input.type ?? null,
    level: input.level ?? null,
    chosenCategory: input.category ?? null,
    department: previous?.department,
    statedCategory: previous?.statedCategory,
    skills: input.skills ?? [],
    requiredYearsOfExperience: input.requiredYearsOfExperience ?? 0,
    levels: levelsOf(input),
    qualifyingQuestions: input.qualifyingQuestions ?? [],
    applyUrl: input.applyUrl ?? null,
  };
}

/** `remote` and `workplace` say the same thing. Where they disagree, the one that was changed counts. */
function workplaceFrom({ workplace = null, remote, location }: DraftInput, previous?: Job): Workplace | null {
  const isRemoteChanged = previous
    ? workplace === previous.workplace && remote !== (workplace === "remote")
    : !workplace;
  if (!isRemoteChanged) return workplace;
  if (remote) return "remote";
  return workplaceIn(location ?? "") === "hybrid" ? "hybrid" : "onsite";
}

/** What is worked out from a job's content. */
export function derivedFrom(content: JobContent): Pick<Job, "places" | "excerpt" | "inferred" | "inferredCategory"> {
  const text = textOfJob(content);
  return {
    places: placesOfJob(content.location ?? "", text),
    excerpt: excerptAboutTheWork(text, content.boilerplate),
    inferred: inferredFrom(content),
    inferredCategory: inferCategory(content),
  };
}

export function newDraft(services: Services, content: JobContent, userId: string | null): Job {
  return {
    ...content,
    ...derivedFrom(content),
    readingVersion: READING_VERSION,
    id: services.random.id(),
    userId,
    origin: null,
    companyId: null,
    status: "draft",
    lastMove: null,
    review: null,
    placement: "standard",
    promotionalCodeId: null,
    postedAt: null,
    expiresAt: null,
    createdAt: now(services),
    updatedAt: now(services),
  };
}
