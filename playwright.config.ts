import { defineConfig } from "@playwright/test";
import { systemChromium } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    reducedMotion: "reduce",
    launchOptions: { executablePath: systemChromium(), args: ["--disable-quic", "--disable-gpu"] },
  },
});
