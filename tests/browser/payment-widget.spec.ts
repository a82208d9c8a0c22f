// Braintree's real browser SDK under the checkout page's real security policy, with stubs for all that it loads.
import { BRAINTREE_SETTINGS } from "#tests/support/braintree.ts";
import { expect, test } from "#tests/support/browser.ts";
import { aPostedJob } from "#tests/support/jobs.ts";
import { stubPaymentWidget } from "#tests/support/payment-widget.ts";
import config from "../../playwright.config.ts";

const { launchOptions } = config.use;
test.use({
  serverOptions: { env: BRAINTREE_SETTINGS },
  // Should a request miss the stubs, it finds no host.
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  },
});

test("the hosted card fields and PayPal hand their nonces to the board", async ({ server, pageFor }) => {
  const employer = await server.anEmployer();
  const job = await aPostedJob(employer);
  const page = await pageFor(employer);
  const sent = [];
  await stubPaymentWidget(page, (body) => ({ status: 400, json: { message: `Declined try ${sent.push(body)}` } }));
  const field = (name) => page.frameLocator(`[name=braintree-hosted-field-${name}]`).getByLabel(name);

  await page.route("**/api/client-token", (route) => route.abort(), { times: 1 });
  await page.goto(`/checkout/${job.id}`);
  await expect(page.getByText("Could not initialize payment form. Please try again.")).toBeVisible();
  await page.getByRole("button", { name: "Loading..." }).click();
  await expect(page.getByText("Payment form is still loading.")).toBeVisible();

  await page.reload();
  const pay = page.getByRole("button", { name: "Pay $99.00" });
  await pay.click();
  await expect(page.getByText("Enter the name on the card")).toBeVisible();
  const card = { cardholderName: "Ines Varga", number: "4111111111111111", expirationDate: "12/30", cvv: "123" };
  for (const [name, value] of Object.entries(card)) await field(name).fill(value);
  await expect(page.getByText("Enter the security code")).toBeHidden();
  await pay.click();
  await expect(page.getByText("Declined try 1")).toBeVisible();

  await page.getByLabel("Tax ID").fill("NO999");
  expect(await page.evaluate(() => "paypal" in globalThis)).toBe(false);
  await page.getByRole("button", { name: "Use PayPal" }).click();
  await page.getByRole("button", { name: "PayPal", exact: true }).click();
  await expect(page.getByText("Declined try 2")).toBeVisible();
  expect(sent).toMatchObject([
    { jobId: job.id, nonce: "fake-valid-nonce" },
    { nonce: "fake-paypal-one-time-nonce", billing: { taxId: "NO999" } },
  ]);
  expect(JSON.stringify(sent)).not.toContain("4111111111111111");
});
