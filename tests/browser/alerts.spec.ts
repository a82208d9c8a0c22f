import { expect, expectAccessible, test, toast, wake } from "#tests/support/browser.ts";
import { Client } from "#tests/support/client.ts";

test("the alert and the feed follow the search as it is typed", async ({ server, pageFor }) => {
  const page = await pageFor(await new Client(server.url).signsUp("user"));
  await page.goto("/jobs");
  await wake(page, "JobSearch");
  await page.getByPlaceholder("Job title, company, or keywords").fill("c++");
  await expect(page.getByRole("link", { name: "RSS" })).toHaveAttribute("href", "/jobs.rss?search=c%2B%2B");

  await page.getByRole("link", { name: "Create alert" }).click();
  await page.getByLabel("Weekly").check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Create alert" }).click();
  await expect(toast(page)).toContainText("Check your inbox");

  await page.goto("/dashboard?tab=alerts");
  await expect(page.getByRole("listitem").filter({ hasText: "“c++”" })).toContainText("Not confirmed");
  await page.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("No job alerts yet")).toBeVisible();
});
