// What copying and scraping did to a posting's text, undone for showing. It works on Markdown, escapes and all.

/** Recruiters mark a posting for job sites' crawlers: "#LI-Hybrid", "#IND123". */
const TRACKING_TAGS = /^(?:TAG: )?(?:(?:#[A-Za-z][\w-]*|IND\d+)(?:[ ,]+|$))+$/;
const CRAWLER_TAG = / #[LB]I-[\w-]+/g;
/** A typed rule, or the punctuation that a lost element left behind. */
const NO_WORDS = /^(?:(?:\\[-*_=]|[.,:\u200e\u200f ])+|\\[-=][-=]+)$/;
/** Word's bullets, as they arrive without their font. */
const LOST_BULLET = /^(?:\p{Co}\s*|[o?.]\s+(?=[\p{Lu}\d]))/u;
/** The same in a list that has also lost its line breaks. */
const INLINE_BULLET = / [•●▪"] (?=\p{Lu})/u;
const FEWEST_ITEMS = 3;
/** Stars that were typed around a notice. */
const STARRED = /^(?:(?:\\\*){2,} ?([^*]+?) ?(?:\\\*)*|\\\*([^*]+)\\\*)$/;

const LONGEST_PARAGRAPH = 800;
const USUAL_PARAGRAPH = 400;
const SENTENCE_END = /(?<=[\p{Ll})]{3}[.!?])(?<!\b(?:approx|incl|Corp|Prof)\.) (?=\p{Lu})/u;
/** Emphasis or a link may span sentences, and an item or a quotation is one block. */
const HAS_MARKUP = /(?<!\\)[*`]|\]\(|^(?:\s|[-+>#]|\d+[.)] )/;

export function readable(markdown: string): string {
  return markdown.split("\n").flatMap(linesFor).join("\n").trim() || markdown;
}

function linesFor(source: string): string[] {
  if (TRACKING_TAGS.test(source) || NO_WORDS.test(source)) return [""];
  const line = source.replace(CRAWLER_TAG, "").replace(LOST_BULLET, "- ");
  const [, notice = "", aside = ""] = STARRED.exec(line) ?? [];
  if (/[\p{L}\p{N}]/u.test(notice + aside)) return [`**${(notice + aside).trim()}**`];
  if (line.length <= LONGEST_PARAGRAPH || HAS_MARKUP.test(line)) return [line];

  const [lead = "", ...items] = line.split(INLINE_BULLET);
  if (items.length < FEWEST_ITEMS) return paragraphsOf(line);
  return [...paragraphsOf(lead), ...items.map((item) => `- ${item}`), ""];
}

function paragraphsOf(text: string): string[] {
  const paragraphs: string[] = [];
  let left = text.length;
  for (const sentence of text.split(SENTENCE_END)) {
    const last = paragraphs.at(-1);
    if (last === undefined || (last.length >= USUAL_PARAGRAPH && left >= USUAL_PARAGRAPH / 2)) {
      paragraphs.push(sentence);
    } else paragraphs[paragraphs.length - 1] = `${last} ${sentence}`;
    left -= sentence.length + 1;
  }
  return paragraphs.flatMap((paragraph) => [paragraph, ""]);
}
