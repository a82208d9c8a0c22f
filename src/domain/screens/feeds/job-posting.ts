// The markup that Google for Jobs reads. A job that cannot meet its rules gets none, since a breach costs the whole site.
import type { JobPosting, MonetaryAmount, Place as SchemaPlace, WithContext } from "schema-dts";
import { now, type Services } from "#kernel/context.ts";
import type { JobType } from "#basics/terms.ts";
import { remoteFrom } from "#market/jobs/home-countries.ts";
import { isLive } from "#market/jobs/policy.ts";
import { type Job, jobs } from "#market/jobs/store.ts";
import { companies } from "#people/companies/store.ts";
import { logoUrlOf } from "#people/companies/views.ts";
import { COUNTRY_CODES, countryName, type Place } from "#reading/places/labels.ts";
import { fullDescription, jobUrl } from "./wording.ts";
import { siteName } from "#kernel/settings/read.ts";
import { shownTitle } from "#market/jobs/views.ts";

const EMPLOYMENT_TYPES: Record<JobType, string> = {
  "full-time": "FULL_TIME",
  "part-time": "PART_TIME",
  contract: "CONTRACTOR",
  freelance: "CONTRACTOR",
  internship: "INTERN",
};

export async function jobPostingMarkup(services: Services, jobId: string): Promise<WithContext<JobPosting> | null> {
  const job = await services.store.cached.get(jobs, jobId);
  if (!job || !isLive(job, now(services)) || !meetsGooglesRules(job)) return null;
  const from = job.workplace === "remote" ? await remoteFrom(services, job) : null;
  // Google wants a remote job's countries, and to name them all would promise the world.
  if (from?.countries === null) return null;
  const { baseUrl } = services.config;
  const logo = logoUrlOf(job.companyId ? await services.store.cached.get(companies, job.companyId) : null);
  return {
    "@context": "https://schema.org",
    "@type": "JobPosting",
    title: shownTitle(job),
    description: fullDescription(baseUrl, job),
    url: jobUrl(baseUrl, job),
    identifier: { "@type": "PropertyValue", name: siteName(services), value: job.id },
    datePosted: job.postedAt ?? job.createdAt,
    validThrough: job.expiresAt ?? undefined,
    hiringOrganization: {
      "@type": "Organization",
      name: job.company,
      sameAs: job.companyUrl ?? undefined,
      logo: logo ? baseUrl + logo : undefined,
    },
    employmentType: job.type ? EMPLOYMENT_TYPES[job.type] : undefined,
    jobLocation: job.places.length > 0 ? job.places.map(jobLocation) : undefined,
    ...from?.countries && telecommuting(from.countries),
    baseSalary: job.origin?.isPayEstimated ? undefined : baseSalary(job),
    skills: job.skills.join(", ") || undefined,
    experienceRequirements: job.requiredYearsOfExperience > 0
      ? { "@type": "OccupationalExperienceRequirements", monthsOfExperience: job.requiredYearsOfExperience * 12 }
      : undefined,
    directApply: job.applyUrl === null,
  };
}

function meetsGooglesRules(job: Job): boolean {
  const hasCountry = job.places.length > 0 || job.workplace === "remote";
  const hasAuthority = job.userId !== null || !!job.origin?.isAllowed;
  const takesApplications = job.userId !== null || job.applyUrl !== null;
  return hasAuthority && takesApplications && hasCountry && job.description !== "";
}

function jobLocation({ city, region, country }: Place): SchemaPlace {
  const town = { addressLocality: city ?? undefined, addressRegion: region ?? undefined };
  return { "@type": "Place", address: { "@type": "PostalAddress", ...town, addressCountry: country } };
}

/** Google has no word for "anywhere": it wants the countries named. */
function telecommuting(countries: string[]): Partial<JobPosting> {
  const names = (countries.length > 0 ? countries : COUNTRY_CODES).map(countryName);
  return {
    jobLocationType: "TELECOMMUTE",
    applicantLocationRequirements: names.map((name) => ({ "@type": "Country", name })),
  };
}

function baseSalary({ salaryMin, salaryMax, salaryCurrency, salaryPeriod }: Job): MonetaryAmount | undefined {
  if (!salaryMin && !salaryMax) return undefined;
  const amounts = salaryMin && salaryMin === salaryMax
    ? { value: salaryMin }
    : { minValue: salaryMin || undefined, maxValue: salaryMax || undefined };
  return {
    "@type": "MonetaryAmount",
    currency: salaryCurrency,
    value: { "@type": "QuantitativeValue", ...amounts, unitText: salaryPeriod.toUpperCase() },
  };
}
