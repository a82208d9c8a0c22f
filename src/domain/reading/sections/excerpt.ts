import { crc32 } from "node:zlib";
import { rememberingLast } from "#basics/remembering.ts";
import { shortened } from "../markdown/render.ts";
import { isAboutEligibility, isAside, isCompanyTalk } from "./asides.ts";
import { isDirect, isOutspoken, isTelling, namesWork, seeksForWork, seeksSomeone } from "./openers.ts";
import { phrasesIn, tidied } from "./phrases.ts";
import { type Section, type SectionKind, sectionsOf } from "./sections.ts";
import { isDemand } from "./statements.ts";

const LENGTH = 240;
const SHORTEST_SENTENCE = 25;
const LINES_TRIED = 16;
const MOST_SENTENCES = 12;
const FEWEST_LISTED = 3;
/** A text this short has no room for a preamble. */
const BRIEF = 600;

const SAYS_NOTHING =
  /^this is an? |^\(|\b(?:salary|benefits|sponsorship|reports? (?:directly )?to|the following|not limited to)\b|[:?]$|^[\w /]{3,25}:.{0,45}$/i;
/** It announces a list without a colon, and says nothing itself. */
const LEADS_IN =
  /\b(?:responsible for|will(?: be)?|includes?|including|expected to|be to|as follows|such as|(?:help|assist)(?: us)? with|you['’]ll)[ .…]*$/i;
/** "Budget & Forecasting Support", among the items of a list. */
const TITLE_CASE = /^(?:(?:[A-Z][\w'’/-]*,?|&|and|of|-)(?: |$))+$/;
const JUST_YEARS =
  /^.{0,20}\byears? of (?:[\w-]+ ){0,2}experience(?: in (?:the )?IT(?: field| industry)?| as an? (?:[\w/]+ ){0,2}\w+)?\.?$/i;
const SOFT_SKILLS = /\b(?:communication|interpersonal|presentation)(?: and \w+| ?\/ ?\w+)? skills\b/i;
const A_DEGREE = /\b(?:degree|bachelor|master['’]?s|ph\.?d|[BM]\.S)/i;

type Test = (sentence: string) => boolean;

/** Where to look, best first, and for which sentence to start from. */
const PLACES: [SectionKind[], Test][] = [
  [["work"], isDirect],
  [["other"], isDirect],
  [["work", "other"], (sentence) => isTelling(sentence) || seeksForWork(sentence)],
  [["company", "place", "pay", "requirements"], isOutspoken],
  [["work", "other", "place", "requirements"], namesWork],
  [["work", "other", "company"], seeksSomeone],
];
const PLACES_IF_BRIEF = 3;

/** Sentences as posted, from one that can open an excerpt. The rest are judged only if the excerpt has room for them. */
interface Passage {
  sentences: string[];
  keeps: Test;
}

/** What the hire will do, in the posting's words, without the sentences of these checksums. */
export function excerptAboutTheWork(markdown: string, boilerplate: number[] = []): string {
  const { sentences, keeps } = passageAboutTheWork(markdown);
  let text = "";
  for (const sentence of ownAmong(sentences, boilerplate)) {
    const next = tidied(sentence);
    if (keeps(next)) text += text ? `${/[.!?…。]$/.test(text) ? "" : " ·"} ${next}` : next;
    if (text.length > LENGTH) break;
  }
  return shortened(text, LENGTH);
}

function ownAmong(sentences: string[], boilerplate: number[]): string[] {
  if (boilerplate.length === 0) return sentences;
  const own = sentences.filter((sentence) => !boilerplate.includes(crc32(sentence)));
  if (own[0] === sentences[0]) return own;
  // What followed the first sentence may not be fit to open.
  const start = own.map(tidied).findIndex((text) => namesWork(text) && describes(text));
  return start < 0 ? sentences : own.slice(start);
}

const isSubheading: Test = (text) => TITLE_CASE.test(text) && !namesWork(text);

const isFit: Test = (text) =>
  text.length >= SHORTEST_SENTENCE && !SAYS_NOTHING.test(text) && !LEADS_IN.test(text) && !isAside(text) &&
  !isAboutEligibility(text) && !isCompanyTalk(text) && !isSubheading(text);

const describes: Test = (text) => isFit(text) && (!isDemand(text) || isOutspoken(text));

const asksForSkills: Test = (text) =>
  isFit(text) && !A_DEGREE.test(text) && !JUST_YEARS.test(text) && !SOFT_SKILLS.test(text);

/** No excerpt is better than a notice. */
const isNoNotice: Test = (text) => text !== "" && !text.endsWith(":") && !isAside(text);

/** Each section of these kinds, from its first sentence that `opens` an excerpt. */
function lookIn(sections: Section[], kinds: SectionKind[], opens: Test, keeps: Test): Passage {
  const sentences: string[] = [];
  for (const { kind, lines } of sections) {
    if (!kinds.includes(kind)) continue;
    let isOpen = false;
    for (const sentence of phrasesIn(lines.slice(0, LINES_TRIED))) {
      if (!isOpen) {
        const text = tidied(sentence);
        isOpen = opens(text) && keeps(text);
      }
      if (isOpen && sentences.push(sentence) >= MOST_SENTENCES) return { sentences, keeps };
    }
  }
  return { sentences, keeps };
}

const keptOf = ({ sentences, keeps }: Passage) => sentences.map(tidied).filter(keeps).length;

export const passageAboutTheWork = rememberingLast((markdown): Passage => {
  const sections = sectionsOf(markdown);
  const isBrief = markdown.length < BRIEF && !isAside(markdown) && !isAboutEligibility(markdown) &&
    !A_DEGREE.test(markdown);
  for (const [kinds, opens] of PLACES.slice(0, isBrief ? PLACES_IF_BRIEF : undefined)) {
    const found = lookIn(sections, kinds, opens, describes);
    if (found.sentences.length > 0) return found;
  }
  if (!isBrief) {
    const listed = lookIn(sections, ["work"], () => true, describes);
    if (keptOf(listed) >= FEWEST_LISTED) return listed;
    // A posting that only makes demands is best described by those that are about skills.
    const asked = { ...lookIn(sections, ["work", "other", "requirements"], isDemand, isFit), keeps: asksForSkills };
    if (keptOf(asked) > 0) return asked;
  }
  // Its opening is all that a brief text, or one in another language, can give.
  return lookIn(sections, ["other", "work", "requirements", "company"], (text) => !isSubheading(text), isNoNotice);
});
