// Load comes from wrk, because a generator in JavaScript cannot keep up with the floor.
import { execFile, spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { zstdDecompressSync } from "node:zlib";
import { WORK_DIR } from "./board.ts";
import type { Person } from "./fill.ts";
import type { Server } from "./server.ts";

const CONNECTIONS = 16;
const SCRIPT = fileURLToPath(new URL("replay.lua", import.meta.url));
const BROWSER = {
  "accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8",
  "accept-encoding": "gzip, deflate, br, zstd",
  "user-agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
};

export interface Ask {
  path: string;
  as?: Person;
  /** Makes it a POST. */
  json?: object;
  /** Text that a right answer holds. */
  expects: string;
}

export interface Figures {
  rate: number;
  p50: number;
  p99: number;
  /** The server's, for each request. */
  cpuMicroseconds: number;
  megabytes: number;
  /** The part of a core that wrk used. Near 1, it would be the limit. */
  generatorLoad: number;
}

export const hasWrk = (): boolean => !spawnSync("wrk", ["--version"]).error;

/** Sends `asks` round and round or, with `once`, until they run out. Any error status fails the run. */
export async function load(server: Server, asks: Ask[], seconds: number, { once = false } = {}): Promise<Figures> {
  const file = join(WORK_DIR, "requests");
  await writeFile(file, asks.map((ask) => onTheWire(server, ask)).join("\0"));
  const options = ["-t1", `-c${CONNECTIONS}`, `-d${seconds}s`, "--timeout", "30s", "-s", SCRIPT];
  const cpuBefore = server.cpuSeconds();
  const { stdout } = await promisify(execFile)("wrk", [...options, server.url, "--", file, once ? "once" : "round"]);
  const run = JSON.parse(stdout.slice(stdout.lastIndexOf("{")));
  if (run.failures > 0) throw new Error(`${run.failures} of ${run.requests} requests like ${asks[0]?.path} failed`);
  return {
    rate: run.requests / run.seconds,
    p50: run.p50,
    p99: run.p99,
    cpuMicroseconds: (server.cpuSeconds() - cpuBefore) / run.requests * 1e6,
    megabytes: server.megabytes(),
    generatorLoad: run.cpuSeconds / run.seconds,
  };
}

/** Sends one request, and resolves to its answer if that is right. */
export async function send(server: Server, ask: Ask): Promise<string> {
  const { method, headers, body } = partsOf(ask);
  const response = await fetch(server.url + ask.path, { method, headers, body, redirect: "manual" });
  const isZstd = response.headers.get("content-encoding") === "zstd";
  const text = isZstd ? zstdDecompressSync(await response.bytes()).toString() : await response.text();
  if (response.ok && text.includes(ask.expects)) return text;
  throw new Error(`${method} ${ask.path} answered ${response.status} without "${ask.expects}": ${text.slice(0, 300)}`);
}

function partsOf({ as, json }: Ask) {
  const headers = { ...BROWSER, ...as && { cookie: as.cookie }, ...json && { "content-type": "application/json" } };
  return { method: json ? "POST" : "GET", headers, body: json && JSON.stringify(json) };
}

function onTheWire({ url }: Server, ask: Ask): string {
  const { method, headers, body = "" } = partsOf(ask);
  const length = body && { "content-length": new TextEncoder().encode(body).length };
  const lines = Object.entries({ host: new URL(url).host, ...headers, ...length }).map((header) => header.join(": "));
  return [`${method} ${ask.path} HTTP/1.1`, ...lines, "", body].join("\r\n");
}
