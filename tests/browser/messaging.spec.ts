import { expect, expectAccessible, test, toast, wake } from "#tests/support/browser.ts";
import { PASSWORD } from "#tests/support/client.ts";
import { aConversation, GREETING, replies } from "#tests/support/messaging.ts";
import { aProfile } from "#tests/support/talent.ts";

const badge = (page) => page.locator('[data-badge="unreadMessages"] [data-count]');
const thread = (page) => page.getByRole("log");
const dialog = (page) => page.getByRole("dialog");

async function reply(page, text) {
  await page.getByRole("button", { name: "Reply", exact: true }).click();
  await dialog(page).getByLabel("Message").fill(text);
  await dialog(page).getByRole("button", { name: "Send Reply" }).click();
  await expect(toast(page)).toContainText("Your reply has been sent successfully.");
}

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("two browsers hold a conversation, live, from blinded to revealed", async ({ server, pageFor }) => {
  const [ilse, rolf] = await Promise.all([
    server.aCandidate({ name: "Ilse Vantongeren" }),
    server.anEmployer({ name: "Rolf Aune" }),
  ]);
  const profile = await aProfile(ilse, { isBlinded: true });
  const [hers, his] = [await pageFor(ilse), await pageFor(rolf)];
  await hers.goto("/messages");
  await expect(hers.getByText("No conversations yet")).toBeVisible();

  await his.goto(`/talent/${profile.id}`);
  await wake(his, "Contact");
  await his.getByRole("button", { name: "Send Message" }).click();
  await dialog(his).getByLabel("Subject").fill(GREETING.subject);
  await dialog(his).getByRole("button", { name: "Send Message" }).click();
  await expect(toast(his)).toContainText("Please provide both a subject and message.");
  await dialog(his).getByLabel("Message").fill(GREETING.message);
  await dialog(his).getByRole("button", { name: "Send Message" }).click();

  await expect(badge(hers)).toHaveText("1");
  await hers.getByRole("link", { name: /Rolf Aune/ }).click();
  await expect(thread(hers)).toContainText(GREETING.message);
  await expect(badge(hers)).toBeHidden();
  await reply(hers, "Yes. Regards, Ilse Vantongeren");
  await expect(thread(hers)).toContainText("They see:");
  await expectAccessible(hers);

  await expect(badge(his)).toHaveText("1");
  await his.goto("/messages");
  await his.getByRole("link", { name: /Anonymous AI Professional/ }).click();
  await expect(thread(his)).toContainText("Yes. Regards,");
  expect(await his.content()).not.toContain("Vantongeren");
  await wake(his, "Inbox");
  await reply(his, "May I know your name?");
  await expect(thread(hers)).toContainText("May I know your name?");

  await hers.getByRole("button", { name: "Reveal my identity" }).click();
  await dialog(hers).getByRole("button", { name: "Reveal" }).click();
  await expect(his.getByRole("heading", { name: "Ilse Vantongeren" })).toBeVisible();
  await his.goBack();
  await expect(his.getByText("Select a conversation")).toBeVisible();

  await aConversation(rolf, await server.aCandidate());
  const newest = his.getByRole("list", { name: "Conversations" }).getByRole("link").first();
  await expect(newest).not.toContainText("Ilse");
  await his.setViewportSize({ width: 360, height: 740 });
  await newest.click();
  await his.getByRole("link", { name: "All conversations" }).click();
  await expect(newest).toBeFocused();
});

test("the counts wait for a hidden tab, outlast a restart, and are polled where the stream cannot pass", async ({ server, pageFor }) => {
  const [ilse, rolf] = await Promise.all([server.aCandidate(), server.anEmployer()]);
  const first = await aConversation(rolf, ilse);
  const page = await pageFor(ilse);
  await page.clock.install();
  const streamed = page.waitForResponse("/api/events");
  await page.goto("/pricing");
  const closed = (await streamed).request();
  await Promise.all([page.waitForEvent("requestfailed", (request) => request === closed), setHidden(page, true)]);
  await replies(rolf, first, "Two");
  await setHidden(page, false);
  await expect(badge(page)).toHaveText("2");

  await server.restart();
  await replies(rolf, first, "Three");
  await expect(badge(page)).toHaveText("3");

  await page.route("/api/events", (route) => route.abort());
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => request.failure().errorText.includes("FAILED")),
    page.reload(),
  ]);
  await replies(rolf, first, "Four");
  await page.clock.fastForward(5000);
  await expect(badge(page)).toHaveText("4");
});

test("without JavaScript, one can reply, delete a message, and delete the account", async ({ server, pageFor }) => {
  const [ilse, rolf] = await Promise.all([server.aCandidate(), server.anEmployer({ name: "Rolf Aune" })]);
  await aConversation(rolf, ilse);
  const page = await pageFor(ilse, { javaScriptEnabled: false });
  await page.goto("/messages");
  await page.getByRole("link", { name: /Rolf Aune/ }).click();
  await reply(page, "No, thank you.");
  await page.getByRole("button", { name: "Delete message" }).first().click();
  await dialog(page).getByRole("button", { name: "Delete" }).click();
  await expect(thread(page).getByRole("article")).toHaveText([/No, thank you/]);

  await page.goto("/dashboard?tab=settings");
  await page.getByRole("button", { name: "Delete Account" }).click();
  await dialog(page).getByLabel("Your password").fill(PASSWORD);
  await dialog(page).getByRole("button", { name: "Delete my account" }).click();
  await expect(toast(page)).toContainText("Account deleted");
  expect((await rolf.get("/api/conversations")).json).toEqual([]);
});
