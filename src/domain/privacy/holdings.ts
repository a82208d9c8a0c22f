// Every collection is accounted for here, or a test fails.
import { accountData } from "../accounts/personal-data.ts";
import { alertData } from "../alerts/personal-data.ts";
import { apiTokenData } from "../api-tokens/personal-data.ts";
import { applicationData } from "../applications/personal-data.ts";
import { auditEntries } from "../audit/store.ts";
import { paymentData } from "../billing/personal-data.ts";
import { receiptCounters } from "../billing/store.ts";
import { scheduledChores, taskTurns } from "../chores/store.ts";
import { claimData } from "../claims/personal-data.ts";
import { companyData } from "../companies/personal-data.ts";
import { imports, revisions, sources, traces } from "../imports/store.ts";
import { jobData } from "../jobs/personal-data.ts";
import { mailData } from "../mail/personal-data.ts";
import { matchingData } from "../matching/personal-data.ts";
import { messageData } from "../messaging/personal-data.ts";
import { promoCodes } from "../promotions/store.ts";
import { usages } from "../rates/store.ts";
import { viewData } from "../recently-viewed/personal-data.ts";
import { reportData } from "../reports/personal-data.ts";
import { resumeData } from "../resumes/personal-data.ts";
import { savedJobData } from "../saved-jobs/personal-data.ts";
import { logoImages, settingsRecords, sitePages } from "../site/store.ts";
import { jobCounts } from "../statistics/store.ts";
import { talentData } from "../talent/personal-data.ts";
import { runningBackups } from "../uploads/store.ts";
import { teamData } from "../teams/personal-data.ts";
import type { Holding } from "./holding.ts";
import { erasures } from "./store.ts";

/** In the order of erasure: what others can see goes first, and mail last, since erasing the rest may queue some. */
export const HOLDINGS: readonly Holding[] = [
  alertData,
  accountData,
  apiTokenData,
  jobData,
  talentData,
  messageData,
  applicationData,
  resumeData,
  paymentData,
  teamData,
  companyData,
  claimData,
  savedJobData,
  matchingData,
  viewData,
  reportData,
  mailData,

  // These name people by id alone, and outlive them on purpose.
  { collections: [auditEntries, promoCodes] },
  // An id or a digest, which removes itself when done or expired.
  { collections: [scheduledChores, runningBackups, usages] },
  // The board's own.
  { collections: [settingsRecords, sitePages, logoImages, jobCounts, receiptCounters, taskTurns, erasures] },
  { collections: [imports, revisions, sources, traces] },
];
