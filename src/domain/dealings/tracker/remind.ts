import type { Transaction } from "#kv/transaction.ts";
import { dayOf, HOUR, later } from "#basics/time.ts";
import { cancelChore, type Chore, scheduleChore } from "#kernel/chores/chore.ts";
import { actingAs, type Context, now, type Services } from "#kernel/context.ts";
import type { Letter } from "#kernel/mail/letter.ts";
import { notify } from "#kernel/mail/notify.ts";
import { users } from "#people/accounts/store.ts";
import { jobs } from "#market/jobs/store.ts";
import { stateOf } from "../applications/sent.ts";
import { requireTracker } from "./entries.ts";
import { JOB_STATES, TRACKER_PATH } from "./labels.ts";
import { reminders, type TrackedJob, trackedJobs, unsentReminders } from "./store.ts";

/** After midnight in UTC: by then it is that day almost everywhere. */
const SENT_AFTER_MS = 8 * HOUR;
/** As many as one commit can mark. The rest follow in another mail. */
const JOBS_A_MAIL = 20;

/** One chore for each person, due with their first reminder that is still to be sent. */
export async function scheduleReminders(tx: Transaction, services: Services, userId: string): Promise<void> {
  const [next] = await tx.list(unsentReminders, [userId], { limit: 1 });
  if (next?.remindOn) scheduleChore(tx, services, sendReminders, userId, later(next.remindOn, SENT_AFTER_MS));
  else cancelChore(tx, sendReminders, userId);
}

export const sendReminders: Chore = {
  name: "send tracker reminders",
  run: (services, userId) =>
    services.store.transact(async (tx) => {
      const user = await tx.get(users, userId);
      if (!user) return;
      const through = dayOf(later(now(services), -SENT_AFTER_MS));
      const due = await tx.list(unsentReminders, [userId], { through, limit: JOBS_A_MAIL });
      for (const tracked of due) tx.put(trackedJobs, { ...tracked, isReminderSent: true });
      if (due.length > 0 && user.role === "user") {
        notify(tx, services, user, "trackerReminders", letterAbout(await shown(actingAs(services, user), due)));
      }
      await scheduleReminders(tx, services, userId);
    }),
};

type Reminder = Awaited<ReturnType<typeof shown>>[number];

/** `ended` says what became of a job that is no longer open, so that nobody is sent to apply for it. */
function shown(ctx: Context, due: TrackedJob[]) {
  return Promise.all(due.map(async ({ id, jobId, title, company, remindOn }) => {
    const state = jobId ? stateOf(ctx, await ctx.store.get(jobs, jobId) ?? undefined) : "open";
    return { id, title, company, remindOn: remindOn ?? "", ended: state === "open" ? null : JOB_STATES[state] };
  }));
}

/** Notes stay out of it, since the address may be one at work. */
function letterAbout(due: Reminder[]): Letter {
  const names = due.map(({ title, company }) => `${title} at ${company}`);
  return {
    subject: `Reminder: ${due.length === 1 ? names[0] : `${due.length} jobs in your tracker`}`,
    paragraphs: ["You asked to be reminded of:"],
    list: due.map(({ id, title, company, ended }) => ({
      label: title,
      detail: ended ? `${company} · ${ended}` : company,
      path: `/tracked-jobs/${id}`,
    })),
    action: { label: "Open my applications", path: TRACKER_PATH },
  };
}

/** Longest due first. Each stays until it is dismissed or moved. */
export async function dueReminders(ctx: Context, limit: number) {
  const due = await ctx.store.list(reminders, [requireTracker(ctx).id], {
    through: dayOf(now(ctx)),
    limit,
    isUsuallyEmpty: true,
  });
  return shown(ctx, due);
}
