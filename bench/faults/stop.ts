import { connect } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { aFolder } from "#tests/support/folders.ts";
import { jobInput } from "#tests/support/jobs.ts";
import { anEventStream } from "#tests/support/messaging.ts";
import { anSmtpServer } from "#tests/support/smtp.ts";
import { anInstance, doctor } from "./instance.ts";
import type { Report } from "./report.ts";

export async function stoppedUnderLoad({ figure, check }: Report) {
  await using folder = await aFolder();
  await using silent = await anSmtpServer({ onConnect() {} });
  await using server = await anInstance(folder.path, { env: silent.settings });
  const employer = await server.anEmployer();
  const streams = await Promise.all(Array.from({ length: 100 }, () => anEventStream(employer)));

  let acknowledged = 0;
  const posters = Promise.allSettled(Array.from({ length: 8 }, async () => {
    while ((await employer.post("/api/jobs", jobInput())).status === 201) acknowledged++;
  }));
  const stalled = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
  stalled.write("POST /api/auth/login HTTP/1.1\r\nhost: localhost\r\ncontent-length: 100\r\n\r\n{");
  await pause(2000);

  const signalledAt = Date.now();
  check("with a mail hanging and a sender stalled, the exit code", await server.signal("SIGTERM"), 0);
  const tookMs = Date.now() - signalledAt;
  figure("after, in ms", tookMs);
  check("within 5 s", tookMs < 5000, true);
  const endings = await Promise.allSettled(streams.map((stream) => stream.ended()));
  check(
    "of 100 event streams, those closed cleanly",
    endings.filter(({ status }) => status === "fulfilled").length,
    100,
  );

  await posters;
  await server.start();
  const stored = Number((await employer.get("/api/my-jobs")).headers.get("x-total-count"));
  figure("jobs acknowledged", acknowledged);
  check("jobs stored without an answer, or the reverse", Math.abs(stored - acknowledged), 0);
  check("exit code of latent doctor", await doctor(folder.path), 0);
}
