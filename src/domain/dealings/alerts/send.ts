import type { Transaction } from "#kv/transaction.ts";
import { formatSalary } from "#basics/money.ts";
import { placeLabel } from "#reading/places/place-label.ts";
import { userByEmail, users } from "#people/accounts/store.ts";
import { type Chore, scheduleChore } from "#kernel/chores/chore.ts";
import { now, type Services } from "#kernel/context.ts";
import { jobPath } from "#market/jobs/address.ts";
import { filtersIn } from "#market/jobs/saved-search.ts";
import { isLive } from "#market/jobs/policy.ts";
import { matchingJobs } from "#market/jobs/search.ts";
import { type Job, jobs } from "#market/jobs/store.ts";
import { counted } from "#basics/labels.ts";
import type { Letter } from "#kernel/mail/letter.ts";
import { unsubscribeHeaders } from "#kernel/mail/notify.ts";
import { queueMail } from "#kernel/mail/queue.ts";
import { DAY, HOUR, later } from "#basics/time.ts";
import { shownTitle } from "#market/jobs/views.ts";
import { dismissedBy } from "../dismissals/taste.ts";
import { jobsSinceFollowed } from "./followed.ts";
import { FOLLOWING, type Frequency } from "./labels.ts";
import { alertLink } from "./links.ts";
import { type Alert, alerts } from "./store.ts";
import { alertName, alertPath } from "./views.ts";

const PERIODS: Record<Frequency, number> = { daily: DAY, weekly: 7 * DAY };
const JOBS_A_MAIL = 50;
const JOBS_REMEMBERED = 2000;
/** A job bears the time at which its commit or its import began, and may have become searchable only after a check. */
const OVERLAP_MS = HOUR;

/** Saves a confirmed alert, due one period after it was last checked. */
export function scheduleAlert(tx: Transaction, services: Services, alert: Alert): Alert {
  scheduleChore(tx, services, sendAlert, alert.id, dueAt(alert));
  return tx.put(alerts, alert);
}

function dueAt({ checkedAt, confirmedAt, createdAt, frequency }: Alert): string {
  return later(checkedAt ?? confirmedAt ?? createdAt, PERIODS[frequency]);
}

/** The mail, the note of what it held and the next turn land in one commit, so no job is sent twice. */
export const sendAlert: Chore = {
  name: "send alert",
  async run(services, id) {
    const checkedAt = now(services);
    const due = await services.store.get(alerts, id);
    if (!due?.confirmedAt || dueAt(due) > checkedAt) return;
    const ids = await newJobIds(services, due, due.confirmedAt);
    const shown = (await services.store.getMany(jobs, ids.slice(0, JOBS_A_MAIL))).filter((job) =>
      isLive(job, checkedAt)
    );
    const name = await alertName(services, due.query);

    await services.store.transact(async (tx) => {
      const alert = await tx.get(alerts, id);
      if (!alert?.confirmedAt || alert.checkedAt !== due.checkedAt) return;
      const user = await (alert.userId ? tx.get(users, alert.userId) : tx.find(userByEmail, alert.email));
      if (alert.userId && !user) return tx.delete(alerts, id);
      if (user && user.email !== alert.email) return; // `moveAlerts` is about to schedule it at the new address.

      const sent = user?.deactivatedAt ? [] : shown;
      if (sent.length > 0) {
        const letter = letterOf(name, alert, sent, Math.max(0, ids.length - JOBS_A_MAIL));
        const headers = unsubscribeHeaders(services, alertLink("unsubscribe", alert));
        queueMail(tx, services, { id: user?.id, email: alert.email }, letter, { headers, isAddressProved: true });
      }
      const sentJobIds = [...alert.sentJobIds, ...sent.map((job) => job.id)].slice(-JOBS_REMEMBERED);
      scheduleAlert(tx, services, { ...alert, checkedAt, sentJobIds });
    });
  },
};

async function newJobIds(services: Services, alert: Alert, confirmedAt: string): Promise<string[]> {
  const since = later(alert.checkedAt ?? confirmedAt, -OVERLAP_MS);
  const sent = new Set(alert.sentJobIds);
  const found = alert.query === FOLLOWING
    ? await jobsSinceFollowed(services, alert.userId ?? "")
    : (await matchingJobs(services, filtersIn(alert.query))).found;
  const fresh = found.slice().filter(({ id, listedAt }) =>
    listedAt >= since && listedAt >= confirmedAt && !sent.has(id)
  );
  const userId = alert.userId ?? (await services.store.find(userByEmail, alert.email))?.id;
  const hidden = userId && fresh.length > 0 ? await dismissedBy(services, userId) : null;
  return fresh.filter(({ id, companyId }) => !hidden?.withoutJobs.has(id) && !hidden?.withoutCompanies.has(companyId))
    .map(({ id }) => id);
}

function letterOf(name: string, alert: Alert, shown: Job[], more: number): Letter {
  const all = alert.query === FOLLOWING ? "See the companies you follow" : "See all matching jobs";
  return {
    subject: `${counted(shown.length + more, "new job")}: ${name}`,
    paragraphs: [`New for your ${alert.frequency} alert: ${name}`],
    list: shown.map((job) => ({
      label: shownTitle(job),
      detail: [job.company, placeLabel(job), formatSalary(job)].filter(Boolean).join(" · "),
      path: jobPath(job),
    })),
    action: {
      label: more > 0 ? `See ${counted(more, "more new job")} on the board` : all,
      path: alertPath(alert.query),
    },
    footer: { label: "Unsubscribe from this alert", path: alertLink("unsubscribe", alert) },
  };
}
