import { formatSalary } from "#basics/money.ts";
import { counted } from "#basics/labels.ts";
import { JOB_LEVELS, JOB_TYPES, VISA_SPONSORSHIP, WORKPLACES } from "#basics/terms.ts";
import { aspectsOf } from "#dealings/imports/merge.ts";
import { readStored } from "#dealings/imports/reread.ts";
import { type Trace, traces } from "#dealings/imports/store.ts";
import type { Context } from "#kernel/context.ts";
import { requireAdmin } from "#kernel/guards.ts";
import { boardCategories } from "#kernel/settings/categories.ts";
import { inferCategory, jobCategory } from "#market/jobs/category.ts";
import { jobFields } from "#market/jobs/content.ts";
import { inputsOf } from "#market/jobs/correct.ts";
import { agreeOn, correctionOf, isStated } from "#market/jobs/corrections.ts";
import { requireVisibleJob } from "#market/jobs/find.ts";
import { type Fact, FACT_NAMES } from "#market/jobs/labels.ts";
import type { Job } from "#market/jobs/store.ts";
import type { CategoryNames } from "#reading/categories/labels.ts";
import { listOfCountries, placeName } from "#reading/places/labels.ts";
import { placesOfJob } from "#reading/places/in-prose.ts";
import { textOfJob } from "#reading/skills/inferred.ts";

interface Provenance {
  /** `unrecorded`: imported, with no record of how. Null where nothing says anything of it. */
  from: "correction" | "person" | "field" | "text" | "location" | "unrecorded" | null;
  words: string | null;
}

export type FactsView = Awaited<ReturnType<typeof showFacts>>;

export async function showFacts(ctx: Context, id: string) {
  requireAdmin(ctx);
  const job = await requireVisibleJob(ctx, ctx.store, id);
  const [trace, { names }] = await Promise.all([ctx.store.get(traces, id), boardCategories(ctx)]);
  const read = readStored(ctx, job);
  const quotes: Partial<Record<Fact, string>> = read.evidence;
  const facts = FACT_NAMES.map((name) => {
    const correction = correctionOf(job, name);
    const { from, words } = provenanceOf(name, job, trace);
    const reading = from === "unrecorded" ? quotes[name] : null;
    const agrees = agreeOn(name, job, read.content);
    return {
      name,
      /** In words. Null if the job does not say. */
      value: wordsFor(name, job, names),
      from: correction ? "correction" : from,
      /** For a correction, the words that the replaced value came from. */
      words: words ?? (agrees ? reading : null) ?? null,
      correction: correction &&
        { at: correction.at, replaced: wordsFor(name, { ...job, ...correction.replaced }, names) },
      /** What the text says, where that differs from a value of unrecorded origin. */
      suggestion: reading && !agrees && !correction
        ? { value: wordsFor(name, { ...job, ...read.content }, names), words: reading }
        : null,
    };
  });
  const { title, company, userId } = job;
  return { id, title, company, userId, facts, fields: correctableFields(job) };
}

/** What a correction can set, as the job has it now. */
export function correctableFields(job: Job): Record<string, string | number | string[] | null> {
  const fields = { ...jobFields(job), category: jobCategory(job) };
  const names = FACT_NAMES.flatMap(inputsOf);
  return Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name))) as ReturnType<
    typeof correctableFields
  >;
}

function provenanceOf(fact: Fact, stored: Job, trace: Trace | null): Provenance {
  const job = { ...stored, ...correctionOf(stored, fact)?.replaced };
  if (fact === "places") return { from: job.location ? "location" : null, words: job.location };
  if (fact === "category") {
    if (job.chosenCategory) return { from: "person", words: null };
    const { evidence } = job.inferredCategory ?? inferCategory(job);
    // The title's deciding words overlap, and read badly as a list.
    const quotes = new Set(evidence.map((words) => job.title.includes(words) ? job.title : words));
    return { from: quotes.size > 0 ? "text" : null, words: [...quotes].join(" · ") || null };
  }
  if (trace && aspectsOf(job)[fact] !== trace.aspects[fact]) return { from: "person", words: null };
  const words = fact === "type" ? undefined : job.evidence?.[fact];
  if (words !== undefined) return { from: words === null ? "field" : "text", words };
  return { from: !isStated(fact, job) ? null : trace ? "unrecorded" : "person", words: null };
}

const WORDS: Record<Fact, (job: Job, categories: CategoryNames) => unknown[]> = {
  pay: (job) => [formatSalary(job), job.payNote],
  workplace: (job) => [job.workplace && WORKPLACES[job.workplace], listOfCountries(job.remoteCountries)],
  places: (job) => placesOfJob(job.location ?? "", textOfJob(job)).map(placeName),
  visa: ({ visaSponsorship: visa }) => [visa !== "unknown" && VISA_SPONSORSHIP[visa]],
  years: ({ requiredYearsOfExperience: years }) => [years > 0 && `At least ${counted(years, "year")}`],
  level: ({ level }) => [level && JOB_LEVELS[level]],
  type: ({ type }) => [type && JOB_TYPES[type]],
  category: (job, categories) => [categories[jobCategory(job)]],
  skills: ({ skills }) => [skills.join(", ")],
};

function wordsFor(fact: Fact, job: Job, categories: CategoryNames): string | null {
  return WORDS[fact](job, categories).filter(Boolean).join(" · ") || null;
}
