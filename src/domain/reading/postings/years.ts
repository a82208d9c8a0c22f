import { type Section, type Sentence, sentencesWith } from "../sections/sections.ts";
import { type Found, quote } from "./evidence.ts";

const MOST_YEARS = 50;
/** In a text, more than this is the age of a company or of an applicant. */
const MOST_YEARS_ASKED = 20;
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const COUNT = `(?:\\d\\d?(?:\\.\\d)?|${NUMBER_WORDS.join("|")})`;
const YEARS = /(?<![a-z])(?:years?|yrs?|yoe|jahren?|ans|années|años|anos|anni|jaar|lata?|års?)\b/i;
const SPAN = new RegExp(
  `(?<![\\w.$€£])\\(?(${COUNT})\\)?(?: ?\\(\\d\\d?\\+?\\))? ?\\+?(?: ?(?:[-–—~/]|to|or|and|bis|à|a|tot) ?${COUNT}(?: \\(\\d\\d?\\))?)?` +
    `[ +-]{0,3}(?:(?:or more|or above|plus|full|additional|equivalent|\\([a-z -]{1,20}\\)) )?${YEARS.source}`,
  "gi",
);

/** A form's line, whose figure has no unit: "Exp: 7+", or "Experience (in years)" above "5-8". */
const LABEL = /^(?:[a-z]+ ){0,3}exp(?:erience)?\.?(?: (?:required|level))?(?: \((?:in )?(?:years|yrs)\))? ?:?$/i;
const BARE_FIGURE = /(?:^|: ?)(\d\d?)(?: ?(?:-|–|to) ?\d\d?)? ?\+?$/;
/** The first of two choices leaves its unit to the second: "an MSc and 3+ or a PhD and 1+ years". */
const UNIT_LEFT_OUT = /(?<=\d\+)(?=,? or [^\d;]{3,40}\d\+? ?years?\b)/g;

const EXPERIENCE =
  /\bexp(?:erience[ds]?|ertise)?\b|\byoe\b|background|track record|erfahrung|expérience|experi[eê]ncia|ervaring|esperienza|doświadcz|erfar/i;
