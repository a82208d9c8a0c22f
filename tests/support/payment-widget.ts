// Stubs for what Braintree's browser SDK loads from Braintree and PayPal, served by Playwright's routing.
import { CARD_FIELD_NAMES } from "#islands/checkout/card.ts";

const API = "https://api.sandbox.braintreegateway.com/merchants/merchant/client_api";

const CONFIGURATION = {
  environment: "sandbox",
  clientApiUrl: API,
  assetsUrl: "https://assets.braintreegateway.com",
  analytics: { url: "https://client-analytics.sandbox.braintreegateway.com/merchant" },
  creditCards: { supportedCardTypes: ["Visa"] },
  paypalEnabled: true,
  paypal: { clientId: "client", environment: "offline", assetsUrl: "https://checkout.paypal.com" },
};

/** One hosted field. It speaks the SDK's message protocol, and the number's frame hands out the nonces. */
function hostedField() {
  const field = name.replace("braintree-hosted-field-", "");
  const eventName = (event) => `${location.hash.slice(1)}:hosted-fields:${event}`;
  const send = (message) => parent.postMessage(`/*framebus*/${JSON.stringify({ origin: "*", ...message })}`, "*");
  const input = document.querySelector("input");
  input.ariaLabel = field;
  input.oninput = async () => {
    const fields = await globalThis.noteField(field, input.value !== "");
    send({
      event: eventName("INPUT_EVENT"),
      eventData: { type: "validityChange", merchantPayload: { emittedBy: field, fields, cards: [] } },
    });
  };
  onmessage = ({ data }) => {
    const { event, reply } = JSON.parse(data.replace("/*framebus*/", ""));
    if (field !== "number" || event !== eventName("TOKENIZATION_REQUEST")) return;
    send({ event: reply, eventData: [null, { nonce: "fake-valid-nonce" }] });
  };
  send({ event: eventName("FRAME_READY"), eventData: { field }, reply: "unheard" });
}

/** Like the real script, it adds a style under the nonce that it was given. */
function payPalScript() {
  const style = Object.assign(document.createElement("style"), { nonce: document.currentScript.dataset.cspNonce });
  document.head.append(Object.assign(style, { textContent: ".paypal { width: 100% }" }));
  const Buttons = ({ createBillingAgreement, onApprove }) => ({
    render(container) {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: "PayPal" });
      button.onclick = async () => onApprove({ billingToken: await createBillingAgreement() });
      return Promise.resolve(container.append(button));
    },
  });
  globalThis.paypal = { FUNDING: { PAYPAL: "paypal" }, Buttons };
}

const TOKEN = { environment: "sandbox", authorizationFingerprint: "print", configUrl: `${API}/v1/configuration` };

const STUBS = [
  [/\/api\/client-token/, { json: { clientToken: btoa(JSON.stringify(TOKEN)) } }],
  [/\/v1\/configuration/, { json: CONFIGURATION }],
  [/hosted-fields-frame/, { contentType: "text/html", body: `<input><script>(${hostedField})()</script>` }],
  [/\/sdk\/js/, { contentType: "text/javascript", body: `(${payPalScript})()` }],
  [/setup_billing_agreement/, { json: { agreementSetup: { tokenId: "BA-1" } } }],
  [/paypal_accounts/, { json: { paypalAccounts: [{ nonce: "fake-paypal-one-time-nonce", details: {} }] } }],
  [/./, { json: {} }],
];

/**
 * Only the board's pages and assets are let through. Other hosts are answered from here, and so is the board's API,
 * whose payment calls would lead to Braintree. `pay` gets each payment's body and gives the answer.
 */
export async function stubPaymentWidget(page, pay) {
  // Each frame reports the state of all the fields.
  const state = (isValid) => ({ isValid, isPotentiallyValid: true });
  const fields = Object.fromEntries(CARD_FIELD_NAMES.map((name) => [name, state(false)]));
  await page.exposeFunction("noteField", (name, isValid) => Object.assign(fields, { [name]: state(isValid) }));

  await page.context().route("**/*", (route, request) => {
    const { hostname, pathname } = new URL(request.url());
    if (hostname === "127.0.0.1" && request.method() === "GET" && !pathname.startsWith("/api/")) {
      return route.continue();
    }
    if (pathname === "/api/payments") return route.fulfill(pay(request.postDataJSON()));
    if (pathname === "/api/events") return route.fulfill({ status: 204 });
    const [, stub] = STUBS.find(([pattern]) => pattern.test(request.url()));
    return route.fulfill({ ...stub, headers: { "access-control-allow-origin": "*" } });
  });
}
