import { spawnSync } from "node:child_process";
import { connect } from "node:net";
import { aFolder } from "#tests/support/folders.ts";
import { anInstance } from "./instance.ts";
import type { Report } from "./report.ts";

const REQUESTS = 200;
const AT_ONCE = 10;
const CHUNK = `10000\r\n${" ".repeat(0x10000)}\r\n`;
/** Far beyond the limit. A sender who gets this far has not been stopped. */
const MAX_CHUNKS = 1600;

/** Sends a body of no declared length until it is answered or cut off. Resolves to the status, or else to 0. */
function sendEndlessly(url: string) {
  return new Promise<number>((resolve) => {
    const socket = connect(Number(new URL(url).port), "127.0.0.1");
    let sent = 0;
    const sendMore = (): unknown =>
      ++sent > MAX_CHUNKS ? socket.end() : socket.write(CHUNK, (error) => error || setTimeout(sendMore));
    socket.on("error", () => {}).on("close", () => resolve(0)).once("data", (answer) => {
      resolve(Number(String(answer).split(" ")[1]));
      socket.destroy();
    });
    socket.write("POST /api/auth/register HTTP/1.1\r\nhost: localhost\r\ntransfer-encoding: chunked\r\n\r\n", sendMore);
  });
}

export async function endlessBodies({ figure, check }: Report) {
  await using folder = await aFolder();
  await using server = await anInstance(folder.path);
  const megabytes = () => Math.round(Number(spawnSync("ps", ["-o", "rss=", "-p", `${server.pid()}`]).stdout) / 1024);
  const atRest = megabytes();
  const statuses = [];
  let peak = atRest;
  while (statuses.length < REQUESTS) {
    statuses.push(...await Promise.all(Array.from({ length: AT_ONCE }, () => sendEndlessly(server.url))));
    peak = Math.max(peak, megabytes());
  }
  check(
    `of ${REQUESTS} bodies that never end, those refused with 413`,
    statuses.filter((status) => status === 413).length,
    REQUESTS,
  );
  figure("slowest refusal, in ms", Math.max(...server.log.map(({ ms = 0 }) => ms)));
  figure("the server's memory before and at its highest, in MB", `${atRest}, ${peak}`);
}
