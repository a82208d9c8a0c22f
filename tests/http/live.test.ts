import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { anApplication } from "#tests/support/applications.ts";
import { aBoard } from "#tests/support/board.ts";
import { Client, PASSWORD } from "#tests/support/client.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";
import { aConversation, anEventStream } from "#tests/support/messaging.ts";

test("the stream sends the counts at once, and again when they change", async () => {
  await using board = await aBoard();
  const ilse = await board.aCandidate();
  await using stream = await anEventStream(ilse);
  expect(stream.response.headers.get("content-type")).toBe("text/event-stream");
  expect(await stream.until()).toEqual({ unreadMessages: 0, notifications: 0 });

  const { id } = await aConversation(await board.anEmployer(), ilse);
  expect(await stream.until(({ unreadMessages }) => unreadMessages > 0)).toEqual({
    unreadMessages: 1,
    notifications: 0,
  });
  await ilse.patch(`/api/messages/${id}/read`);
  expect(await stream.until(({ unreadMessages }) => unreadMessages === 0)).not.toBeNull();
});

test("both bells ring on the stream", async () => {
  await using board = await aBoard();
  const [ilse, rolf] = [await board.aCandidate(), await board.anEmployer()];
  await using hers = await anEventStream(ilse);
  await using his = await anEventStream(rolf);
  const { id } = await anApplication(ilse, await aPublishedJob(rolf));
  expect(await his.until(({ notifications }) => notifications === 1)).not.toBeNull();
  await rolf.patch(`/api/applications/${id}`, { status: "reviewing" });
  expect(await hers.until(({ notifications }) => notifications === 1)).not.toBeNull();
});

test.each(Object.entries({
  "logout": (person) => person.post("/api/auth/logout"),
  "a password change elsewhere": (_, elsewhere) =>
    elsewhere.put("/api/users/password", { currentPassword: PASSWORD, password: "another one" }),
  "deactivation": (person) => person.post("/api/users/me/deactivate"),
  "deletion": (person) => person.delete("/api/users/me", { password: PASSWORD }),
  "shutdown": (_, __, board) => board.services.store.watches.close(),
}))("the stream ends at %s", async (_, end) => {
  await using board = await aBoard();
  const ilse = await board.aCandidate();
  await using stream = await anEventStream(ilse);
  await stream.until();
  await end(ilse, await board.aVisitor().logsIn(ilse.email), board);
  expect(await stream.ended()).toBeNull();
  expect(board.services.store.watches.size).toBe(0);
});

test("a reader who leaves, or only asks for the headers, leaves no watch behind", async () => {
  await using board = await aBoard();
  const ilse = await board.aCandidate();
  const { watches } = board.services.store;
  expect([(await ilse.send("HEAD", "/api/events")).status, watches.size]).toEqual([200, 0]);
  {
    await using stream = await anEventStream(ilse);
    await stream.until();
    expect(watches.size).toBe(1);
  }
  await expect.poll(() => watches.size).toBe(0);
});

test("a message sent through another instance on the same file arrives", async () => {
  const dataDir = await mkdtemp(join(tmpdir(), "latent-"));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  await using one = await aBoard({ dataDir });
  await using another = await aBoard({ dataDir });
  const ilse = await one.aCandidate();
  await using stream = await anEventStream(ilse);
  await stream.until();
  await aConversation(await another.anEmployer(), await new Client(another.url).logsIn(ilse.email));
  await one.services.store.watches.poll();
  expect(await stream.until(({ unreadMessages }) => unreadMessages === 1)).not.toBeNull();
});
