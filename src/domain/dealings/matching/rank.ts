// Jobs for a person.
import { now, type Services } from "#kernel/context.ts";
import { hiddenJobIds } from "#market/jobs/live.ts";
import { jobs } from "#market/jobs/store.ts";
import { openingCatalog, type OpeningFacts } from "./catalog.ts";
import { candidateOf, type Opening, openingOf, type Person } from "./inputs.ts";
import { GOOD_MATCH } from "./labels.ts";
import { lacks } from "./lacking.ts";
import { Market } from "./market.ts";
import { type Addressee, explain, type Match, scoreOf } from "./match.ts";
import { backgroundOf, suitability } from "./obstacles.ts";
import { sharedBy } from "./quotes.ts";
import { closeness, evidenceIn, gradesAt } from "./relevance.ts";
import { seekerOf } from "./seeker.ts";
import { isStillAt, type Scored, shortlist } from "./shortlist.ts";
import { soughtByAdding } from "./sought.ts";
import type { Taste } from "./taste.ts";

export type RankedJob = Scored<OpeningFacts>;

export interface SkillToAdd {
  skill: string;
  /** About this many jobs would become good matches with it. */
  jobs: number;
}

export interface JobRanking {
  ranked: RankedJob[];
  explained(chosen: readonly RankedJob[], addressee?: Addressee): Promise<{ id: string; match: Match }[]>;
  /** The one or two skills that would open the most jobs. */
  skillsToAdd(): Promise<SkillToAdd[]>;
}

const LIKED_JOBS_READ = 8;
/** A job just like one that they liked ranks as if it had this much more of a score. Its score stays as it is. */
const NUDGE = 0.06;
const ALIKE = 0.6;
const SKILLS_TRIED = 8;

export async function rankJobs(
  services: Services,
  person: Person,
  taste: Taste = {},
  listedAfter = "",
): Promise<JobRanking> {
  const { search, store } = services;
  const [candidate, time] = [candidateOf(person), now(services)];
  const [hidden, background, liked] = await Promise.all([
    hiddenJobIds(services),
    backgroundOf(services),
    store.getMany(jobs, taste.likedJobIds?.slice(0, LIKED_JOBS_READ) ?? []),
  ]);
  const isOffered = ({ id, companyId, listedAt, expiresAt }: OpeningFacts) =>
    expiresAt > time && listedAt > listedAfter && !hidden.has(id) && !taste.withoutJobs?.has(id) &&
    !taste.withoutCompanies?.has(companyId ?? "");
  const suitabilityOf = (opening: Opening) => suitability(candidate, opening, background);

  const { sought, words, best } = await search.read(openingCatalog, (index) => {
    const { sought, words } = seekerOf(person, Market.of(index));
    return { sought, words, best: oneForEachRole(shortlist(index, sought, isOffered, suitabilityOf)) };
  });
  const likes = liked.map((job) => ({ ...openingOf(job), id: job.id }));
  const likenessOf = (job: OpeningFacts) =>
    Math.max(0, ...likes.map((like) => like.id === job.id ? 0 : likeness(job, like)));
  const ranked = likes.length === 0 ? best : best
    .map((job) => ({ ...job, exact: job.exact + NUDGE * likenessOf(job.facts) })).sort((a, b) => b.exact - a.exact);

  return {
    ranked,
    explained: (chosen, addressee = "candidate") =>
      search.read(openingCatalog, (index) => {
        return chosen.filter((job) => isStillAt(index.byRowid, job)).map(({ rowid, facts: opening, score }) => {
          const shared = sharedBy(sought, gradesAt(index.postings, rowid), words);
          const match = explain({ candidate, opening, score, shared, has: words.has }, background, addressee);
          if (likenessOf(opening) >= ALIKE) match.reasons.push("like a job that you saved or applied for");
          return { id: opening.id, match };
        });
      }),
    skillsToAdd: () =>
      search.read(openingCatalog, (index) => {
        const nearMisses = ranked.filter(({ score }) => score < GOOD_MATCH);
        const asked = Map.groupBy(nearMisses.flatMap(({ facts }) => facts.skills), (skill) => skill);
        const lacking = [...asked].filter(([skill]) => lacks(words.has, skill)).sort(([, a], [, b]) =>
          b.length - a.length
        );
        return lacking.slice(0, SKILLS_TRIED).map(([skill]) => {
          const added = soughtByAdding(skill, person.skills.length, words.has, Market.of(index));
          const opened = nearMisses.filter(({ rowid, facts, evidence }) => {
            const more = evidence + evidenceIn(added, gradesAt(index.postings, rowid));
            return scoreOf(closeness(more, sought), suitabilityOf(facts)) >= GOOD_MATCH;
          });
          return { skill, jobs: opened.length };
        }).filter(({ jobs }) => jobs > 0).sort((a, b) => b.jobs - a.jobs).slice(0, 2);
      }),
  };
}

/** The best live jobs for someone who is known only by their resume. */
export async function bestJobs(services: Services, person: Person, limit: number, taste?: Taste) {
  const { ranked, explained } = await rankJobs(services, person, taste);
  return explained(ranked.slice(0, limit), "resume");
}

/**
 * A role that is listed in several places stands once, in the place that suits best. Two in one town are two
 * openings, unless one is a copy of the other.
 */
function oneForEachRole(ranked: RankedJob[]): RankedJob[] {
  const firsts = new Map<number | null, RankedJob>();
  return ranked.filter((job) => {
    const { role, companyId, placeKeys, skills } = job.facts;
    const first = firsts.get(role);
    if (!first) firsts.set(role, job);
    if (!first || role === null || first.facts.companyId !== companyId) return true;
    const isCopy = first.evidence === job.evidence && first.facts.skills.join() === skills.join();
    return placeKeys.length > 0 && first.facts.placeKeys.join() === placeKeys.join() && !isCopy;
  });
}

/** From 0 to 1: mostly the skills in common, and then the category. */
function likeness(a: Opening, b: Opening): number {
  const common = a.skills.filter((skill) => b.skills.includes(skill)).length;
  return 0.75 * (common && common / Math.max(a.skills.length, b.skills.length)) +
    0.25 * Number(a.category === b.category);
}
