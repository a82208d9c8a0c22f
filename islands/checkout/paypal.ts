// PayPal's part of the SDK, which loads PayPal's own script. It is imported only once the payer has chosen PayPal.
import type { Client } from "braintree-web";
import paypalCheckout from "braintree-web/paypal-checkout";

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

export async function mountPayPal(client: Client, { container, cspNonce, onNonce, onError }: PayPalOptions) {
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
