import fc from "fast-check";
import { expect, test } from "vitest";
import { IndexDatabase } from "#search/database.ts";
import { Mirror } from "#search/mirror.ts";
import { parseQuery } from "#search/query.ts";
import { findIn } from "#search/rank.ts";

const catalog = { name: "notes", compare: (a, b) => a.rank - b.rank || a.id - b.id };
const WORDS = ["alpha", "beta", "gamma"];
const entryOf = (id, rank, words) => ({ title: "", text: words.join(" "), facts: { id, rank, words } });

function anIndex() {
  const db = IndexDatabase.open(":memory:");
  db.recreate(catalog);
  return db;
}

test("after any edits, kept matches and the kept order are those of the entries", async () => {
  const edit = fc.tuple(fc.nat(80), fc.nat(9), fc.option(fc.subarray(WORDS)));
  const rounds = fc.array(fc.tuple(fc.array(edit, { size: "medium" }), fc.subarray(WORDS, { minLength: 1 })));
  await fc.assert(
    fc.asyncProperty(rounds, async (rounds) => {
      const db = anIndex();
      const mirror = new Mirror(catalog, db, { applied: 0 });
      await mirror.load();
      const entries = new Map();
      for (const [n, [edits, sought]] of rounds.entries()) {
        for (const [id, rank, words] of edits) {
          entries.set(id, words && entryOf(id, rank, words));
          db.set(catalog, String(id), entries.get(id), n + 1);
        }
        const expected = [...entries.values()].flatMap((entry) => entry?.facts ?? [])
          .filter(({ words }) => sought.every((word) => words.includes(word))).sort(catalog.compare);
        expect(findIn(mirror.update({ applied: n + 1 }), parseQuery(sought.join(" ")), true)).toEqual(expected);
      }
      db.close();
    }),
    { seed: 7, numRuns: 25 },
  );
});

test("a large catalog loads in slices, and misses nothing that changes meanwhile", async () => {
  const db = anIndex();
  db.write(() => {
    for (let id = 0; id < 1500; id++) db.set(catalog, String(id), entryOf(id, 1, ["alpha"]), 1);
  });
  const mirror = new Mirror(catalog, db, { applied: 1 });
  const loading = mirror.load();
  expect(mirror.isLoaded).toBe(false);
  db.set(catalog, "0", null, 2);
  db.set(catalog, "1499", entryOf(1499, 0, ["beta"]), 2);
  await loading;
  const ids = mirror.update({ applied: 2 }).facts.map(({ id }) => id);
  expect([ids.length, ids[0], ids[1]]).toEqual([1499, 1499, 1]);
  db.close();
});
