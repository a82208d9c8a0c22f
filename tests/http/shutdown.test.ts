import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { jobInput } from "#tests/support/jobs.ts";
import { anEventStream } from "#tests/support/messaging.ts";
import { startServer } from "#tests/support/server.ts";
import { anSmtpServer } from "#tests/support/smtp.ts";

test("SIGTERM answers the request in flight, closes streams, and leaves a task that hangs behind", async () => {
  const mailIsStuck = Promise.withResolvers();
  await using smtp = await anSmtpServer({ onConnect: () => mailIsStuck.resolve() });
  const server = await startServer({ env: smtp.settings });
  onTestFinished(server.close);
  const employer = await server.anEmployer();
  const events = await anEventStream(employer);
  await Promise.all([events.until(), mailIsStuck.promise]);

  const body = JSON.stringify(jobInput());
  const socket = connect(Number(server.settings.PORT), "127.0.0.1").setEncoding("utf8");
  const head = [`cookie: ${employer.cookieHeader}`, `content-length: ${body.length}`, "expect: 100-continue"];
  socket.write(`POST /api/jobs HTTP/1.1\r\nhost: localhost\r\n${head.join("\r\n")}\r\n\r\n`);
  expect(await once(socket, "data")).toEqual([expect.stringContaining("100 Continue")]);

  const exitCode = server.stop();
  await events.ended();
  socket.write(body);
  expect(await once(socket, "data")).toEqual([expect.stringContaining("201 Created")]);
  // A server that is still there after 4.5 s exits with 1.
  expect(await exitCode).toBe(0);
  expect(server.output.join()).toContain("stopping with tasks unfinished");
});
