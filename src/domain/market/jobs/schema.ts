import { category } from "#reading/categories/schema.ts";
import { z } from "zod";
import { companyName, companyUrl } from "#people/companies/schema.ts";
import {
  amount,
  clearable,
  currencyCode,
  deadline,
  flag,
  keyOf,
  LIMITS,
  line,
  requiredLine,
  several,
  tags,
  text,
  webUrl,
  wholeNumber,
} from "#basics/input.ts";
import { countriesOrWorld, country } from "#reading/places/input.ts";
import { CodeFields } from "../promotions/schema.ts";
import { levelFields } from "#reading/skills/schema.ts";
import { SALARY_BANDS } from "./labels.ts";
import { JOB_LEVELS, JOB_TYPES, SALARY_PERIODS, VISA_SPONSORSHIP, WORKPLACES } from "#basics/terms.ts";
import { QuestionsInput } from "./questions.ts";

const SHORT_DESCRIPTION = "Job description must be at least 10 characters";

const jobType = keyOf(JOB_TYPES, "Please select a job type");
const jobLevel = keyOf(JOB_LEVELS, "Please select an experience level");
const workplace = keyOf(WORKPLACES, "Workplace must be onsite, hybrid or remote");
const visa = z.preprocess(
  (value) => value === true || value === "true" ? "yes" : value === false || value === "false" ? "no" : value,
  keyOf(VISA_SPONSORSHIP, "Visa sponsorship must be yes, no or unknown"),
);

/** What a job needs, besides its title, before it can go to checkout. */
export const REQUIRED_FIELDS = {
  company: companyName,
  companyUrl,
  location: requiredLine("Job location"),
  description: text("Job description", LIMITS.description, SHORT_DESCRIPTION).min(10, SHORT_DESCRIPTION),
  type: jobType,
  level: jobLevel,
};

/** A draft needs only a title. */
export const DraftInput = z.object({
  title: requiredLine("Job title"),
  company: clearable(companyName),
  companyUrl: clearable(companyUrl),
  location: clearable(REQUIRED_FIELDS.location),
  description: clearable(text("Job description", LIMITS.description)),
  type: clearable(jobType),
  level: clearable(jobLevel),
  /** Left blank, it is inferred from the title and the text. */
  category: clearable(category),
  requirements: clearable(text("Requirements", LIMITS.description)),
  workplace: clearable(workplace),
  remote: clearable(flag("Remote must be true or false")),
  remoteCountries: clearable(countriesOrWorld),
  visaSponsorship: clearable(visa),
  salaryMin: clearable(amount("Minimum salary")),
  salaryMax: clearable(amount("Maximum salary")),
  salaryCurrency: clearable(currencyCode),
  salaryPeriod: clearable(keyOf(SALARY_PERIODS, "Salary period must be year, month or hour")),
  payNote: clearable(line("Pay note")),
  skills: clearable(tags("Skills")),
  requiredYearsOfExperience: clearable(wholeNumber("Years of experience", 0, 50, "years")),
  ...levelFields,
  qualifyingQuestions: clearable(QuestionsInput),
  /** Sends candidates to the employer's own site, in place of this board's application form. */
  applyUrl: clearable(webUrl("Application link", "Application link must be a web address starting with https://")),
  ...CodeFields.shape,
  /** Brings a listing's expiry forward, or puts it back as far as was paid for. */
  expiresAt: clearable(deadline("The expiry")),
  /** A new job that is sent twice with the same key and content is created once. */
  formKey: clearable(line("formKey", LIMITS.item)),
  /** "draft" saves a draft. Anything else sends a new job on to checkout. */
  status: z.unknown().optional(),
});
export type DraftInput = z.output<typeof DraftInput>;

export const JobInput = DraftInput.extend(REQUIRED_FIELDS);
export const JobChanges = DraftInput.partial();

export const CorrectionInput = DraftInput.pick({
  ...{ salaryMin: true, salaryMax: true, salaryCurrency: true, salaryPeriod: true, payNote: true } as const,
  ...{ location: true, workplace: true, remoteCountries: true, visaSponsorship: true } as const,
  ...{ requiredYearsOfExperience: true, level: true, type: true, category: true, skills: true } as const,
});

// An unescaped plus in a URL arrives as a space.
const salaryBand = z.preprocess(
  (band) => typeof band === "string" ? band.replace(/^\s*(\d+k)\s*$/, "$1+") : band,
  keyOf(SALARY_BANDS, `Salary must be one of ${Object.keys(SALARY_BANDS).join(", ")}`),
);

export const JobFilters = z.object({
  search: clearable(line("Search text")),
  category: several(category),
  type: several(jobType),
  level: several(jobLevel),
  workplace: several(workplace),
  remote: clearable(flag("Remote must be true or false")),
  salary: several(salaryBand),
  salaryMin: clearable(amount("Minimum salary")),
  currency: clearable(currencyCode),
  statedPay: clearable(flag("Stated pay must be true or false")),
  skill: clearable(line("Skill")),
  company: clearable(line("Company")),
  location: clearable(line("Location")),
  country: clearable(country),
  visa: clearable(visa),
});
export type JobFilters = z.output<typeof JobFilters>;
