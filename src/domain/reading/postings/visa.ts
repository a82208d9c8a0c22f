import type { VisaSponsorship } from "#basics/terms.ts";
import { clausesIn, isNegated } from "../sections/clauses.ts";
import { type Section, sentencesWith } from "../sections/sections.ts";
import { type Found, quote } from "./evidence.ts";
import { yesOrNo } from "./terms.ts";

type Answer = Exclude<VisaSponsorship, "unknown">;

const CUE = /sponsor|visa|visum|\bh-?1|immigration|work permit|authori[sz]|right to work|citizen|\busc\b|blue card/i;
const PERMIT =
  /\bvis(?:as?|um)\b|\bh-?1-?b?s?\b|immigration|work(?:ing)? (?:permit|authori)|employment authori|blue card|green card|skilled worker/i;
/** Events, benefits, research and clearances have sponsors too. */
const OTHER_SPONSOR =
  /\w+[ -]sponsored(?! (?:work )?visa)|\bsponsored (?!(?:work )?visa|for)\w+|\b(?:our|the|executive|project|program|business|government) sponsors?\b|sponsorships? (?:deals?|sales|revenue|packages?|or upgrades)|(?:conference|event|clearance|education|tuition|certification|gym) sponsorships?|sponsor\w* (?:\w+ ){0,4}(?:clearances?|conferences?|events?|certifications?)/gi;
