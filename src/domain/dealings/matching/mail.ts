import { jobPath } from "#market/jobs/address.ts";
import { users, usersWantingMatches } from "#people/accounts/store.ts";
import { now, type Services } from "#kernel/context.ts";
import { jobs } from "#market/jobs/store.ts";
import { shownTitle } from "#market/jobs/views.ts";
import { counted } from "#basics/labels.ts";
import { notify } from "#kernel/mail/notify.ts";
import { profileOfUser } from "#market/talent/read.ts";
import { DAY, later } from "#basics/time.ts";
import { tasteOf } from "../dismissals/taste.ts";
import { openingCatalog } from "./catalog.ts";
import { STRONG_MATCH } from "./labels.ts";
import { rankJobs } from "./rank.ts";
import { matchMails } from "./store.ts";

const MOST_LISTED = 10;
/** Long enough to cover the day between two mails, and a day on which the board was down. */
const NEW_FOR_MS = 3 * DAY;

/** Tells candidates who asked for it of new strong matches: each job once, and at most one mail a day. */
export async function mailNewMatches(services: Services, signal?: AbortSignal): Promise<void> {
  const { store, search } = services;
  const userIds = await store.listIds(usersWantingMatches, [], { limit: Infinity });
  if (userIds.length === 0 || !await search.isReady()) return;
  const time = now(services);
  const since = later(time, -NEW_FOR_MS);
  const [newest] = await search.find(openingCatalog, null);
  for (const userId of newest && newest.listedAt > since ? userIds : []) {
    if (signal?.aborted) return;
    await mailOne(services, userId, since, time);
  }
}

function mailOne(services: Services, userId: string, since: string, time: string): Promise<void> {
  return services.store.transact(async (tx) => {
    const lastSentAt = (await tx.get(matchMails, userId))?.sentAt ?? "";
    if (lastSentAt > later(time, -DAY)) return;
    const [user, profile] = [await tx.get(users, userId), await profileOfUser(tx, userId)];
    if (user?.role !== "user" || !profile) return;

    const taste = await tasteOf(services, userId);
    const { ranked, explained } = await rankJobs(services, profile, taste, lastSentAt > since ? lastSentAt : since);
    const strong = ranked.filter(({ score, facts }) => score >= STRONG_MATCH && facts.listedAt <= time);
    if (strong.length === 0) return;

    const list = await Promise.all(
      (await explained(strong.slice(0, MOST_LISTED))).map(async ({ id, match: { score, reasons } }) => {
        const job = await tx.get(jobs, id);
        const detail = [`${score}/100`, ...reasons.slice(0, 2)].join(" · ");
        return job ? [{ label: `${shownTitle(job)} at ${job.company}`, detail, path: jobPath(job) }] : [];
      }),
    );
    notify(tx, services, user, "newMatches", {
      subject: `${counted(strong.length, "new job")} ${strong.length === 1 ? "matches" : "match"} your profile`,
      paragraphs: ["These new jobs are a strong match for your talent profile."],
      list: list.flat(),
      action: { label: "See all your matches", path: "/jobs?tab=for-you" },
    });
    tx.put(matchMails, { id: userId, sentAt: time });
  });
}
