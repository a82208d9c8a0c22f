// Titles, skills and companies that complete what someone is typing. Each would find a live job.
import { z } from "zod";
import { line, parseInput } from "#basics/input.ts";
import { words } from "#search/words.ts";
import type { Services } from "#kernel/context.ts";
import { findSkill } from "#reading/skills/vocabulary.ts";
import { titleLabel } from "#reading/postings/title-label.ts";
import { fromLiveJobs } from "./live.ts";

export interface Suggestion {
  kind: "title" | "skill" | "company";
  text: string;
}

interface Candidate extends Suggestion {
  /** Its words run together, and where each begins, so that "fronte" and "front e" both complete to "Front-End". */
  letters: string;
  starts: number[];
  jobs: number;
}

export const SuggestionQuery = z.object({ search: line("Search text").default("") });

/** Of each kind. The commonest are kept, which bounds the memory and the work of each keystroke. */
const KEPT = 2000;
const SHOWN = { title: 4, skill: 2, company: 2 };
const SHORTEST_TYPED = 2;
/** What follows it is a team, a level or a place: "ML Engineer, Ads (Remote)". */
const AFTER_THE_ROLE = /,|\s[-–—|@]|[-–—]\s|[(:[]/;

const candidates = fromLiveJobs((live) => [
  commonest("title", live.map(({ title }) => title), roleIn).filter(({ text }) => !findSkill(text)),
  commonest("skill", live.flatMap(({ skills }) => skills)),
  commonest("company", live.map(({ company }) => company)),
]);

export async function suggestSearches(services: Services, input: unknown): Promise<Suggestion[]> {
  const typed = words(parseInput(SuggestionQuery, input).search).join("");
  if (typed.length < SHORTEST_TYPED) return [];
  const completes = ({ letters, starts }: Candidate) => starts.some((at) => letters.startsWith(typed, at));
  return (await candidates(services))
    .flatMap((ofKind) => ofKind.filter(completes).filter(({ kind }, n) => n < SHOWN[kind]))
    .map(({ kind, text }) => ({ kind, text }));
}

/** One word or a skill is not yet a role: "Director, Applied Science", "Machine Learning - Intern". */
function roleIn(stored: string): string {
  const title = titleLabel({ title: stored, isImported: true });
  const [role = ""] = title.split(AFTER_THE_ROLE, 1);
  return role.trim().includes(" ") && !findSkill(role.trim()) ? role.trim() : title;
}

/** Spellings of one name count together, under the commonest. */
function commonest(kind: Suggestion["kind"], texts: string[], nameIn = (text: string) => text): Candidate[] {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  const byLetters = new Map<string, Candidate>();
  for (const [whole, jobs] of [...counts].sort(([, a], [, b]) => b - a).slice(0, 2 * KEPT)) {
    const text = nameIn(whole);
    const parts = words(text);
    const letters = parts.join("");
    const starts = parts.map((_, n) => parts.slice(0, n).join("").length);
    const candidate = byLetters.get(letters) ?? { kind, text, letters, starts, jobs: 0 };
    candidate.jobs += jobs;
    byLetters.set(letters, candidate);
  }
  return [...byLetters.values()].sort((a, b) => b.jobs - a.jobs).slice(0, KEPT);
}
