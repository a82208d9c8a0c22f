import { isEveryCountry } from "#reading/places/labels.ts";
import { boardCategories } from "#kernel/settings/categories.ts";
import type { CategoryNames } from "#reading/categories/labels.ts";
import { jobCategory } from "#market/jobs/category.ts";
import { Turns } from "#kv/turns.ts";
import { now, type Services } from "#kernel/context.ts";
import type { JobFacts } from "#market/jobs/catalog.ts";
import type { JobType, Workplace } from "#basics/terms.ts";
import { liveJobs } from "#market/jobs/live.ts";
import { isLive } from "#market/jobs/policy.ts";
import { type Job, jobs } from "#market/jobs/store.ts";
import { slicesOf } from "#basics/slices.ts";
import { extraFields, fullDescription, jobUrl, payInWords } from "./wording.ts";
import { elements, inCdata, XML_DECLARATION } from "./xml.ts";
import { siteName } from "#kernel/settings/read.ts";

const JOBS_A_PIECE = 10;

const JOB_TYPES: Record<JobType, string> = {
  "full-time": "fulltime",
  "part-time": "parttime",
  contract: "contract",
  freelance: "contract",
  internship: "internship",
};

const REMOTE_TYPES: Partial<Record<Workplace, string>> = { remote: "Fully remote", hybrid: "Hybrid remote" };

/** However many downloads are running, one piece is written at a time, and pages are served in between. */
const turns = new Turns();

/** Every live job, in pieces that are read from the store only as fast as they are taken. */
export async function indeedFeed(services: Services): Promise<AsyncIterable<string>> {
  return pieces(services, await liveJobs(services));
}

async function* pieces(services: Services, live: readonly JobFacts[]): AsyncGenerator<string> {
  const { config, store, clock } = services;
  const { names } = await boardCategories(services);
  const about = {
    publisher: siteName(services),
    publisherurl: config.baseUrl,
    lastBuildDate: clock.now().toUTCString(),
  };
  yield `${XML_DECLARATION}<source>\n${elements(about, asValue)}`;
  for (const piece of slicesOf(live, JOBS_A_PIECE)) {
    yield await turns.take(async () => {
      const batch = await store.getMany(jobs, piece.map(({ id }) => id));
      return batch.filter((job) => isLive(job, now(services))).map((job) => entry(services, job, names)).join("");
    });
  }
  yield "</source>\n";
}

function entry({ config }: Services, job: Job, names: CategoryNames): string {
  const [place] = job.places;
  const fields = {
    title: job.title,
    date: job.postedAt,
    referencenumber: job.id,
    requisitionid: job.id,
    url: jobUrl(config.baseUrl, job),
    company: job.company,
    sourcename: job.company,
    city: place?.city,
    state: place?.region,
    country: place?.country ?? (isEveryCountry(job.remoteCountries) ? undefined : job.remoteCountries[0]),
    email: config.contactEmail,
    description: withoutEntities(fullDescription(config.baseUrl, job)),
    salary: payInWords(job),
    jobtype: job.type && JOB_TYPES[job.type],
    category: names[jobCategory(job)],
    experience: job.requiredYearsOfExperience > 0 && `${job.requiredYearsOfExperience}+ years`,
    remotetype: job.workplace && REMOTE_TYPES[job.workplace],
    expirationdate: job.expiresAt,
    ...extraFields(job),
  };
  return `<job>\n${elements(fields, asValue)}</job>\n`;
}

/** Indeed takes no entities. Text that only looks like one gets a full-width ampersand. */
const asValue = (text: string) => inCdata(text.replace(/&(?=#?\w+;)/g, "＆"));

/** Undoes the four entities that Markdown is rendered with, so that none of a poster's text can become markup. */
function withoutEntities(html: string): string {
  return html
    // A link's title is the only attribute that can hold a quote or a bracket.
    .replace(/ title="[^"]*"/g, "")
    .replace(/&lt;(?=[a-z/!?])/gi, "＜")
    .replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
}
