import { titleLabel } from "#reading/postings/title-label.ts";
import type { Company } from "./store.ts";

interface Opening {
  title: string;
  location: string | null;
  isImported: boolean;
}

const MOST_LISTED = 20;

/** A path on this board. A new logo has a new one. */
export function logoUrlOf(company: Company | null | undefined): string | null {
  return company?.logo ? `/logos/${company.logo}.webp` : null;
}

/** `openings` are its live jobs, newest first. */
export function companySummary(company: Company, openings: readonly Opening[]) {
  const distinct = (texts: string[]) => [...new Set(texts)].slice(0, MOST_LISTED);
  const oneOfEachTitle = new Map(openings.map((job) => [job.title, job])).values().take(MOST_LISTED);
  return {
    id: company.id,
    name: company.name,
    slug: company.slug,
    url: company.url,
    logoUrl: logoUrlOf(company),
    verifiedDomain: company.verifiedDomain,
    jobCount: openings.length,
    locations: distinct(openings.flatMap((job) => job.location?.split(/\s*;\s*/).filter(Boolean) ?? [])),
    recentJobTitles: distinct([...oneOfEachTitle].map(titleLabel)),
  };
}

export function companyProfile(company: Company) {
  const { name, slug, url, verifiedDomain, description, foundedYear, industry, employeeCount } = company;
  const visaPolicy = company.visaPolicy ?? "unknown";
  return { name, slug, url, verifiedDomain, description, foundedYear, industry, employeeCount, visaPolicy };
}
