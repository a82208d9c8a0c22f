import type { Category } from "#reading/categories/labels.ts";
import { boardCategories } from "#kernel/settings/categories.ts";
import { Found, lowestFirst, type Results } from "#search/found.ts";
import type { Listing } from "#search/mirror.ts";
import { rowsMatching, tiersOf } from "#search/rank.ts";
import type { RowSet } from "#search/row-set.ts";
import { DAY, later, MINUTE } from "#basics/time.ts";
import type { Services } from "#kernel/context.ts";
import { keywordQuery } from "#reading/skills/keywords.ts";
import type { JobFacts } from "./catalog.ts";
import type { Counts } from "./facets.ts";
import { type Band, bandOf } from "./featured.ts";
import { filterJobs } from "./filter.ts";
import { HomeCountries } from "./home-countries.ts";
import type { JobSort } from "./labels.ts";
import { readLive } from "./live.ts";
import { payOn, type PayScale, payScale } from "./pay-scale.ts";
import { foldRoles, type OthersOf } from "./roles.ts";
import type { JobFilters } from "./schema.ts";

type Search = JobFilters & { sort?: JobSort | null; postedWithin?: number | null };

interface Matches {
  found: Results<JobFacts>;
  counts: Counts;
}

interface Rows extends Matches {
  jobCount: number;
  othersOf?: OthersOf;
  band: Band;
}

/** The facts of every live job that matches, in order. */
export async function matchingJobs(services: Services, query: Search, onlyIds?: ReadonlySet<string>): Promise<Matches> {
  const [{ hidden }, scale] = await Promise.all([boardCategories(services), payScale(services, query)]);
  return readLive(services, (jobs, shown, withHidden) => {
    // What a viewer has saved or applied for stays in their own tabs.
    const live = onlyIds ? withHidden : shown;
    const among = onlyIds ? live.and(jobs.where(({ id }) => onlyIds.has(id))) : live;
    const { rows, counts, inOrder } = match(services, jobs, among, withHidden, query, scale);
    return { found: inOrder(rows), counts: withoutHidden(counts, hidden, query) };
  });
}

/** The same as a page lists them: one job of each role, unless `each` is asked for, and a band of featured ones. */
export async function matchingRows(services: Services, query: Search & { each?: boolean | null }): Promise<Rows> {
  const [{ hidden }, scale] = await Promise.all([boardCategories(services), payScale(services, query)]);
  return readLive(services, (jobs, live, withHidden) => {
    const { rows, counts, inOrder, rankOf } = match(services, jobs, live, withHidden, query, scale);
    const roles = query.each ? null : foldRoles(jobs, rows, rankOf);
    const featured = new Found(jobs, [rows.and(jobs.where(({ isFeatured }) => !!isFeatured, "featured"))]);
    const band = bandOf(featured, services.clock.now());
    return {
      found: inOrder(roles?.heads ?? rows),
      counts: withoutHidden(counts, hidden, query),
      jobCount: rows.size,
      othersOf: roles?.othersOf,
      band,
    };
  });
}

/** In milliseconds. "Posted within" moves by the minute, so that its rows and its pages can be kept for that long. */
export function endOfMinute({ clock }: Services): number {
  return (Math.floor(clock.now().getTime() / MINUTE) + 1) * MINUTE;
}

function match(
  services: Services,
  jobs: Listing<JobFacts>,
  among: RowSet,
  live: RowSet,
  query: Search,
  scale: PayScale,
) {
  const keywords = keywordQuery(query.search);
  if (keywords) among = among.and(rowsMatching(jobs, keywords));
  if (query.postedWithin) {
    const since = later(new Date(endOfMinute(services) - MINUTE), -query.postedWithin * DAY);
    among = among.and(jobs.where(({ postedAt, isUndated }) => postedAt >= since && !isUndated, `since ${since}`));
  }
  const rankOf = ranking(query.sort, scale);
  function inOrder(rows: RowSet): Results<JobFacts> {
    if (keywords && (query.sort ?? "relevance") === "relevance") return new Found(jobs, tiersOf(jobs, keywords, rows));
    const newest = new Found(jobs, [rows]);
    if (query.sort === "oldest") return newest.slice().reverse();
    return rankOf ? lowestFirst(newest.slice(), rankOf) : newest;
  }
  const { placed } = HomeCountries.among(jobs, live);
  return { ...filterJobs(jobs, among, query, scale, placed), inOrder, rankOf };
}

/** The lowest comes first, and ties stay newest first. Jobs whose pay cannot be compared go last. */
function ranking(sort: Search["sort"], scale: PayScale): ((job: JobFacts) => number) | undefined {
  if (sort === "oldest") return ({ postedAt }) => Date.parse(postedAt);
  if (sort !== "salary-high" && sort !== "salary-low") return undefined;
  return (job) => {
    const pay = payOn(scale, job);
    return !pay ? Number.MAX_VALUE : sort === "salary-low" ? pay.min : -pay.max;
  };
}

/** Employers' own jobs stay listed in a hidden category, but it is not offered as a filter. */
function withoutHidden(counts: Counts, hidden: Category[], { category: chosen }: Search): Counts {
  for (const category of hidden) if (!chosen.includes(category)) delete counts.category[category];
  return counts;
}
