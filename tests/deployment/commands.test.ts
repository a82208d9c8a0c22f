import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { aFolder } from "#tests/support/folders.ts";
import { root } from "../../scripts/toolchain.js";

test("the command line says in a sentence what the operator got wrong, and acts on none of it", async () => {
  await using folder = await aFolder();
  const latent = (line, env = {}) =>
    promisify(execFile)("node", [join(root, "bin/latent.js"), ...line.split(" ")], {
      cwd: folder.path,
      env: { ...process.env, BASE_URL: "", ...env },
    }).then(({ stdout }) => stdout, ({ code, stderr }) => `${code}: ${stderr.trim()}`);
  await writeFile(folder.at("jobs.csv"), "title,company,description\nML Engineer,Tessel,Train models\n");
  await writeFile(folder.at(".env"), "\ufeffDATA_DIR=board\r\n");

  expect(await latent("import jobs.csv", { npm_config_dry_run: "true" })).toContain("nothing was changed");
  expect(
    await Promise.all([
      latent("restore latent.tar.gz --dry-run"),
      latent("import jobs.csv more.csv"),
      latent("--dry-run import jobs.csv"),
      latent("backup board/latent.kv"),
      latent("serve", { DATA_DIR: "jobs.csv" }),
      latent("doctor"),
    ]),
  ).toEqual([
    `1: "--dry-run" is not understood. See: latent restore --help`,
    `1: "more.csv" is not understood. See: latent import --help`,
    `1: "--dry-run" is not a command. See: latent --help`,
    "1: board/latent.kv cannot be the archive. Name a file to write, such as latent.tar.gz.",
    expect.stringMatching(/^1: DATA_DIR cannot be used: .*$/),
    expect.stringContaining("board is new. If yours is not, check DATA_DIR."),
  ]);
});
