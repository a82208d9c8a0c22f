// Tells the pay from the other money in a posting: funding, budgets, stipends, bonuses.
import type { SalaryPeriod } from "#basics/terms.ts";
import { type Section, type Sentence, sentencesWith } from "../sections/sections.ts";
import { type Amounts, amountsIn, OTHER_MONEY, ownWords, type Period, periodIn, withDistantEnd } from "./amounts.ts";
import { currencyIn, localCurrency, type Locale, roughDollars } from "./currencies.ts";
import { type Found, quote } from "./evidence.ts";
import { NO_PAY, type Pay, payOf } from "./pay-of.ts";

const CUE =
  /[$€£¥₹]|\d(?:[,.' ]\d{3}\b| ?(?:k|lpa|lakhs?|lacs?|kr|zł)\b| ?\/ ?h|\d{4})|\b(?:USD|EUR|GBP|CHF|CAD|AUD|INR|PLN|SEK)/i;
const NAMES_PAY =
  /\b(?:salar(?:y|ies|io)|pay(?! us)|paying|comp(?:ensation)?|wages?|(?<!run.)rates?|remuneration|OTE|CTC|earnings|(?:base|hiring|annual|hourly|target) range|(?:range|package) for this|base(?= ?[:$€£])|\w*gehalt|vergütung|salaire|rémunération|salaris)\b/i;
const NAMED_AFTER = /^ ?(?:[\w/]+ ){0,2}(?:salary|base|OTE|CTC|DOE|gross|brutto?)\b/i;
const COMES_ON_TOP = /\b(?:plus|give|also|benefits|perks|includes?|including)\b|\+|\band (?:an? )?$/i;
const otherMoneyWithin = (words: number) =>
  new RegExp(`^ ?(?:(?!and|plus|with|base|salary|[ei][nx]clu)[\\w&/-]+ ){0,${words}}${OTHER_MONEY.source}`, "i");
const [FOR_SOMETHING_ELSE, IS_SOMETHING_ELSE] = [otherMoneyWithin(4), otherMoneyWithin(1)];
/** In "salary, excluding bonus and equity, is $150,000" the other money is an aside. */
const RETURNS_TO_PAY = /\b(?:is|are|be|between|ranges?|from)\b:? (?:\w+ ){0,2}$|: ?$/i;
/** A number with no currency is money only if no noun follows it: "120k - 130k, plus bonus", but not "100k users". */
const ENDS_A_SUM =
  /^(?:$| ?[^\w\s]| (?:per|an?|annual\w*|yearly|base|plus|and|depend\w*|based|doe|gross|for|in|with)\b)/i;
const OPENS_A_RANGE = /[:–|(-] ?$|^\W*$|\brange\b/i;
const TOTAL = /\btotal (?:\w+ ){0,2}comp|\bOTE\b|on.target/i;

/** In dollars, roughly: what a sum that nothing names must lie between to be taken for pay. */
const USUAL: Record<SalaryPeriod, [number, number]> = {
  year: [20_000, 1_000_000],
  month: [1500, 50_000],
  hour: [10, 400],
};
const MOST_BARE_HOURLY = 100;
const FEW_WORDS = 8;
/** A text that is all figures must not hold up an import. */
const [MOST_SENTENCES, MOST_SUMS] = [60, 12];

interface Offer extends Found<Pay> {
  isRange: boolean;
  isTotal: boolean;
}

/** Base pay is preferred to a total, and the job's own currency to another. Ranges for several regions are spanned. */
export function payInProse(sections: Section[], locale: Locale): Found<Pay> {
  const sentences = sentencesWith(CUE, sections).slice(0, MOST_SENTENCES);
  let offers: Offer[] = [];
  let label = "";
  for (const [n, sentence] of sentences.entries()) {
    // The rows of a table of regions share the label above the first.
    const isNextRow = sentences[n - 1]?.text === sentence.above;
    if (!isNextRow) label = sentence.above.slice(-300);
    offers.push(...offersIn(sentence, label, locale));
  }
  const preferences: ((offer: Offer) => boolean)[] = [
    ({ value }) => value.salaryPeriod !== null,
    ({ isTotal }) => !isTotal,
    ({ isRange }) => isRange,
    ({ value }) => value.salaryCurrency === localCurrency(locale),
  ];
  for (const isPreferred of preferences) if (offers.some(isPreferred)) offers = offers.filter(isPreferred);

  const [first] = offers;
  if (!first) return { value: NO_PAY };
  const alike = offers.filter(({ value }) =>
    value.salaryCurrency === first.value.salaryCurrency && value.salaryPeriod === first.value.salaryPeriod
  );
  const amounts = [...new Set(alike.flatMap(({ value }) => [value.salaryMin, value.salaryMax]))].filter((amount) =>
    amount !== null
  );
  if (alike.length === 1 || amounts.length < 2) return first;
  return {
    value: { ...first.value, salaryMin: Math.min(...amounts), salaryMax: Math.max(...amounts) },
    words: quote([...new Set(alike.map(({ words }) => words))].join(" · ")),
  };
}

function offersIn(sentence: Sentence, label: string, locale: Locale): Offer[] {
  // "(USD) 90,000", "$55hr" and "$100,000K" are written for people, who read past them.
  const line = sentence.text.replace(/\(([A-Z]{3})\)|(?<=\d)(?=hr\b)/g, " $1").replace(/(?<=\d\d,000)k\b/gi, "")
    .replace(/\bmin\w*[ :.-]+(\S+) (?:to|-) max\w*[ :.-]+/i, "$1 to ");
  return amountsIn(line).slice(0, MOST_SUMS).flatMap((sum) =>
    offerOf(withDistantEnd(sum), sentence, label, locale) ?? []
  );
}

function offerOf(sum: Amounts, { text, kind }: Sentence, label: string, locale: Locale): Offer | null {
  const { isRange, hasCurrency } = sum;
  const [before, after] = [sum.before.slice(-300), ownWords(sum.after)];
  if (isOtherMoney(before, after, isRange)) return null;

  const isTerse = before.split(" ").length <= FEW_WORDS;
  const isNamedHere = NAMES_PAY.test(before) || NAMED_AFTER.test(after);
  const isLabelled = isTerse &&
    (isRange ? NAMES_PAY.test(label) || kind === "pay" : label.length < 60 && NAMES_PAY.test(label));
  const isNamed = isNamedHere || isLabelled;
  const mayLackCurrency = isNamedHere || (isRange && (isLabelled || before === ""));
  if (!hasCurrency && !(mayLackCurrency && ENDS_A_SUM.test(sum.after))) return null;

  const lead = isTerse ? `${label} ${before}` : before;
  const currency = currencyIn(sum.text + after, locale) ?? localCurrency(locale);
  // A "monthly" from a neighbouring phrase does not make $150,000 a month's pay.
  const isLarge = (roughDollars(sum.min ?? sum.max ?? 0, currency) ?? 0) > USUAL.month[1];
  const nearby = periodOfLead(`${lead} ${after}`);
  const period = periodIn(sum.text + after.split(/[,(]/)[0]) ?? (nearby && isLarge ? "year" : nearby) ??
    (isNamed ? barePeriod(sum, lead, currency) : null);
  const near = before.slice(-80) + after;
  const offer = {
    words: quote(text, sum.before.length),
    isRange,
    isTotal: TOTAL.test(near) && !/\bbase\b/i.test(near),
  };
  if (period === "other") {
    const isRate = hasCurrency && (isNamedHere || (before.length < 3 && isRange));
    return isRate ? { ...offer, value: { ...NO_PAY, payNote: quote(sum.text + after) } } : null;
  }
  // An employer's own "estimated range" is not a job site's estimate.
  const value = payOf(
    sum,
    currency,
    period,
    `${before.slice(-60)} ${sum.after.slice(0, 40)}`.replace(/\best(?:imated?)?\b/gi, ""),
  );
  if (!value?.salaryPeriod) return null;
  if (isNamedHere && hasCurrency && (isRange || isTerse)) return isUsual(value, 5) ? { ...offer, value } : null;

  const standsAlone = before.length < 3 && after.length < 25 && kind !== "benefits" && kind !== "company";
  const looksLikePay = isRange
    ? period !== null || (hasCurrency && (OPENS_A_RANGE.test(before) || NAMES_PAY.test(sum.after)))
    : standsAlone || (period === "hour" && isTerse);
  return (isNamed || looksLikePay) && isUsual(value, isNamedHere ? 2 : 1) ? { ...offer, value } : null;
}

/** The more plainly a sum is called pay, the further it may stray from what is usual. */
function isUsual({ salaryMin, salaryMax, salaryCurrency, salaryPeriod }: Pay, leeway: number): boolean {
  const [least, most] = USUAL[salaryPeriod ?? "year"];
  return [salaryMin, salaryMax].flatMap((amount) => amount ? roughDollars(amount, salaryCurrency ?? "") ?? [] : [])
    .every((dollars) => dollars >= least / leeway && dollars <= most * leeway);
}

function isOtherMoney(before: string, after: string, isRange: boolean): boolean {
  const sinceNamed = (before.split(NAMES_PAY).at(-1) ?? "").replace(/\([^()]*\)/g, "");
  const isAside = isRange && NAMES_PAY.test(before) && RETURNS_TO_PAY.test(sinceNamed) &&
    /\b(?:exclu\w+|inclu\w+|before|not)\b/i.test(sinceNamed);
  return (OTHER_MONEY.test(sinceNamed) && !isAside) ||
    (isRange && NAMES_PAY.test(before) ? IS_SOMETHING_ELSE : FOR_SOMETHING_ELSE).test(after) ||
    (COMES_ON_TOP.test(sinceNamed) && !isRange);
}

/** Away from a sum only these words are its period. "Day" and "year" there are mostly about something else. */
function periodOfLead(lead: string): Period | null {
  const named = lead.match(
    /\b(?:hourly|monthly|annual(?:i[sz]ed)?|yearly|(?:daily|day|weekly)(?= rate| pay)|per (?:hour|month|year|annum))\b(?! bonus| leave)/gi,
  );
  return periodIn(named?.at(-1) ?? "");
}

/** "Pay range: $50—$60" can only be hourly. "$120-$180" may be thousands, unless it is called a rate. */
function barePeriod({ min, max, hasCurrency }: Amounts, lead: string, currency: string): Period | null {
  const most = roughDollars(max ?? min ?? 0, currency) ?? Infinity;
  return hasCurrency && most >= 12 && most <= (/\brate\b/i.test(lead) ? 300 : MOST_BARE_HOURLY) ? "hour" : null;
}
