import { expect, expectAccessible, test } from "#tests/support/browser.ts";

test.use({ serverOptions: { command: "demo" } });

test("the demo opens full of jobs, and Testing Mode shows each role its own side", async ({ page }) => {
  async function logInAs(account) {
    await page.context().clearCookies();
    await page.goto("/login");
    await page.getByRole("region", { name: "Testing Mode" }).getByRole("button", { name: account }).click();
    await expect(page.getByRole("button", { name: "Account menu" })).toBeVisible();
  }

  await page.goto("/jobs?search=interpretability");
  await expect(page.getByRole("link", { name: "Research Scientist, Interpretability" }).first()).toBeVisible();

  await logInAs("Employer");
  await page.goto("/dashboard");
  for (const status of ["Published", "Draft", "Payment Required", "Closed", "Expired"]) {
    await expect(page.getByText(status, { exact: true }).first()).toBeVisible();
  }
  await expectAccessible(page);

  await logInAs("Talent");
  await page.goto("/dashboard?tab=saved-jobs");
  await expect(page.getByRole("link", { name: "LLM Evaluation Engineer" }).first()).toBeVisible();

  await logInAs("Admin");
  expect(await (await page.request.get("/api/auth/me")).json()).toMatchObject({ role: "admin" });
});
