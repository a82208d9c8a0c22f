import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { step } from "./toolchain.js";

/** The headless shell is the same engine without the window around it, and takes half the processor time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** @returns {string | undefined} A Chromium that is already on this machine. */
export function systemChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env.CHROMIUM_PATH ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs Debian's Chromium where that is possible without asking, and Playwright's own elsewhere. */
export function ensureBrowser() {
  if (systemChromium()) return;
  if (process.getuid?.() === 0 && spawnSync("apt-get", ["update", "-qq"]).status === 0) {
    console.error("Installing Chromium...");
    for (const name of ["chromium-headless-shell", "chromium"]) {
      spawnSync("apt-get", ["install", "-y", "-qq", name, "fonts-liberation"], { stdio: ["ignore", "ignore", 2] });
      if (systemChromium()) return;
    }
  }
  step(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
}
