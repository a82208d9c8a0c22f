import { boardCategories } from "#kernel/settings/categories.ts";
import type { CategoryNames } from "#reading/categories/labels.ts";
import { jobCategory } from "#market/jobs/category.ts";
import { now, type Services } from "#kernel/context.ts";
import { parseInput } from "#basics/input.ts";
import { isLive } from "#market/jobs/policy.ts";
import { JobQuery } from "../jobs/schema.ts";
import { matchingJobs } from "#market/jobs/search.ts";
import { type Job, jobs } from "#market/jobs/store.ts";
import { pageOf } from "#kernel/paging.ts";
import { searchInWords, searchQuery, withQuery } from "#market/jobs/saved-search.ts";
import { extraFields, fullDescription, jobUrl, payInWords } from "./wording.ts";
import { elements, escaped, XML_DECLARATION } from "./xml.ts";
import { siteName } from "#kernel/settings/read.ts";
import { shownTitle } from "#market/jobs/views.ts";

const USUAL_LENGTH = 50;
const NAMESPACES = 'xmlns:atom="http://www.w3.org/2005/Atom" xmlns:job="urn:latent-board:job"';

/** Takes the parameters of the job list. */
export async function rssFeed(services: Services, input: object): Promise<string> {
  const { baseUrl } = services.config;
  const search = parseInput(JobQuery, { limit: USUAL_LENGTH, sort: "newest", ...input });
  const { items } = pageOf((await matchingJobs(services, search)).found, search);
  const shown = await services.store.getMany(jobs, items.map(({ id }) => id));
  const { names } = await boardCategories(services);
  const query = searchQuery(search);
  return [
    XML_DECLARATION,
    `<rss version="2.0" ${NAMESPACES}>\n<channel>\n`,
    elements({
      title: `${siteName(services)}: ${await searchInWords(services, query)}`,
      link: baseUrl + withQuery("/jobs", query),
      description: `AI and machine-learning jobs on ${siteName(services)}`,
    }),
    `<atom:link rel="self" type="application/rss+xml" href="${escaped(baseUrl + withQuery("/jobs.rss", query))}"/>\n`,
    ...shown.filter((job) => isLive(job, now(services))).map((job) => item(baseUrl, job, names)),
    "</channel>\n</rss>\n",
  ].join("");
}

function item(baseUrl: string, job: Job, names: CategoryNames): string {
  const [url, salary] = [jobUrl(baseUrl, job), payInWords(job)];
  const lead = [job.location, salary].filter(Boolean).join(" · ");
  const fields = { jobtitle: job.title, company: job.company, salary, type: job.type, ...extraFields(job) };
  const standard = elements({
    title: `${shownTitle(job)} at ${job.company}`,
    link: url,
    category: names[jobCategory(job)],
    // The address without its words, or a corrected title would be news to every reader.
    guid: `${baseUrl}/jobs/${job.id}`,
    pubDate: new Date(job.postedAt ?? job.createdAt).toUTCString(),
    // Feed readers show the description alone, so it opens with the place and the pay.
    description: (lead && `<p>${escaped(lead)}</p>\n`) + fullDescription(baseUrl, job),
  });
  const ours = Object.fromEntries(Object.entries(fields).map(([name, text]) => [`job:${name}`, text]));
  return `<item>\n${standard}${elements(ours)}</item>\n`;
}
