const COMMON = ["USD", "EUR", "GBP", "CAD", "AUD", "CHF", "INR", "JPY", "SGD"];

/** Every currency, with the board's own and the common ones first. */
export function currencyChoices(boardCurrency: string): string[] {
  return [...new Set([boardCurrency, ...COMMON, ...Intl.supportedValuesOf("currency")])];
}
