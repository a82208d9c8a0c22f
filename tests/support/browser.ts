import { AxeBuilder } from "@axe-core/playwright";
import { expect, test as base } from "@playwright/test";
import { startServer } from "./server.ts";

export { expect };

/**
 * Each test gets a server of its own: `test.use({ serverOptions: { command: "demo", env } })` says which. It fails if
 * any of its pages logs an error. `pageFor(person)` opens another browser, signed in as a `Client`.
 */
export const test = base.extend({
  serverOptions: [{}, { option: true }],

  async server({ serverOptions }, provide) {
    const server = await startServer(serverOptions);
    await provide(server);
    await server.close();
    expect(server.output.filter((line) => line.includes('"request failed"'))).toEqual([]);
  },

  baseURL: ({ server }, provide) => provide(server.url),

  async context({ context }, provide) {
    const errors = collectErrors(context);
    await provide(context);
    expect(errors).toEqual([]);
  },

  async pageFor({ browser, server }, provide) {
    const opened = [];
    await provide(async (person, options) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      opened.push({ context, errors: collectErrors(context) });
      await context.addCookies([...person.cookies].map(([name, value]) => ({ name, value, url: server.url })));
      return context.newPage();
    });
    for (const { context } of opened) {
      // Chromium may never finish closing a page that is in the middle of loading.
      for (const page of context.pages()) await page.waitForLoadState();
      await context.close();
    }
    expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

function collectErrors(context) {
  const errors = [];
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (message) => {
    // Chromium logs every refusal and dropped connection, also those that a test provokes and the page handles.
    const isProvoked = /^Failed to load resource: (the server responded with a status of 4|net::ERR_)/.test(
      message.text(),
    );
    const isAsset = message.location().url.includes("/assets/");
    if (message.type() === "error" && (!isProvoked || isAsset)) errors.push(message.text());
  });
  return errors;
}

export async function expectAccessible(page) {
  // The same rules, without a second page to gather frames' results in, or a selector for each element that passed.
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode()
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" | ")}`)).toEqual([]);
}

/** Touches an island and waits until it has hydrated. */
export async function wake(page, name) {
  const island = page.locator(`[data-island="${name}"]`).first();
  await expect(async () => {
    await island.dispatchEvent("pointerover");
    await expect(island).toHaveAttribute("data-awake", "", { timeout: 1000 });
  }).toPass();
}

export const toast = (page) => page.locator("[data-toast]");
