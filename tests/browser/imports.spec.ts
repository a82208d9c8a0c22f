import { Buffer } from "node:buffer";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import { expect, expectAccessible, test, wake } from "#tests/support/browser.ts";
import { aRow, csvOf } from "#tests/support/imports.ts";
import { root } from "../../scripts/toolchain.js";

test("an admin drops a file, corrects a column, imports it and undoes that", async ({ server, pageFor }) => {
  const admin = await server.theAdmin();
  const page = await pageFor(admin);
  const { title, ...rest } = aRow();
  const buffer = Buffer.from(csvOf([{ Thing: title, ...rest }, rest]));
  await page.goto("/admin?tab=import");
  await wake(page, "FileDrop");
  await page.getByLabel("File of jobs").setInputFiles({ name: "jobs.csv", mimeType: "text/csv", buffer });

  await page.getByLabel("Thing").selectOption("Title");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import jobs" }).click();
  await page.getByRole("link", { name: "Download refused rows" }).waitFor();
  await expect.poll(async () => (await admin.get("/api/jobs")).json).toMatchObject([{ title }]);

  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await page.getByRole("button", { name: "Undo import" }).click();
  await page.getByText("Undone").waitFor();
  await expect.poll(async () => (await admin.get("/api/jobs")).json).toEqual([]);
});

test("the command imports into a running board, and prints only its result", async ({ server }) => {
  await writeFile(join(server.dataDir, "jobs.csv"), csvOf([aRow({ company: "" }), aRow({ title: "" })]));
  const args = [join(root, "bin/latent.js"), "import", "jobs.csv", "--company", "Tessel", "--json"];
  const place = { cwd: server.dataDir, env: { ...process.env, ...server.settings } };
  const { stdout } = await promisify(execFile)("node", args, place);
  const errors = [{ row: 3, message: "The title is missing." }];
  expect(JSON.parse(stdout)).toEqual({ created: 1, updated: 0, unchanged: 0, skipped: 0, errors });
  await expect.poll(async () => (await server.aVisitor().get("/api/jobs?search=tessel")).json).toHaveLength(1);
});
