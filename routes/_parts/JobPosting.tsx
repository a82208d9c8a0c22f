// The parts of a job's page that are the same for every viewer.
import type { ReactNode } from "react";
import { ageLabel, type JobStatus } from "#market/jobs/labels.ts";
import { JOB_LEVELS, JOB_TYPES, WORKPLACES } from "#basics/terms.ts";
import type { RemoteFrom } from "#market/jobs/home-countries.ts";
import type { JobView } from "#market/jobs/views.ts";
import { readable } from "#reading/markdown/readable.ts";
import { htmlFromMarkdown } from "#reading/markdown/render.ts";
import { countryName, EVERY_COUNTRY } from "#reading/places/labels.ts";
import { countriesLabel } from "#reading/places/place-label.ts";
import { outlined } from "#reading/sections/outline.ts";
import { ratedAreas } from "#reading/skills/labels.ts";
import { Badge, BadgeList } from "#ui/Badge.tsx";
import { ButtonLink } from "#ui/Button.tsx";
import { formatDate, timeAgo } from "#basics/dates.ts";
import { ExternalLink } from "#ui/ExternalLink.tsx";
import { LevelBars } from "#ui/Levels.tsx";
import { formatSalary } from "#basics/money.ts";
import { CompanyLogo } from "#ui/CompanyLogo.tsx";
import { Notice } from "#ui/Notice.tsx";
import { Card, Facts } from "#ui/Page.tsx";
import { Prose } from "#ui/Prose.tsx";
import { VerifiedBadge } from "#ui/VerifiedBadge.tsx";

const YES_OR_NO = { yes: "Yes", no: "No", unknown: null };

const MOST_COUNTRIES_SHOWN = 4;

const WHY_NOT_LIVE: Partial<Record<JobStatus, string>> = {
  draft: "This is a draft. Only its owner and admins can see it.",
  pending_payment: "This job is not published yet. Only its owner and admins can see it.",
  in_review: "This job is in review. Only its owner and admins can see it.",
  suspended: "An admin has suspended this job. Only its owner and admins can see it.",
  closed: "This job has been closed and no longer takes applications.",
};

export function StatusNotice({ job }: { job: JobView }) {
  if (job.isLive) return null;
  const publish = job.status === "pending_payment" && (
    <ButtonLink href={`/checkout/${job.id}`} size="small">Go to Checkout</ButtonLink>
  );
  return (
    <Notice className="mb-6" action={publish}>
      {WHY_NOT_LIVE[job.status] ?? "This listing has expired and no longer takes applications."}
    </Notice>
  );
}

export function JobHeading({ job, now }: { job: JobView; now: string }) {
  const badges = [
    job.type && JOB_TYPES[job.type],
    job.level && JOB_LEVELS[job.level],
    job.workplace && job.workplace !== "onsite" && WORKPLACES[job.workplace],
    job.isExpired && "Expired",
  ].filter((badge) => typeof badge === "string");
  return (
    <div className="flex gap-4 max-sm:flex-col">
      {job.company && <CompanyLogo name={job.company} url={job.companyLogoUrl} size="page" />}
      <div className="min-w-0">
        <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">{job.titleLabel}</h1>
        <p className="mt-1.5 text-base text-muted">
          {job.companyUrl
            ? (
              <ExternalLink href={job.companyUrl} className="font-medium text-ink hover:underline">
                {job.company}
              </ExternalLink>
            )
            : <span className="font-medium text-ink">{job.company}</span>}
          {job.placeLabel && ` · ${job.placeLabel}`}
        </p>
        <div className="mt-3 flex flex-wrap items-center gap-1.5">
          {job.isPremium && job.isLive && <Badge accent>Featured</Badge>}
          {badges.map((badge) => <Badge key={badge}>{badge}</Badge>)}
          {job.postedAt && (
            <span className="text-xs text-muted not-first:ml-1">{ageLabel(job, timeAgo(job.postedAt, now))}</span>
          )}
        </div>
      </div>
    </div>
  );
}

