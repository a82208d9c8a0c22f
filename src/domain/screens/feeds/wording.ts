// A job as feeds and markup tell it to other programs.
import { SALARY_PERIODS } from "#basics/terms.ts";
import { jobPath } from "#market/jobs/address.ts";
import type { Job } from "#market/jobs/store.ts";
import { htmlFromMarkdown } from "#reading/markdown/render.ts";
import { listOfCountries } from "#reading/places/labels.ts";

export function jobUrl(baseUrl: string, job: Pick<Job, "id" | "title" | "company">): string {
  return baseUrl + jobPath(job);
}

/** The description and the requirements. Links into the board are made absolute, since it is read elsewhere. */
export function fullDescription(baseUrl: string, { description, requirements }: Job): string {
  const html = htmlFromMarkdown(description) +
    (requirements ? `<h2>Requirements</h2>\n${htmlFromMarkdown(requirements)}` : "");
  return html.replaceAll('<a href="/', () => `<a href="${baseUrl}/`);
}

/** "USD 150,000 - 190,000 per year". The code leaves no doubt about whose dollar it is, and nothing is rounded. */
export function payInWords(job: Job): string | null {
  const [min, max] = [job.salaryMin, job.salaryMax].map((amount) => amount ? figure(amount) : null);
  if (!min && !max) return null;
  const bound = !max ? "From " : !min ? "Up to " : "";
  const amounts = min && max && min !== max ? `${min} - ${max}` : min ?? max;
  const doubt = job.origin?.isPayEstimated ? " (estimated)" : "";
  return `${bound}${job.salaryCurrency} ${amounts} ${SALARY_PERIODS[job.salaryPeriod]}${doubt}`;
}

const whole = new Intl.NumberFormat("en-US");
const withCents = new Intl.NumberFormat("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const figure = (amount: number) => (Number.isInteger(amount) ? whole : withCents).format(amount);

/** What neither RSS nor Indeed has an element for, under names that the board's own import reads. */
export function extraFields(job: Job) {
  return {
    companyurl: job.companyUrl,
    location: job.location,
    workplace: job.workplace,
    remotecountries: listOfCountries(job.remoteCountries, "; "),
    level: job.level,
    paynote: job.payNote,
    skills: job.skills.join(", "),
  };
}
