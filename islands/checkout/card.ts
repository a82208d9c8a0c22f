// What the live card fields and the demo's stand-in have in common.

export const CARD_FIELDS = {
  cardholderName: { label: "Cardholder name", fault: "Enter the name on the card", isWide: true },
  number: { label: "Card number", fault: "Enter a valid card number", isWide: true },
  expirationDate: { label: "Expiry (MM/YY)", fault: "Enter a valid expiry date", isWide: false },
  cvv: { label: "Security code", fault: "Enter the security code", isWide: false },
} as const;
export type CardField = keyof typeof CARD_FIELDS;
export const CARD_FIELD_NAMES = Object.keys(CARD_FIELDS) as CardField[];

/** Turns the card that was typed into a nonce. Null means that some field is wrong, and has been marked. */
export type Tokenize = () => Promise<string | null>;

export interface PaymentMethodsProps {
  onReady(tokenize: Tokenize): void;
  /** PayPal has its own button, and hands over a nonce when the buyer has approved. */
  onNonce(nonce: string): void;
}