const CARD_COMPANY = /(?<=[a-z,] )Visa(?=,| and (?![Rr]eloc)| or |['’]s)/g;
const OFFER =
  /\b(?:available|offer(?:s|ed|ing)?|provid\w+|support(?:s|ed)?|assist\w*|help|handle|cover(?:s|ed)?|possible|considered|eligible|welcome|accept(?:ed)?|fine|ok(?:ay)?|open (?:to|for)|yes|unterstütz\w+)\b|\b(?:we|do|does|will|can|to|also) (?:\w+ly )?(?:sponsor|transfer)\b|\bsponsors\b/i;
/** It takes more than a visa's name to offer one: "holders of a visa are welcome" does not. */
const PROCURING =
  /sponsor|\b(?:visa|h-?1-?b|immigration|work permit|blue card)s?\b.{0,25}\b(?:transfer|support|assist|help|covered|provided)|\b(?:transfer|support|assist|help|handle|cover|provid|unterstütz).{0,50}\b(?:vis(?:a|um)|h-?1-?b|immigration|work permit|blue card)|\bassist.{0,40}work authori/i;
/** "We cannot sponsor for every role" limits an offer and refuses no one. Nor does legal text decide anything. */
const RESERVATION =
  /\bguarantee|\b(?:every|all) (?:role|position|candidate|case)|\balways\b|regardless|regard to|discriminat|e-verify|\bI-9\b|immigration (?:services|law|cases)|\b(?:proof|copy|evidence) of/i;
const HELD_ALREADY =
  /\b(?:permanent|unrestricted|indefinite) (?:\S+ )?(?:work authori|right to work|authori[sz]ation to work)|authori[sz]ed to work\b.{0,50}\b(?:in the future|permanent|without restriction)|\bvisa[ -]independent|\bindependent visa/i;
const OF_THE_US = "(?:u\\.? ?s\\.?a?|united states)";
const CITIZENS_ONLY = new RegExp(
  [
    "\\b(?:citizens?|usc|gc|green card(?: holders?)?|permanent residents?) only\\b|\\bonly (?:\\S+ ){0,2}(?:citizens|usc)\\b",
    `\\bmust be (?:an? )?${OF_THE_US} citizen|\\b(?:requires?|must (?:have|hold)|meets?) ${OF_THE_US} citizenship`,
    `\\bcitizenship (?:is )?required(?!:|.*: ?$)|^${OF_THE_US} citizen(?:ship)?(?: (?:with|and) .* required|(?:,| or) (?:permanent res|green card).*)?\\.?$`,
    `\\bnot ${OF_THE_US} citizens?\\b.{0,100}\\bnot be considered`,
    "^visa(?: status)? ?[:-] ?(?:us |u\\.s\\. )?(?:usc|gc|citizen)|\\b(?:usc ?(?:[/,&]|or|and) ?gc|gc ?(?:[/,&]|or|and) ?usc)\\b",
  ].join("|"),
  "i",
);
/** A question, a list that has a visa in it, or what only may be so. */
const NO_LIMIT = /\?|\bh-?[14]|\b(?:ead|opt)\b|eligible to obtain|\bmay\b(?! only)|: ?no\b/i;

/** Sentences that disagree say nothing, unless one of them speaks of this very job. */
export function visaSponsorship(field: string | undefined, title: string, sections: Section[]): Found<Answer> | null {
  const stated = field ? answerIn(`Visa sponsorship: ${field.slice(0, 100)}`) : null;
  if (stated) return { value: stated };

  const sentences = [{ text: title, kind: "other", above: "" }, ...sentencesWith(CUE, sections)];
  const said = [
    ...labelledAnswers(sections),
    ...sentences.flatMap(({ text, kind }) =>
      clausesIn(text).flatMap((clause) => {
        const value = answerIn(clause, kind === "benefits");
        return value ? [{ value, words: quote(text, text.indexOf(clause)) }] : [];
      })
    ),
  ];
  const specific = said.filter(({ words }) => /\bthis (?:\w+ )?(?:role|position|job|opening)/i.test(words));
  const deciding = [said, specific].find((answers) => new Set(answers.map(({ value }) => value)).size === 1);
  if (said.length > 0) return deciding?.[0] ?? null;

  const limit = sentences.find(({ text }) =>
    (HELD_ALREADY.test(text) || CITIZENS_ONLY.test(text)) && !NO_LIMIT.test(text)
  );
  return limit ? { value: "no", words: quote(limit.text, limit.text.search(CUE)) } : null;
}

/** Workday and its like print a form: a question, and its answer after it or on the next line. */
function labelledAnswers(sections: Section[]): Required<Found<Answer>>[] {
  return sentencesWith(/^(?:yes|no)\.?$/i, sections).flatMap(({ text, above }) => {
    const words = `${above.replace(/(?:[:?]|\? .*)$/, "")}: ${text}`;
    const value = above.length < 120 && /sponsor/i.test(above) ? answerIn(words) : null;
    return value ? [{ value, words }] : [];
  });
}

function answerIn(source: string, isAmongBenefits = false): Answer | null {
  const clause = source.replace(OTHER_SPONSOR, "").replace(CARD_COMPANY, "");
  const isPermit = PERMIT.test(clause);
  if (!isPermit && !/sponsor/i.test(clause)) return null;
  const flag = /sponsor/i.test(clause) ? yesOrNo(/[:?–-] ?(\S+?)\.?$/.exec(clause)?.[1]) : null;
  if (flag !== null) return flag ? "yes" : "no";
  if (/[?:]$/.test(clause) || RESERVATION.test(clause)) return null;

  const isProcured = PROCURING.test(clause);
  if (isNegated(clause)) {
    // A refusal of relocation may stand in the same breath: "visa sponsorship available (no relocation)".
    const rest = clause.replace(/\([^()]*\)|\b(?:no|without) (?:relocation|c2c|agencies)(?: \w+)?(?:,|$)/gi, "");
    if (rest !== clause && !isNegated(rest) && PROCURING.test(rest)) return answerIn(rest, isAmongBenefits);
    return isProcured ||
        /\b(?:no|except|accept|consider|work with|requir\w+|need)\b.{0,25}\b(?:h-?1|visa)/i.test(clause)
      ? "no"
      : null;
  }
  if (
    !isProcured ||
    /\b(?:may|might) be (?:limited|required)|\bif you (?:will )?(?:require|need)[^,]*(?:$|, please)/i.test(clause)
  ) return null;
  const isBare =
    /^\W*(?:\S+ ){0,3}(?:visa|h-?1-?b|immigration) (?:(?:and|&|\+) \w+ )?(?:sponsor|support|assist|transfer)\w*\W*(?:(?:and|&|\+) \w+(?: \w+)?)?$/i
      .test(clause);
  const isAboutVisas = isPermit ||
    /sponsorship (?:is |will be |can be )?(?:available|offered|provided|possible)|(?:offers?|provides?|open (?:to|for)|eligible for) sponsorship|\b(?:will|can|to|do) sponsor\W*(?:$|it\b|one\b|you\b|the right|for|qualified|international|candidates)/i
      .test(clause);
  const isDuty = /^(?:manage|support|handle|coordinate|assist|provide|own|experience|knowledge)\b/i.test(clause) &&
    !isAmongBenefits;
  return isAboutVisas && !isDuty && (OFFER.test(clause) || isBare || isAmongBenefits) ? "yes" : null;
}
