import type { Reader } from "#kv/transaction.ts";
import type { Services } from "#kernel/context.ts";
import { companies, type Company, membershipId, memberships, membershipsOfUser } from "#people/companies/store.ts";
import { jobPath } from "#market/jobs/address.ts";
import type { Job } from "#market/jobs/store.ts";
import { visaOf } from "#market/jobs/visa.ts";
import type { ApproachInput } from "./schema.ts";
import type { Offer } from "./store.ts";

const COMPANIES_TRIED = 20;

type Typed = Omit<ApproachInput, "subject" | "message">;

/** A currency or a period alone says nothing, and forms always send one. */
export function statesRole({ salaryCurrency: _, salaryPeriod: __, ...typed }: Typed): boolean {
  return Object.values(typed).some((value) => value && value !== "unknown");
}

/** The sender never types the company: it is one that they belong to, a verified one first. */
export async function typedOffer(reader: Reader, { config }: Services, senderId: string, typed: Typed): Promise<Offer> {
  const joined = await reader.list(membershipsOfUser, [senderId], { limit: COMPANIES_TRIED, reverse: true });
  const own = await reader.getMany(companies, joined.map(({ companyId }) => companyId));
  const company = own.find(({ verifiedDomain }) => verifiedDomain) ?? own[0];
  const stated = typed.visaSponsorship === "unknown" ? null : typed.visaSponsorship;
  return {
    company: shownCompany(company, true),
    roleTitle: typed.roleTitle ?? null,
    jobPath: null,
    salaryMin: typed.salaryMin || null,
    salaryMax: typed.salaryMax || null,
    salaryCurrency: typed.salaryCurrency ?? config.currency,
    salaryPeriod: typed.salaryPeriod ?? "year",
    workplace: typed.workplace ?? null,
    type: typed.type ?? null,
    visaSponsorship: stated ?? company?.visaPolicy ?? "unknown",
  };
}

export async function offerOfJob(reader: Reader, job: Job): Promise<Offer> {
  const { title, salaryMin, salaryMax, salaryCurrency, salaryPeriod, workplace, type } = job;
  const [company, membership] = job.companyId && job.userId
    ? await Promise.all([
      reader.get(companies, job.companyId),
      reader.get(memberships, membershipId(job.companyId, job.userId)),
    ])
    : [];
  return {
    company: shownCompany(company, Boolean(membership)),
    roleTitle: title,
    jobPath: jobPath(job),
    ...{ salaryMin, salaryMax, salaryCurrency, salaryPeriod, workplace, type },
    visaSponsorship: visaOf(job),
  };
}

/** Anyone could type a name before it was verified, so the badge vouches only for members. */
function shownCompany(company: Company | null | undefined, isMember: boolean): Offer["company"] {
  if (!company) return null;
  return { name: company.name, slug: company.slug, verifiedDomain: isMember ? company.verifiedDomain : null };
}
