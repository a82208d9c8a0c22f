import { LIMITS } from "#basics/input.ts";
import type { Section } from "../sections/sections.ts";
import { type Amounts, amountsIn, OTHER_MONEY, ownWords, periodIn, withDistantEnd } from "./amounts.ts";
import { currencyIn, localCurrency, type Locale } from "./currencies.ts";
import { type Draft, excerpt, RowError } from "./draft.ts";
import type { Found } from "./evidence.ts";
import { payInProse } from "./pay-in-prose.ts";
import { NO_PAY, type Pay, payOf } from "./pay-of.ts";

/** A sign, an East Asian unit or a short word in capitals beside a number: an unfamiliar currency, or a crypto token. */
const UNKNOWN_UNIT =
  /[\p{Sc}\p{sc=Han}\p{sc=Hangul}]|\b(?!(?:OTE|DOE|CTC|PER|PCM|YEAR|MONTH|HOUR|BASE|PLUS|GROSS|NET|FROM|MIN|MAX)\b)[A-Z]{3,5}\b/u;

/** "3,00,000": Indian sites write rupees so, and name no currency. */
const IN_LAKHS = /(?<![\d,])\d\d?,\d\d,\d{3}\b/;

/** A last part such as "up to $180k", or a range. It is the pay unless the title speaks of other money. */
const SUM_IN_TITLE = /(?:up to (?!.*\dk? ?[-–] ?[$€£]?\d))?[$€£]\d[^()|]{0,30}(?=\)?$)/i;

/** The pay that the source's fields state, or failing that its prose, or its title. */
export function readPay(draft: Draft, sections: Section[], locale: Locale): Found<Pay> {
  const pay = statedPay(draft, locale);
  const isSaid = ({ salaryPeriod, payNote }: Pay) => salaryPeriod || payNote;
  let found: Found<Pay> = isSaid(pay) ? { value: pay } : payInProse(sections, locale);
  const title = draft.title ?? "";
  const inTitle = !isSaid(found.value) && !OTHER_MONEY.test(title) && SUM_IN_TITLE.exec(title)?.[0];
  if (inTitle) found = payInProse([{ kind: "other", heading: "", lines: [inTitle] }], locale);
  return draft.payNote ? { ...found, value: { ...found.value, payNote: excerpt(draft.payNote, LIMITS.line) } } : found;
}

function statedPay(draft: Draft, locale: Locale): Pay {
  const salary = draft.salary?.slice(0, 500) ?? "";
  const context = draft.payContext?.slice(0, 2000) ?? "";
  const words = [draft.salaryMin, draft.salaryMax, salary].filter(Boolean).join(" ; ").slice(0, 1000);
  if (!words) return NO_PAY;
  const column = draft.salaryCurrency ?? "";
  const period = periodIn(draft.salaryPeriod ?? "");
  const factor = /\bk\b|thousands|000s/i.test(context) ? 1000 : 1;
  const unnamed = IN_LAKHS.test(words) && (locale.countries[0] ?? "IN") === "IN" ? "INR" : localCurrency(locale);

  function payFrom({ min, max }: Pick<Amounts, "min" | "max">, text: string, rest: string): Pay | null {
    // A bare "$" in a cell yields to the currency that a column or its header names.
    const currency = currencyIn(`${text} ${column} ${context.slice(0, 100)}`, locale);
    const scaled = (amount: number | null) => amount && amount < 10_000 ? amount * factor : amount;
    return payOf(
      { min: scaled(min), max: scaled(max) },
      (currencyIn(text, locale) ? null : currencyIn(column, locale)) ?? currency ?? (column ? null : unnamed),
      periodIn(text) ?? period ?? periodIn(rest) ?? periodIn(context),
      `${words} ${context}`,
    );
  }

  const [low, high] = [draft.salaryMin, draft.salaryMax].map((cell) => amountsIn(cell?.slice(0, 100) ?? "")[0]);
  const bounds = { min: low?.min ?? low?.max ?? null, max: high?.max ?? high?.min ?? (low?.isRange ? low.max : null) };
  if (bounds.min && bounds.max && bounds.min > bounds.max) {
    throw new RowError(`The minimum salary (${draft.salaryMin}) is above the maximum (${draft.salaryMax}).`);
  }
  const fromColumns = payFrom(bounds, `${draft.salaryMin ?? ""} ${draft.salaryMax ?? ""}`.slice(0, 200), salary);
  const sum = mainSum(salary);
  const sumText = sum ? `${sum.before} ${sum.text}${ownWords(sum.after)}` : "";
  const fromText = () => sum && payFrom(sum, sumText, "");
  // Columns with no period of their own may have been worked out from the text, in another unit.
  const isTextWhole = sum?.isRange && sum.hasCurrency && !period && periodIn(sumText);
  const pay = isTextWhole ? fromText() ?? fromColumns : fromColumns ?? fromText();
  if (pay) return pay;

  // What cannot be held as amounts is kept in the source's words.
  if (!/[1-9]/.test(words)) return NO_PAY;
  const figures = salary || [draft.salaryMin, draft.salaryMax].filter(Boolean).join("–");
  const unit = draft.salaryPeriod?.toLowerCase().replace(/^per-(\w+)-\w+$|^(?:1 )?(day|week)$/, "per $1$2");
  return { ...NO_PAY, payNote: excerpt([figures, column, unit].join(" "), LIMITS.line) };
}

/** The sum that is the pay, unless the text puts other money first and so needs a person to read it. */
function mainSum(text: string): Amounts | undefined {
  const sums = amountsIn(text);
  const sum = sums.find(({ hasCurrency }) => hasCurrency) ?? sums[0];
  if (!sum || OTHER_MONEY.test(sum.before)) return undefined;
  const neighbours = `${sum.before.trim().split(" ").at(-1)} ${sum.after.trim().split(" ")[0]}`;
  return !sum.hasCurrency && UNKNOWN_UNIT.test(neighbours) ? undefined : withDistantEnd(sum);
}
