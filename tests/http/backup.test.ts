import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, utimes, writeFile } from "node:fs/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { backUp } from "#src/backup/backup.ts";
import { cleanUpDaily } from "#src/tasks/clean-up.ts";
import { restoreInto } from "#tests/support/backups.ts";
import { aBoard } from "#tests/support/board.ts";
import { PASSWORD } from "#tests/support/client.ts";
import { aFolder } from "#tests/support/folders.ts";
import { aPublishedJob } from "#tests/support/jobs.ts";
import { anUploadedResume } from "#tests/support/resumes.ts";

async function aBackup(folder) {
  await using board = await aBoard({ dataDir: folder.at("old") });
  await aPublishedJob(await board.anEmployer());
  await anUploadedResume(await board.aCandidate());
  await backUp(board.services, null, folder.at("backup.tar.gz"));
  return folder.at("backup.tar.gz");
}

test.each([["a local file", "latent.kv"], ["a hosted KV", null]])(
  "a backup of %s is whole while the board is written to",
  async (_, kvFile) => {
    await using folder = await aFolder();
    await using board = await aBoard({ dataDir: folder.at("old"), env: { RATE_LIMITS: "off" } });
    const [employer, candidate] = [await board.anEmployer(), await board.aCandidate()];
    const job = await aPublishedJob(employer, { title: "Archivist", description: "語😀".repeat(15_000) });
    const { url } = await anUploadedResume(candidate);

    let isDone = false;
    const backup = backUp(board.services, kvFile && folder.at("old", kvFile), folder.at("b.tar.gz")).finally(() =>
      isDone = true
    );
    for (let n = 0; n < 200 && !isDone; n++) {
      const { id } = await aPublishedJob(employer, { company: `Company ${n}` });
      expect((await candidate.post(`/api/saved-jobs/${id}`)).status).toBe(200);
    }
    expect(await backup).toMatchObject({ files: 1, missingFiles: [] });

    await restoreInto(folder.at("new"), folder.at("b.tar.gz"));
    await using restored = await aBoard({ dataDir: folder.at("new") });
    await restored.services.search.whenReady();
    const returning = await restored.aVisitor().logsIn(candidate.email);
    expect(await restored.faults()).toEqual([]);
    expect((await returning.get("/api/jobs?search=archivist")).json).toMatchObject([{
      id: job.id,
      description: job.description,
    }]);
    expect((await returning.get(url)).bytes).toEqual((await candidate.get(url)).bytes);
  },
);

test("an upload that is deleted during a backup is in it, and goes afterwards", async () => {
  await using folder = await aFolder();
  await using board = await aBoard({ dataDir: folder.at("old") });
  const candidate = await board.aCandidate();
  await anUploadedResume(candidate);
  const { files } = board.services;
  const getAfterErasure = async (key) => {
    await candidate.delete("/api/users/me", { password: PASSWORD });
    await board.runTasks();
    return files.get(key);
  };

  const report = await backUp(
    { ...board.services, files: { ...files, get: getAfterErasure } },
    null,
    folder.at("b.tar.gz"),
  );
  expect(report).toMatchObject({ files: 1, missingFiles: [] });
  board.clock.advance({ minutes: 1 });
  await board.runTasks();
  expect(await Array.fromAsync(files.list())).toEqual([]);
});

test("a backup that fails or is killed leaves no copy of the store behind", async () => {
  await using folder = await aFolder();
  await using board = await aBoard({ dataDir: folder.at("old") });
  const copies = async () => (await readdir(folder.at("old"))).filter((name) => name.includes("backup"));
  await expect(backUp(board.services, null, folder.at("absent", "b.tar.gz"))).rejects.toThrow("ENOENT");
  expect(await copies()).toEqual([]);

  for (const name of [".backup-in-progress-killed", "backup-of-the-operator"]) {
    await mkdir(folder.at("old", name));
    await utimes(folder.at("old", name), board.clock.now(), board.clock.now());
  }
  await cleanUpDaily(board.services);
  expect(await copies()).toHaveLength(2);
  board.clock.advance({ days: 2 });
  await cleanUpDaily(board.services);
  expect(await copies()).toEqual(["backup-of-the-operator"]);
});

test("a damaged archive is refused before anything is written", async () => {
  await using folder = await aFolder();
  const whole = await readFile(await aBackup(folder));
  const edited = gunzipSync(whole);
  edited.write("X", edited.indexOf("Research Engineer"));

  for (
    const bytes of [whole.subarray(0, -40), gzipSync(edited), gzipSync("hello"), Buffer.from("hello"), Buffer.alloc(0)]
  ) {
    await writeFile(folder.at("bad.tar.gz"), bytes);
    await expect(restoreInto(folder.at("new"), folder.at("bad.tar.gz"))).rejects.toThrow(
      "is not a whole Latent backup",
    );
  }
  expect(existsSync(folder.at("new"))).toBe(false);
});

test("a store in use is refused, and a restore that was cut short is run again", async () => {
  await using folder = await aFolder();
  const archive = await aBackup(folder);
  await expect(restoreInto(folder.at("old"), archive)).rejects.toThrow("This store is in use");

  const fullDisk = { ping: () => Promise.resolve(), put: () => Promise.reject(new Error("No space left")) };
  await expect(restoreInto(folder.at("new"), archive, fullDisk)).rejects.toThrow("No space left");
  expect(await restoreInto(folder.at("new"), archive)).toMatchObject({ files: 1 });
  await using board = await aBoard({ dataDir: folder.at("new") });
  expect(await board.faults()).toEqual([]);
});
