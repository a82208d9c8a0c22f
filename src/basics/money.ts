import type { SalaryPeriod } from "./terms.ts";

export interface Salary {
  salaryMin: number | null;
  salaryMax: number | null;
  salaryCurrency: string;
  salaryPeriod?: SalaryPeriod;
}

/** ISO 4217's currencies with no minor unit. `Intl` is never asked: its answer differs between runtimes. */
const WITHOUT_CENTS = new Set(
  "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" "),
);

/** Prices are stored in hundredths, so a currency with thousandths has two decimals here too. */
export function decimalsOf(currency: string): 0 | 2 {
  return WITHOUT_CENTS.has(currency.toUpperCase()) ? 0 : 2;
}

/** The nearest amount that can be paid, in hundredths: a whole cent, or a whole yen. */
export function payable(cents: number, currency: string): number {
  const step = 10 ** (2 - decimalsOf(currency));
  return Math.round(cents / step) * step;
}

function inFull(currency: string): Intl.NumberFormatOptions {
  const decimals = decimalsOf(currency);
  return { currency, minimumFractionDigits: decimals, maximumFractionDigits: decimals };
}

const AMOUNTS_KEPT = 2000;

const formats = new Map<string, Intl.NumberFormat>();
const amounts = new Map<string, string>();

/** A format takes far longer to make than to use. */
function format(amount: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const known = formats.get(key) ?? new Intl.NumberFormat("en-US", { style: "currency", ...options });
  formats.set(key, known);
  return known.format(amount);
}

/** "$99.00". */
export function formatPrice(cents: number, currency: string): string {
  return format(cents / 100, inFull(currency.toUpperCase()));
}

/** "$150K" where that loses nothing, otherwise "$150,250" or "$62.50". */
export function formatAmount(amount: number, currency: string): string {
  // Even a format that has been made is slow, and a few round amounts account for most pay.
  const key = currency + amount;
  if (amounts.size > AMOUNTS_KEPT) amounts.clear();
  const text = amounts.get(key) ?? shortestAmount(amount, currency);
  amounts.set(key, text);
  return text;
}

function shortestAmount(amount: number, currency: string): string {
  if (amount >= 10_000 && amount % (amount < 1e6 ? 500 : 10_000) === 0) {
    return format(amount, { currency, notation: "compact", minimumFractionDigits: 0, maximumFractionDigits: 2 });
  }
  return format(amount, { ...inFull(currency), trailingZeroDisplay: "stripIfInteger" });
}

/** "$150K – $190K / year", "From $60 / hour", or null when no pay is given. */
export function formatSalary({ salaryMin, salaryMax, salaryCurrency, salaryPeriod = "year" }: Salary): string | null {
  // The cents of a yearly figure are left over from multiplying an hourly one.
  const shown = (amount: number) => formatAmount(salaryPeriod === "year" ? Math.round(amount) : amount, salaryCurrency);
  const [min, max] = [salaryMin, salaryMax].map((amount) => amount ? shown(amount) : null);
  const range = min && max ? (min === max ? min : `${min} – ${max}`) : min ? `From ${min}` : max && `Up to ${max}`;
  return range ? `${range} / ${salaryPeriod}` : null;
}

/** "$77K – $103K / year" for $77,313.30 to $102,950: pay at a glance. The job's details have the exact amounts. */
export function formatRoundedSalary({ salaryMin, salaryMax, salaryCurrency, salaryPeriod }: Salary): string | null {
  return formatSalary({ salaryMin: rounded(salaryMin), salaryMax: rounded(salaryMax), salaryCurrency, salaryPeriod });
}

function rounded(amount: number | null): number | null {
  if (!amount) return null;
  const step = amount >= 1e6 ? 10_000 : amount >= 10_000 ? 1000 : amount >= 1000 ? 10 : amount >= 10 ? 1 : 0.01;
  // $62.5K and $17.50 are round already.
  return amount % (step / 2) === 0 && amount < 1e6 ? amount : Math.round(amount / step) * step;
}

/** "$147K": for statistics, where more digits would claim too much. */
export function formatRoughly(amount: number, currency: string): string {
  return format(amount, { currency, notation: "compact", maximumSignificantDigits: 3 });
}
