import type { Block } from "./pdf-layout.ts";
import type { Phrase } from "./pdf-phrases.ts";

const STARTS_ITEM = /^([^\p{L}\p{N}("“$€£&]|\d{1,2}[.)] |\p{Lu}[\p{L} &/]{1,30}: )/u;
const COMPOUND_HEADS = "self real cross multi non open full end fine large high low well e co state long time";
const COMPOUND_TAIL = /^(based|driven|native|aware|facing|friendly|oriented|scale|specific|to-)/;

/** A PDF knows only lines. This joins the ones that were wrapped, and leaves a blank line where the page has a gap. */
export function paragraphsOf(blocks: Block[]): string {
  const wholeLines = blocks.flat().map((line) => line.text.replace(/\p{L}{1,40}[-‐]$/u, ""));
  const words = new Set(`${COMPOUND_HEADS} ${wholeLines.join(" ")}`.toLowerCase().split(/\P{L}+/u));
  const paragraphs: string[] = [];
  let last: Phrase | undefined;
  for (const block of blocks) {
    const margin = block.reduce((right, line) => Math.max(right, line.right), 0);
    for (const line of block) {
      if (last && line !== block[0] && wasWrapped(last, line, margin)) {
        paragraphs.push(rejoin(paragraphs.pop() ?? "", line.text, words));
      } else {
        if (last && (line.y - last.y > last.size * 2.2 || last.y - line.y > last.size * 15)) paragraphs.push("");
        paragraphs.push(line.text);
      }
      last = line;
    }
  }
  return paragraphs.join("\n");
}

function wasWrapped(line: Phrase, next: Phrase, margin: number): boolean {
  if (Math.abs(line.size - next.size) > 0.5 || `${line.text}${next.text}`.includes("\t")) return false;
  if (STARTS_ITEM.test(next.text) || /^\S*(@|\/\/|\.com)/.test(next.text)) return false;
  if (/\p{L}[-‐\u00ad]$/u.test(line.text)) return true;
  const firstWord = next.text.split(" ", 1).join("");
  const wouldHaveFitted = line.right + (firstWord.length + 4) * line.size * 0.55 < margin;
  if (wouldHaveFitted || line.text.split(" ").length < 4) return false;
  if (/^\p{Ll}/u.test(next.text) || /(,| and| of| the| in| to| with| for| by| a| an)$/.test(line.text)) return true;
  const isTitle = !/ \p{Ll}{5}/u.test(line.text);
  const hangsUnderBullet = line.text.startsWith("•") && next.left > line.left + 2;
  return hangsUnderBullet ||
    (line.text.length > 70 && !isTitle && !/[.!?:\d]$/.test(line.text) && next.y - line.y < line.size * 1.4);
}

/** A hyphen at the end of a line stays when it follows a word ("cloud-native") and goes when it broke one. */
function rejoin(start: string, rest: string, words: Set<string>): string {
  if (start.endsWith("\u00ad")) return start + rest;
  const head = /(\p{L}+)[-‐]$/u.exec(start.slice(-40))?.[1]?.toLowerCase();
  if (!head) return `${start} ${rest}`;
  const tail = /^\p{Ll}+/u.exec(rest)?.[0];
  const isCompound = (words.has(head) && (head.length !== 2 || head === "co")) || COMPOUND_TAIL.test(rest);
  const wasBroken = tail && (words.has(head + tail) || !isCompound);
  return (wasBroken ? start.slice(0, -1) : start) + rest;
}
