// Braintree's browser SDK. It is large, so this file is imported only when its form is on the page.
import client from "braintree-web/client";
import hostedFields from "braintree-web/hosted-fields";
import paypalCheckout from "braintree-web/paypal-checkout";
import type { Client } from "braintree-web";
import { CARD_FIELD_NAMES, type CardField, type Tokenize } from "./card.ts";

export const connect = (authorization: string): Promise<Client> => client.create({ authorization });

interface CardOptions {
  containerOf(name: CardField): HTMLElement;
  /** Called with the fields to mark as wrong, and again as they are put right. */
  onFaults(change: (wrong: CardField[]) => CardField[]): void;
  onEnter(): void;
}

/** The card is typed into Braintree's own frames, so its number never touches this page or the board's server. */
export async function mountCard(client: Client, { containerOf, onFaults, onEnter }: CardOptions): Promise<Tokenize> {
  const { color, fontSize } = getComputedStyle(containerOf("number"));
  const card = await hostedFields.create({
    client,
    styles: { input: { color, "font-size": fontSize, "font-family": "system-ui, sans-serif" } },
    fields: Object.fromEntries(CARD_FIELD_NAMES.map((name) => [name, { container: containerOf(name) }])),
  });
  card.on("inputSubmitRequest", onEnter);
  card.on("validityChange", ({ fields }) => onFaults((wrong) => wrong.filter((name) => !fields[name].isValid)));

  return async () => {
    const { fields } = card.getState();
    const wrong = CARD_FIELD_NAMES.filter((name) => !fields[name].isValid);
    onFaults(() => wrong);
    if (!wrong[0]) return (await card.tokenize()).nonce;
    card.focus(wrong[0]);
    return null;
  };
}

/** The little that is used of the script that PayPal puts on the page. */
interface PayPalScript {
  FUNDING: { PAYPAL: string };
  Buttons(options: object): { render(container: HTMLElement): Promise<void> };
}

interface PayPalOptions {
  container: HTMLElement;
  cspNonce: string;
  onNonce(nonce: string): void;
  onError(): void;
}

/** Does nothing for a merchant account that does not take PayPal. */
export async function mountPayPal(client: Client, { container, cspNonce, onNonce, onError }: PayPalOptions) {
  if (!client.getConfiguration().gatewayConfiguration.paypalEnabled) return;
  const checkout = await paypalCheckout.create({ client });
  await checkout.loadPayPalSDK({ vault: true, dataAttributes: { "csp-nonce": cspNonce } });
  const { Buttons, FUNDING } = globalThis.paypal as unknown as PayPalScript;
  await Buttons({
    fundingSource: FUNDING.PAYPAL,
    style: { height: 44 },
    createBillingAgreement: () => checkout.createPayment({ flow: "vault" as paypal.FlowType }),
    onApprove: async (approval: { payerId: string }) => onNonce((await checkout.tokenizePayment(approval)).nonce),
    onError,
  }).render(container);
}
