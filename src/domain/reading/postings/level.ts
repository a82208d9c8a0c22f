import type { JobLevel } from "#basics/terms.ts";
import { type Section, sentencesWith } from "../sections/sections.ts";
import { type Found, quote } from "./evidence.ts";
import { firstSign, type Signs } from "./terms.ts";

const INTERN = /\bintern(?:ship)?\b|\bwerkstudent|\bworking student|\bpraktik|\bstagiaire/i;

/** Highest first, since a "Senior Director" is a director. */
const TITLE_LEVELS: Signs<JobLevel> = [
  ["entry", INTERN],
  ["executive", /\b(?:(?<!art |creative )director|[se]?vp|vice president|chief(?! of staff)|c[etf]o|head of)\b/i],
  ["lead", /\b(?:lead|principal|distinguished|(?<!technical |of )staff(?! account| nurse))\b/i],
  ["senior", /\b(?:senior|sr|snr)\b/i],
  ["mid", /\b(?:mid[ -]level|intermediate|medior)\b|^mid$/i],
  [
    "entry",
    /\b(?:junior|jr|entry[ -]level|graduate|(?:new|\d{4})(?: college)? grads?|early career|fresher|trainee|apprentice)\b/i,
  ],
];

/** Grades above the second mean different things at different companies. */
const GRADES: Signs<JobLevel> = [
  ["entry", /\b(?:engineer|scientist|analyst|developer) [I1](?: ?[-–,(]|$)/i],
  ["mid", /\b(?:engineer|scientist|analyst|developer) (?:II|2)(?: ?[-–,(]|$)/i],
];

/** Words of rank that name the subject of the work, or the boss. */
const NOT_A_RANK =
  /\blead (?:gen|scor|optimi|discover|identif|qualif|manag(?:ement)|rout|conver|nurtur)|\bsenior (?:living|care|housing)|\b(?:office of|to) (?:the )?(?:c[a-z]o|chief|[se]?vp|director|head of)\b|\b(?:c[a-z]o|director)(?:['’]s)? (?:office|org|team|group)/gi;

const FIELD_LEVELS: Signs<JobLevel> = [
  // LinkedIn's "Mid-Senior level" spans two of ours, so the title decides.
  ["mid", /^(?:mid(?:dle|weight)?|mi|associate)\b(?![ -]senior)/i],
  ["entry", /^(?:entry|en)\b/i],
  ["executive", /^(?:executive|ex)\b/i],
  ["senior", /^se$/i],
  ...TITLE_LEVELS,
];
const LABELLED = /^(?:seniority|(?:seniority|experience|career|job) level):\s{0,3}(.{1,40})/i;

const MOST_YEARS_AT_ENTRY = 2;

/** Job sites say "Entry level" of any job whose poster chose none. `years` are those that the text asks for. */
export function beliesEntryLevel(title: string, years: number): boolean {
  const named = levelOfTitle(title);
  return named ? named !== "entry" : years > MOST_YEARS_AT_ENTRY;
}

export function jobLevel(
  field: string | undefined,
  { title, years }: { title: string; years: number },
  sections: Section[],
): Found<JobLevel> | null {
  const believed = (level: JobLevel | null) => level === "entry" && beliesEntryLevel(title, years) ? null : level;
  const [stated, named] = [believed(levelOfField(field)), levelOfTitle(title)];
  // LinkedIn's "Associate" is given to junior and senior jobs alike.
  if (stated && !(named && /^associate$/i.test(field ?? ""))) return { value: stated };
  if (named) return { value: named, words: title };
  const text = sentencesWith(LABELLED, sections)[0]?.text ?? "";
  const labelled = believed(levelOfField(LABELLED.exec(text)?.[1]));
  return labelled && { value: labelled, words: quote(text) };
}

function levelOfField(text = ""): JobLevel | null {
  return /mid.senior/i.test(text) ? null : firstSign(FIELD_LEVELS, text.slice(0, 40).replaceAll("_", " "));
}

/** The role comes first in a title and its team or subject after, so the first part that has a rank decides. */
function levelOfTitle(title: string): JobLevel | null {
  if (/\b(?:junior|jr|mid)\b.{0,10}\b(?:senior|sr)\b|all levels/i.test(title)) return null;
  if (INTERN.test(title)) return "entry";
  const ranks = title.replace(NOT_A_RANK, "").split(/[,:|()]| [-–—] /)
    .map((part) => TITLE_LEVELS.find(([, sign]) => sign.test(part))?.[0]);
  return ranks.find(Boolean) ?? firstSign(GRADES, title);
}
