// A section's sentences, each made fit to be read without what stood around it.
import { kindOfHeading } from "./headings.ts";
import { namesWork } from "./openers.ts";
import { sentencesIn } from "./sections.ts";

const SHORTEST_WRAPPED_LINE = 60;

/** A number without its space, an emoji, or one of Word's bullets, which arrive as private-use characters. */
const STRAY_MARK = /^(?:\d\d?[.)](?=[A-Z][a-z])|[\p{Co}\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d\ufe0f]+\s*)/u;
/** What is left of the bullets in a list that has lost its line breaks. */
const INLINE_BULLET = /(?:^| )" (?=[A-Z])|[-–] (?<=[.:] ?. )(?=[A-Z])|\\ \\ /;
const LEFTOVER =
  /^(?:[○■➢✓.–-] *|(?:[a-z]|iii?|iv)\.(?: |$)|\d\d?\) )+|[\u200b\u200e\u200f\u202a-\u202e]|\\(?=\/)| (?=, )|[,;]$| -$/g;
/** Most sentences have neither leftovers nor a label, and this is the cheap way to know. */
const MAY_HAVE_MARKS = /^[^A-Z]|[:\\\u200b-\u200f\u202a-\u202e]| [-–,]|[,;]$/;
const LABELLED = /^([\p{L} &/,'’-]{2,50}?)( ?:-?| [-–]) +(.{20,})/u;
const EMPTY_LABEL = /focus$|^(?:s\/he|he\/she|jd)$/i;
const SETTING = "as (?:an?|the|our|part of)|in (?:this|the|these) (?:role|position)s?|reporting (?:directly )?to|" +
  "(?:working )?under the (?:\\w+ )?(?:supervision|direction|guidance)";
const THE_HIRE =
  "your (?:mission|job|goal)|you are responsible|(?:this|the) (?:[\\w/-]+ ){1,5}(?:will|is responsible) ";
/** It ties the sentence to one that is not shown, repeats the title, names the boss or praises the employer. */
const RUN_UP = new RegExp(
  [
    "^(?:additionally|in addition|also|finally|specifically|furthermore|moreover|hence|so),? (?=you|th|we)",
    `^(?:${SETTING})\\b(?:(?!\\byou).){0,110}?(?: (?=you(?:['’]ll| will) )|, (?=${THE_HIRE}))`,
    "^(?:they|we) (?:(?!\\byou).){0,110}? and in this role,? (?=you)",
    "^(?:is|be) (?=responsible for )",
  ].join("|"),
  "i",
);
const ALSO = /^(you(?:['’]ll| will)) also/i;

/** As the posting has them. Jobs store checksums of these, so any tidying belongs in `tidied`. */
export function* phrasesIn(lines: string[]): Generator<string> {
  for (const line of unwrapped(lines)) {
    for (const item of line.replace(STRAY_MARK, "").split(INLINE_BULLET)) yield* sentencesIn(item);
  }
}

/** Text from a PDF breaks its lines within sentences. In a list in lower case, no line begins with a capital. */
function unwrapped(lines: string[]): string[] {
  const whole: string[] = [];
  for (const line of lines) {
    const last = whole.at(-1) ?? "";
    const goesOn = last.length >= SHORTEST_WRAPPED_LINE && /^[a-z]/.test(line) && /^[A-Z]/.test(last) &&
      !".!?:;".includes(last.slice(-1));
    whole.push(goesOn ? `${whole.pop()} ${line}` : line);
  }
  return whole;
}

export function tidied(sentence: string): string {
  const bare = MAY_HAVE_MARKS.test(sentence) ? withoutLabel(sentence.replace(LEFTOVER, "").trim()) : sentence.trim();
  const text = bare.replace(RUN_UP, "").replace(ALSO, "$1");
  // "iOS" and "scikit-learn" keep their spelling.
  return /^[a-z]+[ ,'’]/.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** A label stays where the rest needs it: "Kubernetes: three years in production". */
function withoutLabel(sentence: string): string {
  const [, label, mark, rest] = LABELLED.exec(sentence) ?? [];
  if (!label || !rest) return sentence;
  const kind = kindOfHeading(label, false);
  const isGeneric = kind === "work" || kind === "other" || kind === "requirements" || EMPTY_LABEL.test(label);
  const isTopic = mark?.includes(":") && namesWork(rest) && (/^\p{Lu}/u.test(rest) || !namesWork(label));
  return isTopic || (isGeneric && !namesWork(label)) ? rest : sentence;
}
