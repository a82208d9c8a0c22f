// What a job's page has in common for everyone who cannot edit the job.
import { isDeepStrictEqual } from "node:util";
import { boardCategories } from "#kernel/settings/categories.ts";
import { timeAgo, timeAgoChangesAt } from "#basics/dates.ts";
import { confirmationOf } from "#dealings/imports/confirmation.ts";
import { sources } from "#dealings/imports/store.ts";
import { now } from "#kernel/context.ts";
import { type RemoteFrom, remoteFromOf } from "#market/jobs/home-countries.ts";
import { JobDetails, JobHeading, JobSection, JobText, StatusNotice } from "#routes/_parts/JobPosting.tsx";
import { TopicLinks } from "#routes/_parts/TopicLinks.tsx";
import { jobPostingMarkup } from "#screens/feeds/job-posting.ts";
import { topicsOf } from "#screens/feeds/topics.ts";
import { loadJobViews, showJob } from "#screens/jobs/read.ts";
import { shareImagePath } from "#screens/jobs/share-image.ts";
import { nextSettling, similarJobIds, type Subject } from "#screens/jobs/similar.ts";
import { BackLink } from "#ui/Page.tsx";
import type { Reading } from "#web/cache/shared-part.tsx";
import type { Shown } from "#web/cache/shown.ts";
import { JobCards } from "#web/JobCards.tsx";
import { ReportLink } from "./Moderation.tsx";

export async function posting({ ctx, audience, shown }: Reading, id: string, withLevels: boolean) {
  const job = await showJob(ctx, id);
  await shown?.jobs([job]);
  const confirmation = job.isImported && job.isLive ? await confirmationOf(ctx, id) : null;
  if (confirmation) shown?.record(sources, confirmation.sourceId);
  if (confirmation?.at) shown?.until(timeAgoChangesAt(confirmation.at, now(ctx)));
  const from = await remoteFromOf(ctx, id);
  if (job.remote && job.remoteCountries.length === 0) shown?.while(stillFrom(id, from));
  const pieces = {
    top: (
      <>
        <BackLink href="/jobs">Back to Jobs</BackLink>
        <StatusNotice job={job} />
      </>
    ),
    heading: <JobHeading job={job} now={now(ctx)} />,
    details: <JobDetails job={job} from={from} confirmedAgo={confirmation?.at && timeAgo(confirmation.at, now(ctx))} />,
    text: (
      <>
        <JobText job={job} withLevels={withLevels} />
        {!job.isOwner && <ReportLink jobId={id} />}
        {job.isLive && (
          <TopicLinks
            title="More jobs by category, place and skill"
            topics={topicsOf(job, await boardCategories(ctx))}
          />
        )}
      </>
    ),
  };
  const facts = {
    title: job.company ? `${job.titleLabel} at ${job.company}` : job.titleLabel,
    description: job.excerpt,
    isPrivate: !job.isLive,
    canonical: job.path,
    shareImage: await shareImagePath(ctx, job),
    // It repeats the whole text, for search engines, which never sign in.
    structuredData: audience === "visitor" ? await jobPostingMarkup(ctx, id) : null,
  };
  return { pieces, facts };
}

export async function similarJobs({ ctx, audience, shown }: Reading, id: string) {
  const { title, skills } = await showJob(ctx, id);
  const subject = { id, title, skills };
  shown?.until(nextSettling(ctx));
  const jobIds = await similarJobIds(ctx, subject);
  const similar = await loadJobViews(ctx, jobIds);
  shown?.while(stillSimilar(subject, jobIds));
  await shown?.jobs([subject, ...similar]);
  const cards = similar.length > 0 && (
    <JobSection title="Similar jobs">
      <div className="border-t">
        <JobCards {...{ ctx, audience }} jobs={similar} heading="h3" />
      </div>
    </JobSection>
  );
  return { pieces: { cards }, facts: { jobIds } };
}

/** The company's other jobs can change it. */
function stillFrom(id: string, from: RemoteFrom): Parameters<Shown["while"]>[0] {
  return async (services) => isDeepStrictEqual(await remoteFromOf(services, id), from);
}

/** Made apart from the rendering, so that the kept condition holds on to nothing else. */
function stillSimilar(subject: Subject, jobIds: string[]): Parameters<Shown["while"]>[0] {
  return async (services) => (await similarJobIds(services, subject)).join() === jobIds.join();
}
