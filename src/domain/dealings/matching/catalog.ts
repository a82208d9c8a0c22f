import { type Catalog, descending } from "#search/catalog.ts";
import { roleOf } from "#market/jobs/roles.ts";
import { isPublished, type Job, jobs } from "#market/jobs/store.ts";
import { isListed } from "#market/talent/policy.ts";
import { type Profile, profiles } from "#market/talent/store.ts";
import { activeOn } from "#market/talent/views.ts";
import {
  asEmployersSee,
  type Candidate,
  candidateOf,
  type Opening,
  openingOf,
  writingOfJob,
  writingOfPerson,
} from "./inputs.ts";
import { tokensOf, topicsOf } from "./topics.ts";

export interface OpeningFacts extends Opening {
  id: string;
  /** The same for one role in several places. */
  role: number | null;
  /** When it appeared on this board. An imported job's posted date may lie long before. */
  listedAt: string;
  expiresAt: string;
}

/** Apart from the job catalog, so that only a board that matches holds these in memory. Newest first. */
export const openingCatalog: Catalog<Job, OpeningFacts> = {
  name: "openings",
  version: 9,
  collection: jobs,
  entryOf(job) {
    if (!isPublished(job) || !job.postedAt || !job.expiresAt) return null;
    const listedAt = job.postedAt > job.createdAt ? job.postedAt : job.createdAt;
    const facts = {
      id: job.id,
      listedAt,
      expiresAt: job.expiresAt,
      role: roleOf(job),
      ...openingOf(job),
    };
    return { title: "", text: "", tokens: tokensOf(topicsOf(writingOfJob(job))), facts };
  },
  compare: (a, b) => descending(a.listedAt, b.listedAt) || descending(a.id, b.id),
};

export interface CandidateFacts extends Candidate {
  id: string;
  activeOn: string;
  blockedDomains: string[];
}

/** Available profiles as a stranger may read them, recently active first. */
export const candidateCatalog: Catalog<Profile, CandidateFacts> = {
  name: "candidates",
  version: 9,
  collection: profiles,
  entryOf(profile) {
    if (!isListed(profile) || !profile.isAvailable) return null;
    const { id, blockedDomains } = profile;
    const person = asEmployersSee(profile);
    const facts = { id, activeOn: activeOn(profile), blockedDomains, ...candidateOf(person) };
    return { title: "", text: "", tokens: tokensOf(topicsOf(writingOfPerson(person))), facts };
  },
  compare: (a, b) => descending(a.activeOn, b.activeOn) || descending(a.id, b.id),
};