interface JobDetailsProps {
  job: JobView;
  from: RemoteFrom;
  /** When the job's source last listed it. */
  confirmedAgo?: string | null;
}

export function JobDetails({ job, from, confirmedAgo }: JobDetailsProps) {
  // An imported job's last day is this board's doing, and a sync keeps moving it.
  const end = job.isExpired ? "Expired" : job.isImported ? "Listed until" : "Open until";
  return (
    <Card title="Job Details">
      <Facts
        items={{
          [job.isPayEstimated ? "Estimated salary" : "Salary"]: formatSalary(job),
          "Pay note": job.payNote,
          Type: job.type && JOB_TYPES[job.type],
          Level: job.level && JOB_LEVELS[job.level],
          Experience: job.requiredYearsOfExperience > 0 && `${job.requiredYearsOfExperience}+ years`,
          Location: job.location,
          Workplace: job.workplace && WORKPLACES[job.workplace],
          "Remote from": job.remote && <Countries {...from} />,
          "Visa sponsorship": job.companyVisaPolicy
            ? `${YES_OR_NO[job.companyVisaPolicy]} (company policy)`
            : YES_OR_NO[job.visaSponsorship],
          // An application may have to quote the number in it.
          "Posted as": job.title.toLowerCase() !== job.titleLabel.toLowerCase() && job.title,
          "Confirmed by source": confirmedAgo,
          [end]: !confirmedAgo && (job.isLive || job.isExpired) && job.expiresAt &&
            formatDate(job.expiresAt),
        }}
      />
    </Card>
  );
}

function Countries({ countries: codes, isLikely }: RemoteFrom) {
  if (!codes) return "Not stated";
  if (codes.length === 0) return EVERY_COUNTRY;
  const names = codes.map(countryName).sort().join(", ");
  if (isLikely) return `Probably ${names}, like the company's other jobs`;
  if (codes.length <= MOST_COUNTRIES_SHOWN) return names;
  return (
    <details>
      <summary>{countriesLabel(codes)}</summary>
      <p className="mt-1 text-xs text-muted">{names}</p>
    </details>
  );
}

/** `withLevels` is off where the page already has them, beside the viewer's own. */
export function JobText({ job, withLevels = true }: { job: JobView; withLevels?: boolean }) {
  // An employer's own text stays as they previewed it.
  const asShown = (text: string) => job.isImported ? outlined(readable(text)) : text;
  return (
    <>
      {job.skills.length > 0 && (
        <JobSection title="Skills">
          <BadgeList items={job.skills} label="Skills" />
        </JobSection>
      )}
      {job.description && (
        <JobSection title="Description">
          <Prose html={htmlFromMarkdown(asShown(job.description))} />
        </JobSection>
      )}
      {job.requirements && (
        <JobSection title="Requirements">
          <Prose html={htmlFromMarkdown(asShown(job.requirements))} />
        </JobSection>
      )}
      {withLevels && ratedAreas(job.inferredLevels ?? job).length > 0 && (
        <JobSection title="AI skill levels asked for">
          {job.inferredLevels && (
            <p className="-mt-1 mb-4 text-muted">Inferred from the job's text: the employer did not set these.</p>
          )}
          <LevelBars levels={job.inferredLevels ?? job} />
        </JobSection>
      )}
      {job.isLive && job.companySlug && (
        <div className="flex flex-wrap items-center gap-3.5 rounded-lg border p-4">
          <CompanyLogo name={job.company} url={job.companyLogoUrl} />
          <div className="min-w-0 grow basis-32">
            <p className="font-semibold">{job.company}</p>
            <VerifiedBadge domain={job.companyVerifiedDomain} />
          </div>
          <ButtonLink href={`/companies/${job.companySlug}`}>Company Profile</ButtonLink>
        </div>
      )}
    </>
  );
}

export function JobSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <h2 className="mb-3 text-xl font-semibold tracking-tight">{title}</h2>
      {children}
    </section>
  );
}
