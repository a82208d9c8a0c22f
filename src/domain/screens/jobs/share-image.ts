import { LRUCache } from "lru-cache";
import type { Card } from "#adapters/images/orders.ts";
import { MEGABYTE } from "#basics/bytes.ts";
import { digest } from "#basics/digest.ts";
import { formatRoundedSalary } from "#basics/money.ts";
import { JOB_TYPES, WORKPLACES } from "#basics/terms.ts";
import { actingAs, type Context, type Services } from "#kernel/context.ts";
import { siteName, siteSettings } from "#kernel/settings/read.ts";
import type { JobView } from "#market/jobs/views.ts";
import { accentShades, DEFAULT_ACCENT } from "#oversight/site/accent.ts";
import { readCompanyLogo } from "#people/companies/logo.ts";
import { companies } from "#people/companies/store.ts";
import { requireVisibleJob } from "#market/jobs/find.ts";
import { showJob } from "./read.ts";

/** By what an image shows, so no address can make the same one be drawn twice. */
const drawn = new LRUCache<string, Uint8Array<ArrayBuffer>, () => Promise<Uint8Array<ArrayBuffer>>>({
  maxSize: 16 * MEGABYTE,
  sizeCalculation: (png) => png.length,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: draw }) => draw(),
});

/** It changes with what the image shows, since the sites that show previews keep them by address. */
export async function shareImagePath(services: Services, job: JobView): Promise<string> {
  return `/jobs/${job.id}/share.png?v=${versionOf(await wordsOf(services, job), job)}`;
}

/** The job as a visitor sees it, whoever asks. */
export async function shareImage(asker: Context, id: string): Promise<Uint8Array<ArrayBuffer>> {
  const ctx = actingAs(asker, null);
  const job = await showJob(ctx, id);
  const words = await wordsOf(ctx, job);
  return drawn.forceFetch(versionOf(words, job), {
    async context() {
      const { companyId } = await requireVisibleJob(ctx, ctx.store.cached, id);
      const logoId = companyId && (await ctx.store.cached.get(companies, companyId))?.logo;
      const logo = logoId ? await readCompanyLogo(ctx, logoId) : null;
      return (await ctx.images.drawCard({ ...words, accent: accentShades(words.accent).light, logo })).bytes;
    },
  });
}

async function wordsOf(services: Services, job: JobView): Promise<Omit<Card, "logo">> {
  const workplace = job.workplace === "hybrid" && WORKPLACES.hybrid;
  return {
    heading: job.titleLabel,
    owner: job.company,
    details: [job.placeLabel, workplace, job.type && JOB_TYPES[job.type]].filter(Boolean).join(" · "),
    highlight: job.isPayEstimated ? null : formatRoundedSalary(job),
    site: siteName(services),
    accent: (await siteSettings(services)).accent ?? DEFAULT_ACCENT,
  };
}

const versionOf = (words: object, job: JobView) => digest(JSON.stringify([words, job.companyLogoUrl])).slice(0, 16);
