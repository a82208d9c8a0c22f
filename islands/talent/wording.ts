import { counted } from "#domain/labels.ts";
import type { ProfileView } from "#domain/talent/views.ts";
import { timeAgo } from "#ui/dates.ts";
import { formatSalary } from "#ui/money.ts";

export function experienceOf({ yearsOfExperience }: ProfileView): string {
  return counted(yearsOfExperience, "year");
}

export function salaryOf({ desiredSalaryMin, desiredSalaryMax, salaryCurrency }: ProfileView): string | null {
  return formatSalary({ salaryMin: desiredSalaryMin, salaryMax: desiredSalaryMax, salaryCurrency });
}

/** "today", "3 weeks ago". */
export function lastActive({ activeOn }: ProfileView, now: string): string {
  const today = now.slice(0, 10);
  return activeOn >= today ? "today" : timeAgo(activeOn, today).replace(/^1 day ago$/, "yesterday");
}
