import { Collection } from "#kv/collection.ts";

export interface Application {
  id: string;
  jobId: string;
  userId: string;
  /** The job's owner. */
  employerId: string;
  /** Null for a link, or no resume at all. */
  resumeId: string | null;
  createdAt: string;
}

export const applications = new Collection<Application>("applications", { logged: true });

export const applicantKey = (userId: string, jobId: string): string => `${userId}/${jobId}`;

/** One application for each person and job. */
export const applicationByApplicant = applications.unique("applicant", (a) => applicantKey(a.userId, a.jobId));
export const applicationsToJob = applications.ordered("job", { group: (a) => [a.jobId], order: (a) => a.createdAt });
export const applicationsOfUser = applications.ordered("user", { group: (a) => [a.userId], order: (a) => a.createdAt });

/** Counts what a person has sent to an employer. */
export const applicationsBetween = applications.ordered("between", {
  group: (a) => [a.userId, a.employerId],
  order: (a) => a.createdAt,
});

export const applicationsWithResume = applications.ordered("resume", {
  group: (a) => a.resumeId ? [a.resumeId, a.employerId] : null,
  order: (a) => a.createdAt,
});

/** Its counters draw the admin's chart. */
export const applicationsByDay = applications.ordered("day", {
  group: (a) => [a.createdAt.slice(0, 10)],
  order: (a) => a.createdAt,
});
