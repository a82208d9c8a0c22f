import { timeAgo } from "#basics/dates.ts";
import { WHOLE_FIELD } from "#reading/skills/labels.ts";
import type { Company } from "#people/companies/store.ts";
import { placeLabel } from "#reading/places/place-label.ts";
import { logoUrlOf } from "#people/companies/views.ts";
import { titleLabel } from "#reading/postings/title-label.ts";
import { jobPath } from "./address.ts";
import { jobCategory } from "./category.ts";
import { jobFields } from "./content.ts";
import { canMove } from "./moves.ts";
import { hasExpired, howToApply, isLive, isUndated } from "./policy.ts";
import { askedQuestion, type Question } from "./questions.ts";
import type { Job } from "./store.ts";

/** What a view needs that the job's record does not hold. */
export interface Surroundings {
  now: string;
  company: Company | undefined;
  /** Anyone could type a name before it was verified, so the badge vouches only for its members' jobs. */
  isByMember: boolean;
  isSaved: boolean;
  hasApplied: boolean;
  hasWithdrawn: boolean;
  isOwner: boolean;
}

export interface ApplicationCounts {
  applicationCount: number;
  newApplicationCount: number;
}

export type JobView = ReturnType<typeof publicJob>;
export type OwnJobView = ReturnType<typeof ownJob>;
export type JobCardView = ReturnType<typeof jobCard>;

/** The first few other places of a role, how many more it has, and the search that lists them all. */
export interface Elsewhere {
  places: { path: string; label: string }[];
  more: number;
  allPath: string;
}

export type JobRow = JobView & { elsewhere?: Elsewhere };

export const shownTitle = ({ title, origin }: Job): string => titleLabel({ title, isImported: origin !== null });

/** A job as anyone may see it. */
export function publicJob(
  job: Job,
  { now, company, isByMember, isSaved, hasApplied, hasWithdrawn, isOwner }: Surroundings,
) {
  // Added to and not spread, which takes V8 several times as long.
  return Object.assign(jobFields(job), {
    id: job.id,
    /** Null for a job that the board lists itself. */
    userId: job.userId,
    category: jobCategory(job),
    company: company?.name ?? job.company,
    companySlug: company?.slug ?? null,
    companyLogoUrl: logoUrlOf(company),
    /** The readable address of its page. */
    path: jobPath(job),
    companyVerifiedDomain: (isByMember && company?.verifiedDomain) || null,
    /** What its company says of all its jobs, when this one does not say. */
    companyVisaPolicy: job.companyVisaPolicy ?? null,
    /** The title, tidied for showing if the job was imported. */
    titleLabel: shownTitle(job),
    places: job.places,
    /** The location, tidied for showing: "Austin, TX", "Remote (EU)". */
    placeLabel: placeLabel(job),
    excerpt: job.excerpt,
    inferredLevels: job.inferred.levels,
    qualifyingQuestions: job.qualifyingQuestions.map(askedQuestion),
    status: job.status,
    isLive: isLive(job, now),
    isExpired: hasExpired(job, now),
    isPremium: job.placement === "premium",
    isImported: job.origin !== null,
    isAllowedByEmployer: job.origin?.isAllowed ?? true,
    isPayEstimated: job.origin?.isPayEstimated ?? false,
    howToApply: howToApply(job),
    createdAt: job.createdAt,
    postedAt: job.postedAt,
    /** Its source gave no date, so `postedAt` is when it was added to this board. */
    isUndated: isUndated(job),
    expiresAt: job.expiresAt,
    isSaved,
    hasApplied,
    /** They applied and withdrew, and cannot apply again. */
    hasWithdrawn,
    isOwner,
  });
}

/** A job as someone who may edit it sees it. The answers that it hopes for reach its owner alone. */
export function ownJob(job: Job, surroundings: Surroundings, counts: ApplicationCounts) {
  const view = publicJob(job, surroundings);
  const questions: (ReturnType<typeof askedQuestion> & Partial<Question>)[] = surroundings.isOwner
    ? job.qualifyingQuestions
    : view.qualifyingQuestions;
  return {
    ...view,
    ...counts,
    /** Only the job's owner gets the preferred answers. */
    qualifyingQuestions: questions,
    review: job.review && { isOfEdit: job.review.edit !== null, declinedBecause: job.review.declinedBecause },
    suspendedBecause: job.status === "suspended" ? job.lastMove?.reason ?? null : null,
    featuredUntil: job.featuredUntil ?? null,
    promotionalCodeId: job.promotionalCodeId,
    updatedAt: job.updatedAt,
    canClose: view.isLive,
    canReopen: canMove(job, "reopen") && !view.isExpired,
    canRenew: canMove(job, "publish") && job.postedAt !== null,
  };
}

/** The little that a row in a list shows, which keeps islands' props small. */
export function jobCard(job: JobRow, now: string) {
  return {
    id: job.id,
    title: job.titleLabel,
    company: job.company,
    companyUrl: job.companyUrl,
    companySlug: job.companySlug,
    location: job.location,
    workplace: job.workplace,
    type: job.type,
    excerpt: job.excerpt,
    postedAt: job.postedAt,
    salaryMin: job.salaryMin,
    salaryMax: job.salaryMax,
    salaryCurrency: job.salaryCurrency,
    salaryPeriod: job.salaryPeriod,
    isPremium: job.isPremium,
    isSaved: job.isSaved,
    hasApplied: job.hasApplied,
    isOwner: job.isOwner,
    skills: job.isImported ? tellingFirst(job.skills) : job.skills,
    hasWithdrawn: job.hasWithdrawn,
    howToApply: job.howToApply,
    isUndated: job.isUndated,
    elsewhere: job.elsewhere,
    path: job.path,
    companyLogoUrl: job.companyLogoUrl,
    placeLabel: job.placeLabel,
    // The words and not the time, so that a page stays the same bytes until they change.
    postedAgo: job.postedAt && timeAgo(job.postedAt, now),
  };
}

/** A row has room for four. An employer's own order is left alone. */
function tellingFirst(skills: string[]): string[] {
  return skills.toSorted((a, b) => Number(WHOLE_FIELD.includes(a)) - Number(WHOLE_FIELD.includes(b)));
}
