import fc from "fast-check";
import { expect, test } from "vitest";
import { IndexDatabase } from "#search/database.ts";
import { Found, lowestFirst } from "#search/found.ts";
import { Mirror } from "#search/mirror.ts";
import { parseQuery } from "#search/query.ts";
import { findIn } from "#search/rank.ts";
import { NO_ROWS, RowSet } from "#search/row-set.ts";

const catalog = { name: "notes", compare: (a, b) => a.rank - b.rank || a.id - b.id };
const WORDS = ["alpha", "beta", "gamma"];
const entryOf = (id, rank, words) => ({ title: "", text: words.join(" "), facts: { id, rank, words } });
const wordsOf = ({ words }) => words;

function anIndex() {
  const db = IndexDatabase.open(":memory:");
  db.recreate(catalog);
  return db;
}

test("after any edits, kept matches, tests and tags and the kept order are those of the entries", async () => {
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

        const passing = sought.map((word) => mirror.where(({ words }) => words.includes(word), word));
        const tagged = sought.map((word) => mirror.tagged(wordsOf).get(word) ?? NO_ROWS);
        for (const sets of [passing, tagged]) {
          expect(new Found(mirror, [sets.reduce((a, b) => a.and(b))]).slice()).toEqual(expected);
        }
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

test("a set that has missed more changes than are remembered is worked out afresh", async () => {
  const db = anIndex();
  const mirror = new Mirror(catalog, db, { applied: 0 });
  await mirror.load();
  const sizes = () => [
    mirror.matching('"alpha"').size,
    mirror.where(({ words }) => words.includes("alpha"), "alpha").size,
    mirror.tagged(wordsOf).get("alpha").size,
  ];
  db.set(catalog, "0", entryOf(0, 1, ["alpha"]), 1);
  mirror.update({ applied: 1 });
  expect(sizes()).toEqual([1, 1, 1]);
  db.write(() => {
    for (let id = 0; id < 4100; id++) db.set(catalog, String(id), entryOf(id, 1, [id % 2 ? "alpha" : "beta"]), 2);
  });
  mirror.update({ applied: 2 });
  expect(sizes()).toEqual([2050, 2050, 2050]);
  db.close();
});

test("any slice of tiers, or of a partial sort, is that slice of the whole list", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { size: "large" }), fc.nat(90), fc.nat(30), (tierOf, start, length) => {
      const rowids = tierOf.map((_, n) => 3 * (tierOf.length - n));
      const facts = tierOf.map((tier, n) => ({ tier, n }));
      const whole = facts.toSorted((a, b) => a.tier - b.tier);
      const tiers = [0, 1, 2, 3].map((tier) => RowSet.of(rowids.filter((_, n) => tierOf[n] === tier)));
      for (const results of [new Found({ rowids, facts }, tiers), lowestFirst(facts, ({ tier }) => tier)]) {
        expect(results.length).toBe(whole.length);
        expect(results.slice(start, start + length)).toEqual(whole.slice(start, start + length));
      }
    }),
    { seed: 8 },
  );
});
