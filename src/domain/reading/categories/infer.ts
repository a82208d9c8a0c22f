import { CATEGORIES, type Category, CATEGORY_KEYS } from "./labels.ts";
import type { Ruled } from "./model/postings.ts";
import { overruled } from "./model/review.ts";
import { type Choice, SETTLE } from "./settle.ts";
import { aiWordsIn, readTitle, type TitleReading } from "./titles.ts";

export interface InferredCategory {
  category: Category;
  /** The words that it was read from. Empty when nothing told of the work. */
  evidence: string[];
}

interface Described {
  title: string;
  department?: string | null;
  text?: string;
}

const SIGNS_SHOWN = 4;

const isCategory = (verdict: string): verdict is Category => Object.hasOwn(CATEGORIES, verdict);

/** Other boards file AI jobs under these names too, so only the exact key counts. */
const CATCH_ALLS: Category[] = ["software-engineering", "other"];

/** The category that a file's cell names, by its key or its usual name. */
export function categoryNamed(cell: string): Category | undefined {
  if (isCategory(cell)) return cell;
  const letters = (text: string) => text.toLowerCase().replace(/\band\b|[^a-z]/g, "");
  return CATEGORY_KEYS.find((key) => !CATCH_ALLS.includes(key) && letters(key) === letters(cell));
}

/** Ranks that say nothing of the work, which is then the department's. Not so for its coordinator or its assistant. */
const BARE_RANK = /\b(?:intern|fellow|resident|lead|head|director|manager|specialist)\b/i;
const NO_HELP: TitleReading["verdict"][] = ["software", "customer", "product", "other"];

/** A department qualifies a vague role as it would in the title. */
function readInDepartment(title: string, department?: string | null): TitleReading {
  const own = readTitle(title);
  const isVague = own.verdict === "software" || own.verdict === "scientist" ||
    (own.verdict === "unknown" && BARE_RANK.test(title));
  const placed = department && isVague ? readTitle(`${title}, ${department}`) : own;
  return NO_HELP.includes(placed.verdict) ? own : placed;
}

function settled(verdict: TitleReading["verdict"], department: string, text: string): Choice {
  if (isCategory(verdict)) return [verdict];
  const aiWords = aiWordsIn(department);
  if (aiWords.length > 0 && verdict === "product") return ["ai-product", aiWords];
  if (aiWords.length > 0 && verdict === "customer") return ["ai-solutions", aiWords];
  return SETTLE[verdict](text);
}

/** The title speaks first, then the department, and the text only where they leave a choice. */
export function byRules({ title, department, text = "" }: Described): Ruled & InferredCategory {
  const { role, verdict, words } = readInDepartment(title, department);
  const [category, signs = []] = settled(verdict, department ?? "", text);
  return { title, text, role, verdict, category, evidence: [...words, ...[...new Set(signs)].slice(0, SIGNS_SHOWN)] };
}

/** The kind of work that a job is: what the rules say, unless its duties are plainly another's. */
export function categoryOf(job: Described): InferredCategory {
  const ruled = byRules(job);
  const [category, evidence = []] = overruled(ruled) ?? [ruled.category, ruled.evidence];
  return { category, evidence };
}