const AT_LEAST =
  /(?:\bat ?least|\bmin(?:imum|\.)?(?: of)?|\bmust have|\brequires?|\b(?:profiles?|candidates?|someone) with|\byou(?: have|['’]ve(?: spent)?| bring)|mindestens|au moins|al menos|almeno|minimaal):? $/i;
const OF_WORK = /^['’]? (?:minimum )?(?:of|in|as|with|on|at|hands|\w+ing)\b/i;
/** A span of time that is not a career. */
const OTHER_BEFORE =
  /\b(?:(?:last|past|next|first|within|every|after|(?<!have )in|up to|than|under)(?<!more than|greater than)|(?:for|in|over) (?:the|over|more than|nearly|almost)|duration:?|term:?) $/i;
const OTHER_AFTER =
  /^['’]? ?(?:ago|old|of age|or older|in a row|running|history|vest|cliff|contract|fixed|term|program|warranty|(?:of )?(?:college|university|undergraduate|bachelor|degree|service|residen|stud(?:y|ies)|runway)|of (?:combined|collective) (?:\w+ )?exp)/i;
/** Someone other than the applicant has the years: "Korbwerk has 12 years", "our team brings", "With over 20 years". */
const BOAST =
  /\b(?:we(?: have|['’]ve| bring)|(?<!\b(?:candidates?|applicants?|who|typically|usually|ideally|and|that|person|hire|individual|engineer|scientist|she|he) )(?<=\w )(?:has|brings|boasts)|(?:founders?|founded by|led by|backed by|built on|drawing on|leveraging|our \w+ have)\b[^.]{0,50}|(?:company|firm|business|provider|leader|team|agency) with) (?:over |more than |nearly |almost |an? )?$/i;
/** "We turn 20 years of claims into models", but not "We want 5 years". */
const OWN_DOING = /^we (?!need|want|require|ask|expect|seek|prefer|value|welcome|consider)\w+ (?:over |more than )?$/i;
const GOES_ON_TO_BOAST = /^(?:with|for|after|having)\b[^,]*, (?:we|our|[A-Z]\w+(?: [A-Z]\w+)* (?:is|has|\w+s))\b/i;
const HEDGED_BEFORE = /\b(?:prefer(?:red|ably)|ideally|bonus|nice to have)\b[^,.;]{0,25}$/i;
/** In "5 years of experience with Go preferred", it may be only Go that is. */
const WISHED_AFTER = /^['’]?(?: of)?(?: \w+)?(?: experience)? \(?(?:is )?preferred\b/i;
const HEDGED_AFTER = /^[^,;(]*(?:\bis a plus|\bpreferred\.?$)|^[^.;]*\b(?:will|may) (?:also )?be considered/i;
const REQUIRED_AFTER = /^ (?:\(|is |are )?required\b/i;
const DEGREE = /\b(?:[Bb]achelor|[Mm]aster|[Dd]octora|[Dd]egree|Ph\.? ?[Dd]|PHD|[BM]\.?(?:Sc?|A|Tech|Eng)\b)/;
const NO_DEGREE = /\b(?:in lieu|without|no degree|high school|associate|equivalent(?! experience with))\b/i;
const OPENS_AN_ITEM = /^.{0,2}$|^\W*(?:at least|(?:a )?minimum(?: of)?) $/i;
const IN_ALL = /^[^,;.\d]{0,20}\b(?:overall|total)\b/i;

interface Ask extends Found<number> {
  /** The lower, the more surely it is what the job requires. */
  doubt: number;
  /** It goes with a degree, as in "a PhD and 2 years". */
  isByDegree: boolean;
  /** It opens an item of a list, all of which must be met. */
  isOwnItem: boolean;
}

/** The least that is asked for: 3 for "3-5 years". */
export function yearsOfExperience(field: string | undefined, title: string, sections: Section[]): Found<number> | null {
  const [, stated, unit = ""] = /^\D{0,20}(\d\d?)(?!\d)[\d.,+ –-]{0,8}(\w*)/.exec(field ?? "") ?? [];
  if (stated && /^(?:up to|less than|under|<)/i.test(field ?? "")) return { value: 0 };
  if (stated) {
    const value = /^mo/i.test(unit) ? Math.floor(Number(stated) / 12) : Number(stated);
    return value <= MOST_YEARS ? { value } : null;
  }
  // What is only wished for is not required, unless it is worded as a demand or the posting lists nothing else.
  const listsRequirements = sections.some(({ kind, lines }) => kind === "requirements" && lines.length > 0);
  const sentences = sentencesWith(YEARS, sections).filter(({ kind, text }) =>
    kind !== "wishes" || !listsRequirements || /\b(?:minimum|must|required|typical(?:ly)?)\b/i.test(text)
  );
  // A posting leads with its main demand, but each item of a list must be met too.
  const asks = [...sentences, { text: title, kind: "other" as const, above: "" }].flatMap(asksIn)
    .sort((a, b) => a.doubt - b.doubt);
  const [first] = asks;
  if (!first) return filledIn(sections);
  // A higher degree stands in for some of the years, so the lowest degree's are the whole demand.
  const isAlike = (ask: Ask) => ask.isByDegree || ask.isOwnItem && !first.isByDegree;
  return asks.filter((ask) => isAlike(ask) && ask.doubt === first.doubt)
    .reduce((most, ask) => ask.value > most.value ? ask : most, first);
}

function filledIn(sections: Section[]): Found<number> | null {
  for (const { text, above } of sentencesWith(BARE_FIGURE, sections)) {
    const { 1: figure, index } = BARE_FIGURE.exec(text) as RegExpExecArray;
    const [label, value] = [text.slice(0, index) || above, Number(figure)];
    if (LABEL.test(label) && value <= MOST_YEARS_ASKED) {
      return { value, words: quote(index ? text : `${label} ${text}`) };
    }
  }
  return null;
}

function asksIn({ text: written, kind, above }: Sentence): Ask[] {
  const text = written.replace(UNIT_LEFT_OUT, " years");
  return [...text.matchAll(SPAN)].flatMap(({ 0: span, 1: count = "", index }) => {
    const value = /\d/.test(count) ? parseInt(count) : NUMBER_WORDS.indexOf(count.toLowerCase());
    const [before, after] = [text.slice(Math.max(0, index - 80), index), text.slice(index + span.length)];
    const isOther = OTHER_BEFORE.test(before) || OTHER_AFTER.test(after) || /[a-z]-year$/i.test(span);
    const isBoast = BOAST.test(before) || OWN_DOING.test(before) || GOES_ON_TO_BOAST.test(text);
    const isWished = HEDGED_BEFORE.test(before) || WISHED_AFTER.test(after);
    if (value > MOST_YEARS_ASKED || isOther || isBoast || isWished) return [];

    const isAside = kind === "company" || kind === "benefits" || kind === "legal";
    const isLabelled = before.length < 15 && above.length < 40 && EXPERIENCE.test(above);
    const isExperience = isLabelled || (span.includes("+") && DEGREE.test(before.slice(-30))) ||
      EXPERIENCE.test(before.slice(-50) + span + after.slice(0, 90));
    const isItem = before.length < 3 && OF_WORK.test(after);
    const isListed = kind === "requirements" && (/\+/.test(span) || OF_WORK.test(after) || after.length < 3);
    const isOpenEnded = span.includes("+") && !isAside && (OF_WORK.test(after) || text.length < 70);
    const isDemanded = AT_LEAST.test(before) && !isAside;
    if (!(isExperience || isItem || isListed || isOpenEnded || isDemanded || REQUIRED_AFTER.test(after))) {
      return [];
    }
    if (
      isAside && !isItem &&
      !/\b(?:you|candidates?|looking for|seeking|required?|must|minimum|qualifications|typically)\b|:/i.test(text)
    ) {
      return [];
    }

    const isHedged = kind === "wishes" || HEDGED_AFTER.test(after);
    const isInAll = IN_ALL.test(after) || /\b(?:overall|total)\b[^,;.\d]{0,20}$/i.test(before);
    const beside = text.slice(Math.max(0, index - 120), index) + after.slice(0, 60);
    const isByDegree = DEGREE.test(beside) && !NO_DEGREE.test(before.slice(-30) + after.slice(0, 40));
    const isOwnItem = OPENS_AN_ITEM.test(before) && !isAside && !NO_DEGREE.test(text);
    return [{ value, words: quote(written, index), doubt: isHedged ? 2 : isInAll ? 0 : 1, isByDegree, isOwnItem }];
  });
}
