export interface Order {
  /** The id of a record that was stored before the call, so that the charge can be found again. */
  orderId: string;
  amountCents: number;
  /** The single-use token for a card or a PayPal account, from the browser. */
  nonce: string;
}

export interface Charge {
  transactionId: string;
  amountCents: number;
  /** `pending` is still with the bank: ask again later. `refunded` includes voided. */
  status: "paid" | "pending" | "declined" | "refunded";
  /** For a receipt: "Visa ending in 1111", "PayPal". */
  method: string;
}

/** A `reason` is a sentence for the payer. A `cause` is for the log. */
export type ChargeResult =
  | { outcome: "paid"; charge: Charge }
  /** Not charged. The payer can put it right, with a new nonce. */
  | { outcome: "declined"; reason: string }
  /** Not charged, through no fault of the payer. */
  | { outcome: "failed"; reason: string; cause: Error }
  /** Perhaps charged. Do not charge this order again until `findCharges` has settled the question. */
  | { outcome: "unknown"; cause: Error };

/** A charge whose answer was lost may still be under way. Only after this long does finding none mean there is none. */
export const CHARGE_APPEARS_WITHIN_MS = 3 * 60_000;

/** `charge` never throws. The other calls throw a `ServiceError` when the gateway fails or does not answer. */
export interface Gateway {
  readonly kind: "braintree" | "demo";
  /** Lets a browser turn card details into a nonce. */
  clientToken(): Promise<string>;
  /** An immediate repeat of an order that was paid answers `paid`, with the first charge. */
  charge(order: Order): Promise<ChargeResult>;
  /** The charges made for an order. There can be several, declined ones among them. */
  findCharges(orderId: string): Promise<Charge[]>;
  /** Gives the whole amount back, by voiding the charge if it has not settled yet. Safe to repeat. */
  refund(transactionId: string): Promise<"voided" | "refunded">;
  /** Checks the keys without moving money. */
  ping(): Promise<void>;
}
