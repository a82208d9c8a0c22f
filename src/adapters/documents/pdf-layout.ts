import { onOneLine, type Phrase } from "./pdf-phrases.ts";

/** Lines that were drawn one under the other: a paragraph, a list, or a job and its bullets. */
export type Block = [Phrase, ...Phrase[]];

const MIN_COLUMN_LINES = 3;
const FORM_LABEL = /(?::|name|nom|address|adresse|anschrift|phone|telefon|e-?mail|birth)$/i;
const TOP_OF_PAGE = 200;
/** A page with more phrases is a chart or a map, and is taken as drawn. */
const MAX_PHRASES = 1500;

/** Orders a page as a person reads it: what spans the page, then each column from top to bottom. */
export function inReadingOrder(phrases: Phrase[]): Block[] {
  const parts = phrases.length <= MAX_PHRASES && splitAtGutter(phrases);
  return parts ? parts.flatMap(inReadingOrder) : blocksOf(phrases);
}

/** The name in large type is read first, even where it heads the second column. */
export function withTitleFirst(blocks: Block[]): Block[] {
  const largest = blocks.reduce((size, [line]) => Math.max(size, line.size), 0);
  const title = blocks.filter(([line]) => line.size > largest * 0.85);
  const standsOut = title.length <= 2 && title.every(([line]) => line.y < TOP_OF_PAGE);
  return standsOut ? [...new Set([...title, ...blocks])] : blocks;
}

/** What lies above, left of, right of and below the tallest strip of white that has a column on each side. */
function splitAtGutter(phrases: Phrase[]): Phrase[][] | undefined {
  let best: { parts: Phrase[][]; count: number } | undefined;
  for (const x of new Set(phrases.map((phrase) => Math.floor(phrase.left)))) {
    const crosses = (phrase: Phrase) => phrase.left < x && phrase.right > x - phrase.size / 2;
    const { top, bottom } = tallestGap(phrases, phrases.filter(crosses));
    const beside = phrases.filter(({ y }) => y > top && y < bottom);
    if (best && beside.length <= best.count) continue;
    const left = beside.filter((phrase) => phrase.left < x);
    const right = beside.filter((phrase) => phrase.left >= x);
    const switches = beside.filter((phrase, i) => phrase.left < x !== (beside[i - 1] ?? phrase).left < x).length;
    if (!areColumns(left, right, switches)) continue;
    // A centred heading can start right of the gutter. It is above both columns when the left one has not begun.
    const start = Math.min(...left.map(({ y, size }) => y - size));
    const above = phrases.filter(({ y }) => y <= Math.max(top, start));
    const parts = [above, left, right.filter(({ y }) => y > start), phrases.filter(({ y }) => y >= bottom)];
    best = { parts, count: beside.length };
  }
  return best?.parts;
}

function tallestGap(phrases: Phrase[], obstacles: Phrase[]) {
  const ys = phrases.map(({ y }) => y);
  const edges = [Math.min(...ys) - 10, ...obstacles.map(({ y }) => y).sort((a, b) => a - b), Math.max(...ys) + 10];
  return edges.slice(1)
    .map((edge, i) => ({ top: (edges[i] ?? edge) + 2, bottom: edge - 2 }))
    .reduce((a, b) => b.bottom - b.top > a.bottom - a.top ? b : a);
}

/** Dates or labels in a margin also leave a strip of white, but they belong to the lines beside them. */
function areColumns(left: Phrase[], right: Phrase[], switches: number): boolean {
  const [fewer, more] = left.length < right.length ? [left, right] : [right, left];
  if (fewer.length < MIN_COLUMN_LINES) return false;
  const isMargin = (side: Phrase[]) => {
    const isNarrow = side.every(({ text }) => text.length < 40);
    return isNarrow && side.filter(({ text }) => /\b(19|20)\d\d\b/.test(text)).length >= side.length * 0.3;
  };
  if (isMargin(left) || isMargin(right)) return false;
  const wereDrawnApart = switches === 1;
  return wereDrawnApart || (fewer.length >= 8 && fewer.length >= more.length * 0.35 && !isForm(left, right));
}

/** "Surname" and "Address" on the left, with what they label on the right. */
function isForm(left: Phrase[], right: Phrase[]): boolean {
  const labels = left.filter(({ text }) => FORM_LABEL.test(text));
  return labels.length > 1 && left.every(({ text }) => text.length < 30 && !text.includes("@")) &&
    labels.every((label) => right.some((value) => onOneLine(label, value)));
}

function blocksOf(phrases: Phrase[]): Block[] {
  const blocks: Block[] = [];
  for (const line of linesOf(phrases)) {
    const block = blocks.at(-1);
    const last = block?.at(-1);
    const follows = last && line.y > last.y && line.y - last.y < last.size * 2.2 &&
      line.left < last.right && line.right > last.left;
    if (block && follows) block.push(line);
    else blocks.push([line]);
  }
  return blocks.sort(([a], [b]) => onOneLine(a, b) ? a.left - b.left : a.y - b.y);
}

/** A tab stands for the wide gap between two phrases of a line, as between a job and its dates. */
function linesOf(phrases: Phrase[]): Phrase[] {
  const lines: Phrase[] = [];
  for (const phrase of phrases) {
    const last = lines.at(-1);
    if (last && onOneLine(last, phrase) && phrase.left > last.left) {
      Object.assign(last, { text: `${last.text}\t${phrase.text}`, right: phrase.right });
    } else lines.push({ ...phrase });
  }
  return lines;
}
