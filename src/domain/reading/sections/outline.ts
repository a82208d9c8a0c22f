// Most imported postings are plain text, whose headings and lists are only lines. This marks them, for showing.
import { withoutMarks } from "../markdown/plain.ts";
import { kindOfHeading, type SectionKind } from "./headings.ts";

type Kind = SectionKind | "unknown";

const MARKED_ITEM = /^\s*(?:[-*+]|\d\d?[.)]) /;
const DRAWN_BULLET = /^\s*(?:[•·●▪◦○‣■✓✔➢]|\\[-*](?= )|–(?= ))\s*(?=\S)/;
const BOLD = /^\*\*[^*]+\*\*:?$/;
const ENDS_A_SENTENCE = /[.!?。)]$/;
/** "Job Type: Full-time" */
const FIELD = /^[^:]{1,20}: .{1,45}$/;
const ASKING: Kind[] = ["requirements", "wishes"];
const LISTING_KINDS: Kind[] = ["work", "requirements", "wishes", "benefits"];
const MOST_HEADING_WORDS = 7;
const MOST_LABEL_WORDS = 3;
const FEWEST_ITEMS = 3;
const LONGEST_ITEM = 300;

const isItem = (line: string) => MARKED_ITEM.test(line);
const couldBeItem = (line: string) =>
  line.length > 0 && line.length <= LONGEST_ITEM && !isItem(line) && !line.endsWith(":") && !FIELD.test(line) &&
  line.split(/\. [A-Z]/).length <= 2;

/** The same words in the same order, but for a label with nothing under it. A text with headings keeps just those. */
export function outlined(markdown: string): string {
  if (/^#+ /m.test(markdown)) return markdown;
  const lines = markdown.split("\n").map((line) => line.trimEnd().replace(DRAWN_BULLET, "- "));
  const kinds = lines.map((_, at) => headingAt(lines, at));
  const marks = headingMarks(lines, kinds);
  const marked: string[] = [];
  let itemsLeft = 0;
  lines.forEach((line, at) => {
    const [kind, mark] = [kinds[at], marks[at]];
    if (mark === null) return;
    const shown = mark ? `${mark} ${wordsOf(line)}` : itemsLeft > 0 && line ? `- ${line}` : line;
    // Markdown would run a line that follows an item into that item.
    if (/^\S/.test(shown) && !isItem(shown) && isItem(marked.at(-1) ?? "")) marked.push("");
    marked.push(shown);
    if (line) itemsLeft--;
    if (line.endsWith(":") || (kind && LISTING_KINDS.includes(kind))) itemsLeft = bareItemsAfter(lines, kinds, at);
  });
  return marked.join("\n");
}

const wordsOf = (heading: string) => heading.replace(/^\*\*|:?(?:\*\*)?:?$/g, "");

const belongsUnder = (outer: Kind, inner: Kind) =>
  outer !== "unknown" && (inner === "unknown" || inner === outer || (ASKING.includes(outer) && ASKING.includes(inner)));

/**
 * Each line's mark: none for text, and null to leave it out. A heading straight above another is that one's parent, or
 * a form's field that was left empty, or text that only looked like a heading: "Clearance Required".
 */
function headingMarks(lines: string[], kinds: (Kind | null)[]): (string | null)[] {
  let parent: Kind | null = null;
  return lines.map((line, at) => {
    const kind = kinds[at];
    if (!kind) return "";
    if (parent && !belongsUnder(parent, kind)) parent = null;
    const below = lines[at + 1] ? at + 1 : at + 2;
    const next = kinds[below];
    if (!next) return parent ? "###" : "##";
    const words = wordsOf(line);
    if (words === wordsOf(lines[below] ?? "")) return null;
    if (belongsUnder(kind, next)) {
      parent = kind;
      return "##";
    }
    const isLabel = /:\**$/.test(line)
      ? words.split(" ").length <= MOST_LABEL_WORDS
      : kind !== "unknown" && !words.includes(" ");
    return isLabel && (next !== "unknown" || /:\**$/.test(lines[below] ?? "")) ? null : "";
  });
}

function headingAt(lines: string[], at: number): Kind | null {
  const [above = "", line = "", below = "", further = ""] = [lines[at - 1], ...lines.slice(at, at + 3)];
  const next = below || further;
  if (!next || line.length > 80 || isItem(line) || !/^(?:\*\*)?\p{Lu}/u.test(line) || line.includes("](")) return null;
  const text = withoutMarks(line).trim();
  const words = text.split(" ");
  if (words.length > MOST_HEADING_WORDS) return null;
  if (BOLD.test(line) || line.endsWith(":")) return kindOfHeading(text, true);

  // A bare line could as well be an item, so it must follow a break or be written as a title.
  const followsBreak = !above || ENDS_A_SENTENCE.test(above) || isItem(above);
  const isTitle = words.every((word) => word.length <= 3 || /^\P{Ll}/u.test(word));
  const leadsOn = next.length > 40 || isItem(next);
  const kind = kindOfHeading(text, false);
  if (kind) return followsBreak || (isTitle && leadsOn) ? kind : null;
  return followsBreak && isTitle && (next.length > 100 || isItem(next)) && !/[.,!]/.test(text) && words.length <= 5
    ? kindOfHeading(text, true)
    : null;
}

/** How many lines in a row read as a list without its bullets. */
function bareItemsAfter(lines: string[], kinds: unknown[], at: number): number {
  const first = lines[at + 1] ? at + 1 : at + 2;
  let end = first;
  while (couldBeItem(lines[end] ?? "") && !kinds[end]) end++;
  return end - first >= FEWEST_ITEMS ? end - first : 0;
}
