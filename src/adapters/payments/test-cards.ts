// The test values of Braintree's sandbox, as the demo's stand-in takes them. Safe to import in the browser.

export const TEST_NONCES = {
  valid: "fake-valid-nonce",
  visa: "fake-valid-visa-nonce",
  mastercard: "fake-valid-mastercard-nonce",
  amex: "fake-valid-amex-nonce",
  discover: "fake-valid-discover-nonce",
  paypal: "fake-paypal-one-time-nonce",
  declinedVisa: "fake-processor-declined-visa-nonce",
  declinedMastercard: "fake-processor-declined-mastercard-nonce",
  declinedAmex: "fake-processor-declined-amex-nonce",
  fraud: "fake-gateway-rejected-fraud-nonce",
  consumed: "fake-consumed-nonce",
} as const;

/** Two numbers to show beside the demo's card form. */
export const SAMPLE_CARDS = { pays: "4111 1111 1111 1111", declined: "4000 1111 1111 1115" };

const NONCE_OF_CARD = new Map<string, string>([
  ["4111111111111111", TEST_NONCES.visa],
  ["4005519200000004", TEST_NONCES.valid],
  ["4009348888881881", TEST_NONCES.valid],
  ["4012000033330026", TEST_NONCES.valid],
  ["4012000077777777", TEST_NONCES.valid],
  ["4012888888881881", TEST_NONCES.valid],
  ["4217651111111119", TEST_NONCES.valid],
  ["4500600000000061", TEST_NONCES.valid],
  ["5555555555554444", TEST_NONCES.mastercard],
  ["2223000048400011", TEST_NONCES.valid],
  ["378282246310005", TEST_NONCES.amex],
  ["371449635398431", TEST_NONCES.valid],
  ["6011000991300009", TEST_NONCES.discover],
  ["3530111333300000", TEST_NONCES.valid],
  ["4000111111111115", TEST_NONCES.declinedVisa],
  ["5105105105105100", TEST_NONCES.declinedMastercard],
  ["378734493671000", TEST_NONCES.declinedAmex],
  ["4000111111111511", TEST_NONCES.fraud],
]);

/** Null for any other number, so that a real card typed into the demo never leaves the browser. */
export function nonceOfTestCard(number: string): string | null {
  return NONCE_OF_CARD.get(number.replace(/[\s-]/g, "")) ?? null;
}
