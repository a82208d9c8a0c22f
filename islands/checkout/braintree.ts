// Braintree's browser SDK. It is large, so this file is imported only when its form is on the page.
import client from "braintree-web/client";
import hostedFields from "braintree-web/hosted-fields";
import type { Client } from "braintree-web";
import { CARD_FIELD_NAMES, type CardField, type Tokenize } from "./card.ts";

export const connect = (authorization: string): Promise<Client> => client.create({ authorization });

export const takesPayPal = (client: Client): boolean => client.getConfiguration().gatewayConfiguration.paypalEnabled;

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
