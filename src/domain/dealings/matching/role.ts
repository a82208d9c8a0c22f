// What a title says of the work.
import { terms } from "#search/words.ts";

export type Trade =
  | "analyst"
  | "scientist"
  | "engineer"
  | "manager"
  | "clinician"
  | "salesperson"
  | "recruiter"
  | "lawyer";

const TRADES: [Trade, RegExp][] = [
  ["analyst", /\banalyst/i],
  ["scientist", /\b(?:scientist|researcher)|statistician/i],
  ["engineer", /\b(?:engineer|developer|architect|programmer)s?\b/i],
  ["manager", /\b(?:manager|director|head|leader|chief)\b/i],
  // These share their subject's words with those who build for them.
  ["clinician", /\b(?:clinician|nurse|physician|therapist|pharmacist)\b/i],
  ["salesperson", /\b(?:account executive|sales (?:rep|representative|associate))\b/i],
  ["recruiter", /\b(?:recruiter|sourcer)\b/i],
  ["lawyer", /\b(?:lawyer|attorney|counsel|paralegal)\b/i],
];

const RANKS = terms("senior sr junior jr mid level staff principal lead associate intern i ii iii iv");

/** In a title these tell the rank, the trade or the terms, which are weighed apart from what the work is about. */
export const SAYS_NO_FIELD: ReadonlySet<string> = new Set([
  ...RANKS,
  ...terms(
    `analyst scientist researcher engineer engineering developer architect programmer manager director head leader
    chief ceo cto vp founding specialist consultant expert member software technical applied remote hybrid onsite contract full part time`,
  ),
]);

/** Empty when the title does not say. "Data Scientist / ML Engineer" has two. */
export function tradesOf(title: string): Trade[] {
  return TRADES.filter(([, pattern]) => pattern.test(title)).map(([trade]) => trade);
}

/** "data scientist" of "Senior Data Scientist II, Ads". Null for a bare "Engineer", and for what a lab calls everyone. */
export function roleName(title: string): string | null {
  const words = terms(title.split(/[,(|:]| [-–—] /)[0] ?? "").filter((word) => !RANKS.includes(word));
  return words.length > 1 && !/\btechnical staff\b/i.test(title) ? words.join(" ") : null;
}

/** Scientists and engineers often take each other's jobs. */
export function builds(trades: Trade[]): boolean {
  return trades.includes("scientist") || trades.includes("engineer");
}
