import { z } from "zod";
import { fullName } from "../accounts/schema.ts";
import { amount, clearable, currencyCode, flag, LIMITS, line, listOf, numeric, tags, text } from "../input.ts";
import { countries } from "../places/input.ts";
import { levelFields } from "../skills/schema.ts";

const SHORT_TITLE = "Title must be at least 5 characters";
const SHORT_SUMMARY = "Summary must be at least 20 characters";
const BAD_YEARS = "Years of experience must be a positive number";
const MAX_YEARS = 80;

const years = numeric(
  z.number(BAD_YEARS).min(0, BAD_YEARS).max(MAX_YEARS, `Years of experience must be at most ${MAX_YEARS}`),
);

/** People paste a website or a colleague's address as readily as a bare domain. */
const domain = line("A blocked domain").transform((typed, { issues }) => {
  const host = URL.parse(`https://${typed.replace(/^https?:\/\/|^\*\./i, "")}`)?.hostname ?? "";
  const labels = host.replace(/^www\.|\.$/g, "").split(".");
  if (labels.length < 2 || !labels.every((label) => /^[a-z\d-]+$/.test(label))) {
    issues.push({ code: "custom", input: typed, message: `"${typed}" is not a domain such as example.com` });
  }
  return labels.join(".");
});

const domains = z.preprocess(
  (value) => typeof value === "string" ? value.split(/[\s,;]+/) : value,
  listOf(z.array(domain).max(LIMITS.items, `Blocked domains are limited to ${LIMITS.items}`)),
).transform((all) => [...new Set(all)]);

const ProfileFields = z.object({
  title: line("Title", LIMITS.line, SHORT_TITLE).min(5, SHORT_TITLE),
  summary: text("Summary", LIMITS.letter, SHORT_SUMMARY).min(20, SHORT_SUMMARY),
  skills: clearable(tags("Skills")),
  yearsOfExperience: clearable(years),
  isAvailable: flag("Availability must be true or false").optional(),
  isRemoteOnly: flag("Remote only must be true or false").optional(),
  preferredLocation: clearable(line("Preferred location")),
  workCountries: clearable(countries),
  desiredSalaryMin: clearable(amount("Minimum salary")),
  desiredSalaryMax: clearable(amount("Maximum salary")),
  salaryCurrency: clearable(currencyCode),
  isBlinded: flag("Blinded must be true or false").optional(),
  isHidden: flag("Hidden must be true or false").optional(),
  blockedDomains: clearable(domains),
  resumeUrl: clearable(line("Resume URL", LIMITS.url)),
});

export const TalentInput = z.object({
  profile: ProfileFields,
  assessment: z.object(levelFields).nullish(),
  user: z.object({ name: fullName }).nullish(),
});

export const TalentChanges = TalentInput.extend({ profile: ProfileFields.partial().optional() });
export type TalentChanges = z.output<typeof TalentChanges>;
