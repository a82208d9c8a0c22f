import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copySqlite } from "#adapters/copy-sqlite.ts";
import { copyPathOf, IndexDatabase, replaceIndexFiles } from "#search/database.ts";

const catalog = { name: "notes" };

test("a purge removes deleted words from the file, even when writes come between its slices", async () => {
  const folder = await mkdtemp(join(tmpdir(), "latent-"));
  const path = join(folder, "search.sqlite");
  let db = IndexDatabase.open(path);
  onTestFinished(() => (db.close(), rm(folder, { recursive: true })));
  let written = 0;
  const set = (id, text) => db.set(catalog, id, text && { title: "", text, facts: {} }, 1);
  const addNote = (words) =>
    set(`note ${++written}`, Array.from({ length: words }, (_, n) => `${n}w${written}`).join(" "));
  const isOnDisk = async (word) =>
    (await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name)))))
      .some((bytes) => bytes.includes(word));

  // They sort last, so a merge reaches them last.
  const secrets = ["xqfirst", "yqsecond", "zqthird"];
  db.recreate(catalog);
  db.write(() => {
    for (let n = 0; n < 100; n++) addNote(1500);
    for (const secret of secrets) set(secret, secret);
  });

  for (const secret of secrets) {
    db.write(() => set(secret, null));
    expect(await isOnDisk(secret)).toBe(true);
    db.startMerge(catalog);
    while (db.continueMerge(catalog)) db.write(() => addNote(5));
    const copy = copyPathOf(path);
    await copySqlite(path, copy);
    await writeFile(copyPathOf(path), `A copy that a crash left: ${secret}`);
    replaceIndexFiles(path, copy);
    const replaced = db;
    db = IndexDatabase.open(path);
    replaced.close();
    expect(await isOnDisk(secret)).toBe(false);
  }
  expect(db.matching(catalog, "7w7")).toEqual([7]);
});
