import fc from "fast-check";
import { expect, test } from "vitest";
import { fromSkills } from "#domain/matching/inputs.ts";
import { match } from "#domain/matching/match.ts";
import { AREA_NAMES, AREAS } from "#domain/skills/labels.ts";

const SKILLS = ["Python", "PyTorch", "NLP", "spaCy", "Kubernetes", "OpenCV", "RAG", "Spark", "basket weaving"];
const area = fc.constantFrom(...AREAS.slice(0, 8));
const level = fc.integer({ min: 1, max: 10 });
const currency = fc.constantFrom("USD", "EUR");
const pay = fc.integer({ min: 1, max: 30 }).map((n) => n * 10_000);
const countries = fc.subarray(["US", "DE", "IN"]);
const placeKeys = fc.subarray(["us_texas_austin", "town_berlin"]);

const candidates = fc.record({
  levels: fc.dictionary(area, level),
  skills: fc.subarray(SKILLS),
  speciality: fc.subarray(["NLP"]),
  years: fc.nat(12),
  minimumPay: fc.option(fc.record({ amount: pay, currency })),
  isRemoteOnly: fc.boolean(),
  workCountries: countries,
  placeKeys,
}).map((candidate) => ({ ...candidate, ...fromSkills(candidate.skills) }));

const openings = fc.record({
  levels: fc.dictionary(area, level).map(Object.entries),
  areLevelsInferred: fc.boolean(),
  skills: fc.dictionary(fc.constantFrom(...SKILLS), fc.constantFrom(0.3, 1, 2.5)).map(Object.entries),
  years: fc.nat(12),
  pay: fc.option(fc.record({ min: fc.constant(10_000), max: pay, currency })),
  workplace: fc.constantFrom("onsite", "hybrid", "remote", null),
  countries,
  placeKeys,
  sponsorsVisas: fc.boolean(),
});

const RUNS = { numRuns: 1000 };
const score = (candidate, opening) => match(candidate, opening).score;

test("raising a level or adding a skill never lowers a score, which stays within 0 to 100", () => {
  fc.assert(
    fc.property(candidates, openings, area, fc.constantFrom(...SKILLS), (candidate, opening, area, skill) => {
      const before = score(candidate, opening);
      const levels = { ...candidate.levels, [area]: Math.min(10, (candidate.levels[area] ?? 0) + 1) };
      expect(score({ ...candidate, levels }, opening)).toBeGreaterThanOrEqual(before);
      expect(score({ ...candidate, ...fromSkills([...candidate.skills, skill]) }, opening)).toBeGreaterThanOrEqual(
        before,
      );
      expect(Number.isInteger(before) && before >= 0 && before <= 100).toBe(true);
    }),
    RUNS,
  );
});

test("what either side has not said of pay, place or years is not held against the other", () => {
  fc.assert(
    fc.property(candidates, openings, (candidate, opening) => {
      const best = score({
        ...candidate,
        minimumPay: null,
        isRemoteOnly: false,
        workCountries: [],
        placeKeys: [],
        years: 50,
      }, opening);
      expect(score(candidate, { ...opening, pay: null, workplace: null, countries: [], years: 0 })).toBe(best);
      expect(score(candidate, opening)).toBeLessThanOrEqual(best);
    }),
    RUNS,
  );
});

test("every reason and gap is true of its inputs", () => {
  const areaNamed = (name) => AREAS.find((area) => AREA_NAMES[area] === name);
  const apart = (ours, theirs) => ours.length > 0 && theirs.length > 0 && !ours.some((one) => theirs.includes(one));
  const claims = (c, o, isReason) => {
    const asked = Object.fromEntries([...o.levels, ...o.skills]);
    const isComparable = o.pay && o.pay.currency === c.minimumPay?.currency;
    return [
      [
        /^(\d+) years? of experience, they ask (\d+)$/,
        (has, ask) => +has === c.years && +ask === o.years && +has >= +ask === isReason,
      ],
      [
        /^(.+) not rated, .+ (\d+)$/,
        (name, ask) => !isReason && !c.levels[areaNamed(name)] && asked[areaNamed(name)] === +ask,
      ],
      [
        /^(.+) (\d+), (they ask|the job's text suggests) (\d+)$/,
        (name, has, source, ask) =>
          c.levels[areaNamed(name)] === +has && asked[areaNamed(name)] === +ask && +has >= +ask === isReason &&
          (source !== "they ask") === o.areLevelsInferred,
      ],
      [
        /^(?:skills in common|not on your profile): (.+)$/,
        (list) => list.split(", ").every((skill) => asked[skill] && c.skills.includes(skill) === isReason),
      ],
      [/^pay reaches your minimum$/, () => isReason && isComparable && o.pay.max >= c.minimumPay.amount],
      [/^pays below your minimum$/, () => !isReason && isComparable && o.pay.max < c.minimumPay.amount],
      [/^remote$/, () => o.workplace === "remote" && !apart(c.workCountries, o.countries)],
      [/^not remote/, () => c.isRemoteOnly && ["onsite", "hybrid"].includes(o.workplace)],
      [/^not open to your countries$/, () => apart(c.workCountries, o.countries)],
      [/but sponsors visas$/, () => apart(c.workCountries, o.countries) && o.sponsorsVisas],
      [/^in your preferred location$/, () => c.placeKeys.some((key) => o.placeKeys.includes(key))],
      [/^not in your preferred location$/, () => apart(c.placeKeys, o.placeKeys)],
    ];
  };
  fc.assert(
    fc.property(candidates, openings, (candidate, opening) => {
      const { reasons, gaps } = match(candidate, opening);
      for (const point of [...reasons, ...gaps]) {
        const [pattern, isTrue] = claims(candidate, opening, reasons.includes(point)).find(([pattern]) =>
          pattern.test(point)
        );
        expect(isTrue(...point.match(pattern).slice(1)), point).toBe(true);
      }
    }),
    RUNS,
  );
});

test("a job that says little is a good match for nobody", () => {
  fc.assert(fc.property(candidates, openings, (candidate, opening) => {
    expect(score(candidate, { ...opening, levels: [], skills: [] })).toBe(0);
    expect(score(candidate, { ...opening, levels: [], skills: [["Python", 0.3]] })).toBeLessThan(20);
  }));
});
