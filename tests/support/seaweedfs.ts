import process from "node:process";
import { vi } from "vitest";
import { programPath, PROGRAMS } from "../../scripts/programs.js";
import { S3_KEYS, startSeaweedFs } from "../../scripts/seaweedfs.js";

/** Null until `npm test` has installed it. */
export const weed = programPath(PROGRAMS.seaweedfs);

/** The S3 server that `npm test` started, or a new one, with the settings that make a board use it. */
export async function aSeaweedFs() {
  const running = process.env.TEST_S3_ENDPOINT;
  const { endpoint, stop } = running ? { endpoint: running, stop() {} } : await startSeaweedFs(weed);
  try {
    await vi.waitFor(async () => await (await fetch(`${endpoint}/healthz`)).text(), { timeout: 50_000, interval: 100 });
  } catch (error) {
    stop();
    throw new Error("SeaweedFS did not start.", { cause: error });
  }
  return { settings: s3Settings(endpoint), stop };
}

/** Always an endpoint and keys: without them the SDK goes looking for Amazon and for the machine's role. */
export const s3Settings = (endpoint) => ({
  S3_BUCKET: "board",
  S3_ENDPOINT: endpoint,
  AWS_ACCESS_KEY_ID: S3_KEYS.accessKey,
  AWS_SECRET_ACCESS_KEY: S3_KEYS.secretKey,
});
