import { expect, expectAccessible, test, toast } from "#tests/support/browser.ts";

test.use({ serverOptions: { env: { ADMIN_EMAIL: "", ADMIN_PASSWORD: "" } } });

test("an operator creates the first admin, forgets the password, and resets it by mail", async ({ page, server }) => {
  const linkIn = (texts, path) => texts.join("\n").match(new RegExp(`${path}\\?token=[\\w-]+`))?.[0];
  await expect.poll(() => linkIn(server.output, "/setup")).toBeTruthy();
  await page.goto(linkIn(server.output, "/setup"));
  await page.getByLabel("Email").fill("noor@example.com");
  await page.getByLabel("Password").fill("short");
  await page.getByRole("button", { name: "Create admin" }).click();

  await expect(page.getByLabel("Password")).toBeFocused();
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/Password must be at least 6 characters long/);
  await expectAccessible(page);
  await page.keyboard.type("soon forgotten\n");
  await expect(toast(page)).toContainText("Your board is ready");
  await expect(page.getByRole("heading", { name: "Set-up Checklist" })).toBeVisible();

  await page.getByRole("button", { name: "Account menu" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByRole("link", { name: "Log in" }).click();
  await page.getByRole("link", { name: "Forgot password?" }).click();
  await page.getByLabel("Email").fill("noor@example.com");
  await page.getByRole("button", { name: "Send Reset Link" }).click();
  await expect(page.getByRole("heading", { name: "Email Sent!" })).toBeVisible();

  const resetLink = async () => linkIn(await server.mailTo("noor@example.com"), "/reset-password");
  await expect.poll(resetLink).toBeTruthy();
  await page.goto(await resetLink());
  await page.getByLabel("New password", { exact: true }).fill("remembered");
  await page.getByLabel("Confirm new password").fill("remembered");
  await page.getByRole("button", { name: "Reset Password" }).click();
  await page.getByRole("link", { name: "Go to Login" }).click();
  await page.getByLabel("Email").fill("noor@example.com");
  await page.getByLabel("Password").fill("remembered");
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(toast(page)).toContainText("Welcome back, noor!");
});
