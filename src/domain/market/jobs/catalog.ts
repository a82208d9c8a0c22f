import type { Category } from "#reading/categories/labels.ts";
import { type Catalog, descending } from "#search/catalog.ts";
import { placeName } from "#reading/places/labels.ts";
import { placeKeys } from "#reading/places/match.ts";
import { skillsIn } from "#reading/skills/extract.ts";
import { unambiguousSpellings } from "#reading/skills/synonyms.ts";
import { canonicalSkill } from "#reading/skills/vocabulary.ts";
import { type YearlyPay, yearlyPay } from "./pay.ts";
import { jobCategory } from "./category.ts";
import { isUndated } from "./policy.ts";
import { type Reach, reachOf } from "./reach.ts";
import { roleOf } from "./roles.ts";
import { isPublished, type Job, jobs } from "./store.ts";
import { visaOf } from "./visa.ts";

export interface JobFacts
  extends Reach, Pick<Job, "id" | "title" | "company" | "location" | "type" | "level" | "workplace"> {
  companyId: string;
  category: Category;
  places: Job["places"];
  placeKeys: string[];
  visa: Job["visaSponsorship"];
  pay: YearlyPay | null;
  isPayEstimated?: true;
  /** In the vocabulary's spelling. */
  skills: string[];
  isImported: boolean;
  isFeatured?: true;
  /** The same for one role in several places. */
  role: number | null;
  isUndated?: true;
  postedAt: string;
  /** When it came onto this board, which for an imported job is later than its posted date. */
  listedAt: string;
  updatedAt: string;
  expiresAt: string;
}

/** Published jobs, newest first. Expired ones are among them, since no commit happens when a job expires. */
export const jobCatalog: Catalog<Job, JobFacts> = {
  name: "jobs",
  version: 6,
  collection: jobs,
  entryOf(job) {
    const facts = isPublished(job) && factsOf(job);
    if (!facts) return null;
    const text = [
      job.company,
      job.location,
      ...job.places.map(placeName),
      ...job.skills,
      ...unambiguousSpellings([
        ...job.skills,
        ...job.inferred.titleSkills,
        ...job.inferred.skills.map(([name]) => name),
      ]),
      job.description,
      job.requirements,
    ];
    return { title: job.title, text: text.join("\n"), facts };
  },
  compare: (a, b) => descending(a.postedAt, b.postedAt) || descending(a.id, b.id),
};

export function factsOf(job: Job): JobFacts {
  const { id, title, company, location, type, level, workplace } = job;
  const skills = job.skills.length > 0 ? job.skills.map(canonicalSkill) : skillsIn(title).map(({ name }) => name);
  return {
    ...{ id, title, company, location, type, level, workplace },
    companyId: job.companyId ?? "",
    category: jobCategory(job),
    places: job.places,
    placeKeys: placeKeys(job.places),
    ...reachOf(job),
    visa: visaOf(job),
    pay: yearlyPay(job),
    isPayEstimated: job.origin?.isPayEstimated || undefined,
    skills: [...new Set(skills)],
    isImported: job.placement === "imported",
    isFeatured: job.placement === "premium" || undefined,
    role: roleOf(job),
    isUndated: isUndated(job) || undefined,
    postedAt: job.postedAt ?? job.createdAt,
    listedAt: job.postedAt && job.postedAt > job.createdAt ? job.postedAt : job.createdAt,
    updatedAt: job.updatedAt,
    expiresAt: job.expiresAt ?? job.createdAt,
  };
}
