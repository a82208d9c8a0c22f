import type { InferredCategory } from "#reading/categories/infer.ts";
import type { Category } from "#reading/categories/labels.ts";
import { Collection } from "#kv/collection.ts";
import type { Inferred } from "#reading/skills/inferred.ts";
import type { Evidence } from "#reading/postings/evidence.ts";
import type { Place } from "#reading/places/labels.ts";
import type { Levels } from "#reading/skills/labels.ts";
import type { Fact, JobStatus } from "./labels.ts";
import type { JobLevel, JobType, SalaryPeriod, VisaSponsorship, Workplace } from "#basics/terms.ts";
import type { Question } from "./questions.ts";

/** What a poster writes. Real jobs are incomplete: only the title is always there. */
export interface JobContent {
  title: string;
  /** The company's own spelling. Blank only in a draft. */
  company: string;
  companyUrl: string | null;
  /** As it was typed. */
  location: string | null;
  workplace: Workplace | null;
  /** Where a remote job can be done from. If it is empty, `reachOf` goes by the location and the text. */
  remoteCountries: string[];
  visaSponsorship: VisaSponsorship;
  /** Markdown, like the requirements. */
  description: string;
  requirements: string | null;
  /** Checksums of sentences that its company repeats across its jobs, which the excerpt leaves out. */
  boilerplate?: number[];
  salaryMin: number | null;
  salaryMax: number | null;
  salaryCurrency: string;
  salaryPeriod: SalaryPeriod;
  payNote: string | null;
  type: JobType | null;
  level: JobLevel | null;
  /** Set by a poster or an admin. Without it the category is inferred: ask `jobCategory`. */
  chosenCategory?: Category | null;
  /** As an imported job's source names it. */
  department?: string | null;
  /** The category that its source named. */
  statedCategory?: Category;
  skills: string[];
  requiredYearsOfExperience: number;
  levels: Levels;
  qualifyingQuestions: Question[];
  /** Where candidates apply, if not on this board. */
  applyUrl: string | null;
}

/** Where an imported job came from. */
export interface Origin {
  /** The source that keeps it current. Null for a file or an address that was imported once. */
  sourceId: string | null;
  /** An admin recorded that the employer allows the listing. Without that it gets no markup for Google. */
  isAllowed: boolean;
  /** The pay is someone's estimate, not the employer's own figure. */
  isPayEstimated: boolean;
}

export type JobEdit = JobContent & Pick<Job, "companyId">;

/** Text by a new employer that no admin has approved. */
export interface Review {
  /** For a job that is already public: the changes that wait. Null when the whole job does. */
  edit: JobEdit | null;
  /** Set when an admin declines it, until the owner edits it again. */
  declinedBecause: string | null;
  since: string;
}

/** An admin's word on one fact. */
export interface Correction {
  values: Partial<JobContent>;
  /** What the job would say without it. */
  replaced: Partial<JobContent>;
  at: string;
}

export interface Job extends JobContent {
  id: string;
  /** Null for a job that the board lists itself. */
  userId: string | null;
  /** Null unless it was imported. */
  origin: Origin | null;
  /** Its page in the hiring system that it was taken from. */
  postingUrl?: string;
  companyId: string | null;
  /** Worked out from the content whenever it changes. */
  places: Place[];
  excerpt: string;
  inferred: Inferred;
  inferredCategory?: InferredCategory;
  /** A copy of its company's, while the job itself does not say. Ask `visaOf`. */
  companyVisaPolicy?: "yes" | "no";
  /** The words that an imported job's facts were read from, or null for a field of the source. Format 1 kept none. */
  evidence?: Partial<Record<keyof Evidence, string | null>>;
  /** The `READING_VERSION` that last read it. */
  readingVersion?: number;
  corrections?: Partial<Record<Fact, Correction>>;
  /** Only `moves.ts` changes it. */
  status: JobStatus;
  lastMove: { name: string; from: JobStatus; by: string | null; at: string; reason?: string } | null;
  review: Review | null;
  /** A paid or promo listing is premium, and marked. */
  placement: "premium" | "standard" | "imported";
  /** When premium placement ends, if it does not simply last as long as the listing. */
  featuredUntil?: string;
  /** The days that its last checkout bought. They wait here while it is in review. */
  listingDays?: number;
  /** The payment for the pack whose credit last paid for it. */
  packId?: string;
  /** The code that will publish it, or that last did. */
  promotionalCodeId: string | null;
  /** Both are null until it is first published. */
  postedAt: string | null;
  expiresAt: string | null;
  /** Only while an edit has brought the expiry forward: how far it can be put back. */
  paidUntil?: string;
  /** The digest of the form that created it, by which a double click is recognised. */
  submission?: string;
  /** The digest of that form's key alone, which is the same when Back brings the form up again. */
  form?: string;
  createdAt: string;
  updatedAt: string;
}

export const jobs = new Collection<Job>("jobs", { logged: true });

export const jobBySubmission = jobs.unique("submission", (job) => job.submission ?? null);

export const unpaidJobsOfForm = jobs.ordered("form", {
  group: (job) => job.form && job.status === "pending_payment" ? [job.form] : null,
  order: (job) => job.createdAt,
});

export const jobsOfOwner = jobs.ordered("owner", {
  group: (job) => job.userId ? [job.userId] : null,
  order: (job) => job.createdAt,
});

export const jobsOfCompany = jobs.ordered("company", {
  group: (job) => job.companyId ? [job.companyId] : null,
  order: (job) => job.createdAt,
});

export const postedJobsOfCompany = jobs.ordered("posted", {
  group: (job) => job.companyId && job.postedAt ? [job.companyId] : null,
  order: (job) => job.createdAt,
});

/** Listed by an employer, as opposed to imported. */
export const ownJobsOfCompany = jobs.ordered("own", {
  group: (job) => job.userId && job.companyId && isPublished(job) ? [job.companyId] : null,
  order: (job) => job.createdAt,
});

/** Serves the newest jobs while the search index is being rebuilt. It holds expired ones too. */
export const publishedJobs = jobs.ordered("published", {
  group: (job) => isPublished(job) ? [] : null,
  order: (job) => job.postedAt ?? "",
});

export const jobsToReview = jobs.ordered("review", {
  group: (job) => awaitsDecision(job) ? [] : null,
  order: (job) => job.review?.since ?? "",
});

/** A draft or an unpaid job is not put before an admin yet. */
export function awaitsDecision({ review, status }: Job): boolean {
  return !!review && !review.declinedBecause && (review.edit !== null || status === "in_review");
}

export function isPublished({ status }: Pick<Job, "status">): boolean {
  return status === "published" || status === "active";
}
