import { remindOfExpiry } from "#domain/alerts/expiry.ts";
import { moveAlerts } from "#domain/alerts/move.ts";
import { sendAlert } from "#domain/alerts/send.ts";
import { resumeSettling, settlePayment } from "#domain/billing/settle.ts";
import { carryOutBatch } from "#domain/applications/batch.ts";
import { type Chore, runChores } from "#domain/chores/chore.ts";
import { renameJobs } from "#domain/companies/edit.ts";
import { removeFormerMembers } from "#domain/companies/hand-over.ts";
import { releaseSlugs } from "#domain/companies/personal-data.ts";
import { recheckBadges } from "#domain/companies/verify.ts";
import { forgetImport } from "#domain/imports/run.ts";
import { followSource } from "#domain/imports/sync.ts";
import { replaceTwins } from "#domain/imports/twins.ts";
import { runImports, syncSources } from "#domain/imports/work.ts";
import { tidyAfterJob } from "#domain/jobs/delete.ts";
import { deliverMail } from "#domain/mail/deliver.ts";
import { remindOfUnread } from "#domain/messaging/remind.ts";
import { endReview, releaseJobs } from "#domain/review/employers.ts";
import { eraseAccount, purgeIndex } from "#domain/privacy/erase.ts";
import { clearOpenedJob } from "#domain/notifications/bell.ts";
import { saveCounts } from "#domain/statistics/tally.ts";
import { askWhoIsStillLooking } from "#domain/talent/still-looking.ts";
import { mailNewMatches } from "#domain/matching/mail.ts";
import { DAY, HOUR, MINUTE, SECOND } from "#domain/time.ts";
import { reviewUpload } from "#domain/resumes/discard.ts";
import { deleteUpload } from "#domain/uploads/delete.ts";
import { cleanUpDaily, sweepExpired } from "./clean-up.ts";
import { everyTick, recurring, type Task } from "./runner.ts";

const chores: Chore[] = [
  deleteUpload,
  reviewUpload,
  eraseAccount,
  remindOfUnread,
  endReview,
  releaseJobs,
  carryOutBatch,
  clearOpenedJob,
  followSource,
  forgetImport,
  renameJobs,
  recheckBadges,
  removeFormerMembers,
  releaseSlugs,
  replaceTwins,
  settlePayment,
  sendAlert,
  moveAlerts,
  tidyAfterJob,
];

export const tasks: Task[] = [
  recurring("sweep expired records", HOUR, sweepExpired),
  recurring("clean up", DAY, cleanUpDaily),
  { name: "save counts", tickMs: 10 * SECOND, run: (services) => saveCounts(services) },
  recurring("ask who is still looking", HOUR, askWhoIsStillLooking),
  recurring("mail new matches", HOUR, mailNewMatches),
  recurring("remind of expiry", HOUR / 4, remindOfExpiry),
  { name: "resume settling", tickMs: MINUTE, run: resumeSettling },
  everyTick("run imports", runImports),
  everyTick("sync sources", syncSources),
  everyTick("run chores", (services, signal) => runChores(services, chores, signal)),
  everyTick("deliver mail", deliverMail),
  { name: "follow the search index's file", tickMs: SECOND, run: ({ search }) => search.followFile() },
  { name: "purge the search index", tickMs: 2 * SECOND, run: purgeIndex },
];
