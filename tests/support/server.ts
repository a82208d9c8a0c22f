import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { root } from "../../scripts/toolchain.js";
import { Client, PASSWORD } from "./client.ts";
import { freePort } from "./loopback.ts";

const ADMIN_EMAIL = "admin@example.com";

/** The production build in a process of its own, started as an operator starts it, on a folder of its own. */
export async function startServer(
  { command = "serve", env = {}, launcher = ["node", join(root, "bin/latent.js")] } = {},
) {
  const dataDir = await mkdtemp(join(tmpdir(), "latent-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    PORT: String(port),
    BASE_URL: url, // Vitest sets one of its own.
    DATA_DIR: dataDir,
    RATE_LIMITS: "off",
    ADMIN_EMAIL,
    ADMIN_PASSWORD: PASSWORD,
    ...env,
  };
  const output = [];
  let child;

  async function start([program, ...args] = launcher) {
    // Run from the data folder, so that a developer's own `.env` is not read.
    child = spawn(program, [...args, command], {
      cwd: dataDir,
      env: { ...process.env, ...settings },
    });
    await new Promise((resolve, reject) => {
      child.once("exit", () => reject(new Error(`The server stopped:\n${output.join("\n")}`)));
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on(
          "line",
          (line) => output.push(line) && line.includes(" is running at ") && resolve(),
        );
      }
    });
  }

  async function stop() {
    // Under Deno, `child.kill` would report the signal in place of the exit code.
    const isRunning = child.exitCode === null && child.signalCode === null;
    if (isRunning) await Promise.all([once(child, "exit"), process.kill(child.pid, "SIGTERM")]);
    return child.exitCode;
  }

  await start();
  return {
    url,
    dataDir,
    settings,
    output,
    aVisitor: () => new Client(url),
    aCandidate: (details?) => new Client(url).signsUp("user", details),
    anEmployer: (details?) => new Client(url).signsUp("employer", details),
    theAdmin: () => new Client(url).logsIn(ADMIN_EMAIL),
    /** Sends SIGTERM, and resolves to the exit code. */
    stop,
    restart: (otherLauncher?, meanwhile?) => stop().then(meanwhile).then(() => start(otherLauncher)),

    /** The text of each `.eml` file to an address, oldest first. Delivery is a task, so poll it. */
    async mailTo(address) {
      const outbox = join(dataDir, "outbox");
      const names = (await readdir(outbox).catch(() => [])).filter((name) => name.endsWith(".eml")).sort();
      const mails = await Promise.all(names.map((name) => readFile(join(outbox, name), "utf8")));
      return mails.filter((mail) => mail.includes(`To: ${address}`)).map((mail) =>
        mail.replaceAll("=\r\n", "").replaceAll("=3D", "=")
      );
    },

    async close() {
      await stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
