import fc from "fast-check";
import { expect, test } from "vitest";
import { Postings, TERMS, tokenOf } from "#search/postings.ts";
import { terms } from "#search/words.ts";
import { candidateOf, writingOfPerson } from "#dealings/matching/inputs.ts";
import { lacks } from "#dealings/matching/lacking.ts";
import { Market } from "#dealings/matching/market.ts";
import { explain, scoreOf } from "#dealings/matching/match.ts";
import { obstacles, suitability } from "#dealings/matching/obstacles.ts";
import { sharedBy } from "#dealings/matching/quotes.ts";
import { tradesOf } from "#dealings/matching/role.ts";
import { closeness, evidenceAcross, evidenceIn, gradesIn } from "#dealings/matching/relevance.ts";
import { shortlist } from "#dealings/matching/shortlist.ts";
import { soughtByPerson } from "#dealings/matching/sought.ts";
import { namedTerm, wordTerm } from "#dealings/matching/terms.ts";
import { tokensOf, topicsOf } from "#dealings/matching/topics.ts";
import { wordingOf } from "#dealings/matching/wording.ts";
import { placeKeys as keysOfPlaces } from "#reading/places/match.ts";
import { resolvePlaces } from "#reading/places/resolve.ts";
import { specialitiesIn } from "#reading/specialities/find.ts";
import { AREA_NAMES, AREAS } from "#reading/skills/labels.ts";
import { levelIn, packLevels } from "#reading/skills/packed-levels.ts";
import { SKILL_NAMES } from "#reading/skills/vocabulary.ts";

const levels = fc.dictionary(fc.constantFrom(...AREAS.slice(0, 8)), fc.integer({ min: 1, max: 10 })).map(packLevels);
const currency = fc.constantFrom("USD", "EUR");
const pay = fc.integer({ min: 1, max: 30 }).map((n) => n * 10_000);
const countries = fc.subarray(["US", "DE", "IN"]);
const placeKeys = fc.subarray(["us_texas_austin", "de__berlin"]);
const trades = fc.subarray(["analyst", "engineer"]);
const BACKGROUND = { rates: { date: "", perEuro: { USD: 2 } }, companyCountries: new Map() };
const RUNS = { numRuns: 1000, seed: 14 };

const candidates = fc.record({
  ...{ levels, trades, placeKeys, workCountries: countries, homeCountries: countries, wouldMoveTo: countries },
  years: fc.option(fc.nat(12)),
  minimumPay: fc.option(fc.record({ amount: pay, currency })),
  isRemoteOnly: fc.boolean(),
  needsSponsorship: fc.boolean(),
  wantedCategories: fc.subarray(["research", "other"]),
});

const openings = fc.record({
  ...{ levels, trades, placeKeys, countries: fc.option(countries), skills: fc.constant([]) },
  areLevelsInferred: fc.boolean(),
  category: fc.constantFrom("research", "other"),
  level: fc.constantFrom("entry", "lead", null),
  years: fc.nat(12),
  pay: fc.option(fc.record({ min: fc.constant(10_000), max: pay, currency })),
  workplace: fc.constantFrom("onsite", "hybrid", "remote", null),
  visa: fc.constantFrom("yes", "no", "unknown"),
});

test("what a person has not said stands in no job's way, and only a refused visa rules one out", () => {
  const silent = {
    ...{ trades: [], placeKeys: [], workCountries: [], homeCountries: [] },
    ...{ years: null, minimumPay: null, isRemoteOnly: false },
  };
  fc.assert(
    fc.property(candidates, openings, (candidate, opening) => {
      expect(obstacles({ ...silent, levels: candidate.levels }, opening, BACKGROUND)).toEqual([]);
      const left = suitability(candidate, opening, BACKGROUND);
      expect(left).toBeLessThanOrEqual(1);
      expect(left > 0 || candidate.needsSponsorship && opening.visa === "no").toBe(true);
    }),
    RUNS,
  );
});

test("every reason and gap is true of its inputs", () => {
  const areaNamed = (name) => AREAS.find((area) => AREA_NAMES[area] === name);
  const meet = (ours, theirs) => ours.some((one) => theirs?.includes(one));
  const dollars = (amount, currency) => amount * (currency === "EUR" ? 2 : 1);
  const reaches = (c, o) => dollars(o.pay.max, o.pay.currency) >= dollars(c.minimumPay.amount, c.minimumPay.currency);
  const claims = (c, o, isReason) => [
    [/^(\d+) years? of .+ ask (\d+)$/, (has, ask) => +has === c.years && +ask === o.years && +has >= +ask === isReason],
    [/^(\d+) years? of .+, for an? (lead|entry)/, (has, level) => +has === c.years && level === o.level],
    [/^(.+) not rated, .+ (\d+)$/, (name) => !levelIn(c.levels, areaNamed(name))],
    [
      /^(.+) (\d+), (they ask|the job's text suggests) (\d+)$/,
      (name, has, source, ask) =>
        levelIn(c.levels, areaNamed(name)) === +has && levelIn(o.levels, areaNamed(name)) === +ask &&
        +has >= +ask === isReason && (source !== "they ask") === o.areLevelsInferred,
    ],
    [/^a job for an? (\w+), and your title says (\w+)$/, (asks, has) => o.trades[0] === asks && c.trades[0] === has],
    [/^pay reaches/, () => reaches(c, o)],
    [/^pays below/, () => !reaches(c, o)],
    [/^remote$/, () => o.workplace === "remote"],
    [/^not remote/, () => c.isRemoteOnly && ["onsite", "hybrid"].includes(o.workplace)],
    [/^(not open to|outside) your countries$/, () => o.countries.length > 0 && !meet(c.workCountries, o.countries)],
    [/sponsors visas$/, () => o.visa !== "no" && !meet(c.workCountries, o.countries)],
    [/^does not sponsor/, () => c.needsSponsorship && o.visa === "no" && !meet(c.workCountries, o.countries)],
    [/preferred location$/, () => meet(c.placeKeys, o.placeKeys) === isReason],
    [/would move to$/, () => meet(c.wouldMoveTo, o.countries)],
    [/category that you want$/, () => c.wantedCategories.includes(o.category) === isReason],
  ];
  fc.assert(
    fc.property(candidates, openings, (candidate, opening) => {
      const pair = { candidate, opening, score: 50, shared: { quotes: [] }, has: () => true };
      const { reasons, gaps } = explain(pair, BACKGROUND, "candidate");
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

test("no point repeats or contradicts another, and a job in a whole country or state may be near", () => {
  const person = { title: "Engineer", yearsOfExperience: 9, places: resolvePlaces("Austin, TX") };
  const points = (location, details = {}, wishes = {}, quotes = []) => {
    const places = resolvePlaces(location);
    const opening = {
      ...{ levels: packLevels({}), trades: [], skills: [], years: 0, pay: null, workplace: "onsite" },
      ...{ placeKeys: keysOfPlaces(places), countries: places.map(({ country }) => country), ...details },
    };
    const pair = { candidate: candidateOf({ ...person, ...wishes }), opening, shared: { quotes }, has: () => false };
    const { reasons, gaps } = explain(pair, BACKGROUND, "candidate");
    return [...reasons, ...gaps];
  };
  for (const area of ["United States", "Texas", "Paris, France; Texas"]) expect(points(area), area).toEqual([]);
  for (const far of ["Dallas, TX", "Ohio", "France"]) expect(points(far)).toEqual(["not in your preferred location"]);
  expect(points("", { skills: ["Robotics", "Rust"] }, {}, ["statistics", "Statistics", "robots"]))
    .toEqual(["you both mention Statistics and robots", "not on your profile: Rust"]);
  expect(points("", { level: "entry", years: 1 })).toEqual(["9 years of experience, for an entry-level job"]);
  expect(points("France", { visa: "yes" }, { workCountries: ["US"], needsSponsorship: true }))
    .toEqual(["sponsors visas", "outside your countries"]);
});

function about(text, title = "", skills = []) {
  const writing = { title, skills, levels: {}, passages: [[text, 1]] };
  const topics = topicsOf(writing);
  return Object.assign(topics, { wording: wordingOf(topics, writing) });
}

const NO_JOBS = Market.of(null);
const gradesOf = (topics) => gradesIn(tokensOf(topics));
const quotes = (ours, theirs) => sharedBy(soughtByPerson(ours, NO_JOBS), gradesOf(theirs), ours.wording).quotes;

function indexOf(tokens, facts = tokens) {
  const postings = new Postings(() => tokens.map((own, n) => [n + 1, new Uint32Array(own)]));
  postings.expire(1);
  return { postings, facts, byRowid: [undefined, ...facts] };
}

test("what is quoted stands in both texts, and no phrase runs over a comma or a blinded name", () => {
  const words = fc.constantFrom("kiln", "glaze", "ledger", "audit", "tidal", "the", ",", "[name]");
  const text = fc.array(words, { maxLength: 30 }).map((all) => all.join(" "));
  fc.assert(
    fc.property(text, text, (ours, theirs) => {
      for (const label of quotes(about(ours), about(theirs))) {
        expect([ours.includes(label), theirs.includes(label), label.includes("name")]).toEqual([true, true, false]);
      }
    }),
    { ...RUNS, numRuns: 300 },
  );
});

test("a skill is found under another name, and counts for more where a text dwells on it", () => {
  const sought = soughtByPerson(about("I work on natural language processing."), NO_JOBS);
  const evidence = (text) => evidenceIn(sought, gradesOf(about(text)));
  expect(evidence("You know NLP.")).toBeGreaterThan(0);
  expect(evidence("You know NLP. Our NLP is good.")).toBeGreaterThan(evidence("You know NLP."));
});

test("two members of technical staff have nothing in common by that", () => {
  const shared = (title) => evidenceIn(soughtByPerson(about("", title), NO_JOBS), gradesOf(about("", title)));
  expect([shared("Member of Technical Staff"), shared("Software Engineer") > 0]).toEqual([0, true]);
});

test("cutting-edge AI is not Edge AI", () => {
  expect(["cutting-edge AI", "we do edge AI"].map((text) => about(text).has(namedTerm("skill", "Edge AI")))).toEqual([
    false,
    true,
  ]);
});

test("a word is found in its other forms, and not in a word that only looks like it", () => {
  const finds = ([ours, theirs]) => about(theirs).has(wordTerm(ours));
  const same = [
    "personalised personalization",
    "forecast forecasting",
    "recommender recommendations",
    "backend back-end",
    "ecommerce e-commerce",
    "robots robotics",
    "conversations conversational",
  ];
  const other = [
    "conversion conversation",
    "general generation",
    "physical physician",
    "embedded embeddings",
    "plan planet",
  ];
  expect([...same, ...other].filter((pair) => finds(pair.split(" ")))).toEqual(same);
});

test("topics that the board's jobs mention together beat a rarer one that stands alone", () => {
  const [kiln, chess] = ["Kiln and glaze.", "Chess, chess, chess."];
  const others = Array.from({ length: 300 }, (_, n) => `Filing ledger${n % 7}.`);
  const texts = [...Array(12).fill("Kiln, kiln, glaze, glaze, porcelain."), kiln, chess, chess, ...others];
  const market = Market.of(indexOf(texts.map((text) => tokensOf(about(text)))));
  const sought = soughtByPerson(about("I fire porcelain in a kiln, and glaze it. I play chess."), market);
  const [ofKiln, ofChess] = [kiln, chess].map((text) => evidenceIn(sought, gradesOf(about(text))));
  expect(ofKiln).toBeGreaterThan(2 * ofChess);
});

test("a job with a person's main word in its title beats one that mentions several of their others", () => {
  const titled = about("You will run our workshop.", "Engineer, Pottery");
  const mentioning = about("We may touch on a kiln, a glaze, porcelain or slip.", "Engineer");
  const others = Array.from({ length: 300 }, (_, n) => about(`Filing ledger${n % 7}.`));
  const kindred = Array(6).fill(about("Pottery, kiln, glaze, porcelain, slip. ".repeat(3)));
  const market = Market.of(indexOf([titled, mentioning, ...kindred, ...others].map(tokensOf)));
  const own = about("I teach pottery. My pottery needs a kiln, a glaze, porcelain and slip.", "", ["Pottery"]);
  const [ofTitled, ofMentioning] = [titled, mentioning].map((job) =>
    evidenceIn(soughtByPerson(own, market), gradesOf(job))
  );
  expect(ofTitled).toBeGreaterThan(ofMentioning);
});

test("a topic counts for less in a posting that lists everything, in a ranking as in one pair", () => {
  const sought = soughtByPerson(about("Pottery."), NO_JOBS);
  const jobs = [about("Pottery."), about(`Pottery. ${SKILL_NAMES.join(", ")}`)];
  const [focused, stuffed] = jobs.map((job) => evidenceIn(sought, gradesOf(job)));
  expect(stuffed).toBeLessThan(0.7 * focused);
  expect([...evidenceAcross(sought, indexOf(jobs.map(tokensOf)).postings, 3)])
    .toEqual([0, expect.closeTo(focused), expect.closeTo(stuffed)]);
});

test("part of a name is no reason, unless it is also said alone or is in the other side's title", () => {
  const skills = ["Text-to-Speech", "Neural Networks", "On-device ML"];
  const job = "Text, networks, speech. Your device ML. ".repeat(4);
  expect(quotes(about("", "", skills), about(job))).toEqual(["Machine Learning"]);
  expect(quotes(about("I parse text.", "", skills), about(job))).toContain("text");
  expect(quotes(about("", "", ["Text-to-Speech"]), about(job, "Engineer, Speech"))).toEqual(["Speech"]);
  expect(quotes(about("", "", ["On-device ML"]), about("We run on-device, and only on-device."))).toEqual([
    "on-device",
  ]);
});

test.each([
  ["TensorFlow Lite", "A lite touch.", []],
  ["I hold a TS/SCI.", "Needs SCI, or TS.", []],
  ["I hold a TS/SCI.", "Needs a TS/SCI.", ["TS/SCI"]],
  ["İzmir, İzmit, gRPC and Stripe.", "We use grpc, and stripe.", ["gRPC", "Stripe"]],
  ["Kilns are hot. I fire kilns.", "Kilns.", ["kilns"]],
])("%j is quoted whole and as it is spelt, against %j", (ours, theirs, quoted) => {
  expect(quotes(about(ours), about(`${theirs} `.repeat(4))).toSorted()).toEqual(quoted.toSorted());
});

test("a word of the other side's title is quoted when nothing tells more", () => {
  const own = about("", "Potter");
  const sought = { ...soughtByPerson(own, NO_JOBS), scale: 1000 };
  const against = (job) => sharedBy(sought, gradesOf(job), own.wording).quotes;
  expect([against(about("", "Head Potter")), against(about("We know a potter."))]).toEqual([["Potter"], []]);
});

test("neither the whole field nor an area that one's skills lie in is lacking", () => {
  const own = about("", "", ["TensorFlow Lite", "spaCy", "LangChain"]);
  const shown = ["Machine Learning", "Artificial Intelligence", "Deep Learning", "NLP", "LLMs", "TensorFlow", "Git"];
  const lacking = ["Computer Vision", "PyTorch", "NLTK", "Kiln Firing"];
  expect([...shown, ...lacking].filter((skill) => lacks((term) => own.has(term), skill))).toEqual(lacking);
});

test("postings agree with their rows, across blocks and after changes", () => {
  const [a, b] = [TERMS - 1, 1 << 15];
  const grades = fc.dictionary(fc.constantFrom(...[a, b, 0, b + 1].map(String)), fc.nat(7));
  const amounts = [1, 2, 3, 4, 5, 6, 7, 8];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2100), grades), { maxLength: 12 }), (changes) => {
      const rows = new Map();
      const postings = new Postings((first, end) =>
        [...rows].filter(([rowid]) => rowid >= first && rowid < end).sort(([x], [y]) => x - y)
          .map(([rowid, own]) => [rowid, new Uint32Array(Object.keys(own).map((term) => tokenOf(+term, own[term])))])
      );
      for (const [rowid, own] of [...changes, ...changes.slice(0, 2).map(([rowid]) => [rowid, { [a]: 1 }])]) {
        rows.set(rowid, own);
        postings.expire(rowid);
        const from = (grade) => [...rows.values()].filter((one) => one[a] >= grade).length;
        expect(postings.tally(a, 4)).toEqual({ rows: rows.size, having: from(0), high: from(4) });
      }
      const totals = new Float32Array(2101);
      postings.addTo(totals, b, amounts);
      for (const [rowid, { [b]: grade = -1 }] of rows) {
        expect([postings.gradeAt(rowid, b), totals[rowid]]).toEqual([grade, grade + 1]);
      }
      postings.multiply(totals, a, amounts);
      for (const [rowid, own] of rows) expect(totals[rowid]).toBe((amounts[own[b]] ?? 0) * (amounts[own[a]] ?? 1));
      const both = [...rows.values()].reduce((sum, one) => sum + (amounts[one[a]] * amounts[one[b]] || 0), 0);
      expect(postings.together([a, b], amounts, Infinity).products[2]).toBe(both);
    }),
    { ...RUNS, numRuns: 50 },
  );
});

test("a reason quotes no word that the two share by chance", () => {
  const own = "Scaling laws. Self-supervised learning. Intern. Deploying. Prosody. Quantization. ".repeat(8);
  const job = "State laws apply. " +
    "Co-design, supervised learning, an intern, deploying, prosody, quantization. ".repeat(3);
  expect(quotes(about(own, "Co-Founder"), about(job, "Engineer")).sort()).toEqual(["Quantization", "prosody"]);
});

test("a shortlist has the scores that weighing every entry would give", () => {
  const words = ["prosody", "phoneme", "vocoder", "diarization", "lexicon"];
  const sought = soughtByPerson(about(words.join(", ")), NO_JOBS);
  const entry = fc.record({ suits: fc.constantFrom(1, 0.8, 0.35), some: fc.subarray(words), grade: fc.nat(7) });
  const entries = fc.sample(entry, { numRuns: 1000, seed: 14 });
  const index = indexOf(entries.map(({ some, grade }) => some.map((word) => tokenOf(wordTerm(word), grade))), entries);
  const evidence = evidenceAcross(sought, index.postings, 1001);
  const all = entries.map(({ suits }, n) => scoreOf(closeness(evidence[n + 1], sought), suits));
  expect(shortlist(index, sought, () => true, ({ suits }) => suits).map(({ score }) => score))
    .toEqual(all.sort((a, b) => b - a).slice(0, 300));
});

test("a resume is matched by its work, and not by its heading, contact details or referees", () => {
  const work = ["I have spent six years on the acoustic models of a dictation product", "Built a vocoder"];
  const resumeText = [
    ...["Ilse Qzjxv", "Tromso, Norway | mobile 555 0100", work[0]],
    ...["Experience", work[1], "Contact", "ilse@example.org", "References", "Oda Vrell"],
  ].join("\n");
  const { history } = writingOfPerson({ title: "", summary: "", skills: [], careerText: "", resumeText });
  expect(history[0].trim().split("\n")).toEqual(work);
});

test("a resume is not matched by where its owner lived or studied, nor by having founded something", () => {
  const resumeText = [
    ...["Experience", "Co-Founder, Kilnworks, San Francisco, CA", "Glazer in Austin, Texas, USA"],
    ...["Computer Vision, AR", "Education", "Thesis on enamel, Brindlemoor University"],
  ].join("\n");
  const topics = topicsOf(writingOfPerson({ title: "CTO", summary: "", skills: [], careerText: "", resumeText }));
  const kept = ["kilnworks", "glazer", "vision", "ar", "enamel"];
  const dropped = ["francisco", "ca", "austin", "texas", "usa", "brindlemoor", "founder", "cofounder", "cto"];
  expect([...kept, ...dropped].filter((word) => topics.has(wordTerm(word)))).toEqual(kept);
});

test.each([
  ["Tuned BM25 for Solr", ["search and ranking", "search and ranking"]],
  ["Point-clouds and hate speech", ["3D vision and mapping", "trust and safety"]],
  ["NDCG", ["search and ranking", "recommender systems"]],
  ["Our vision is to cut risk with an ad hoc model", []],
  ["Founding Engineer with equity, on health equity", []],
])("%j points to %j", (text, specialities) => {
  expect(specialitiesIn(terms(text))).toEqual(specialities);
});

test("two texts on one speciality match with no word in common, and the reason names it", () => {
  const own = about("I tune BM25 in Solr. People really like the things that I make.");
  const sought = soughtByPerson(own, NO_JOBS);
  const [kindred, chatty] = ["Own query understanding.", "People really like things."].map((text) =>
    gradesOf(about(text))
  );
  expect([evidenceIn(sought, kindred) > 0, evidenceIn(sought, chatty)]).toEqual([true, 0]);
  const [[candidate], [opening]] = [candidates, openings].map((all) => fc.sample(all, { numRuns: 1, seed: 14 }));
  const pair = { candidate, opening, score: 50, shared: sharedBy(sought, kindred, own.wording), has: () => true };
  expect(explain(pair, BACKGROUND, "candidate").reasons[0]).toBe("you both touch on search and ranking");
});

test("a clinician's job is another trade than that of someone who builds for clinicians", () => {
  expect(["Clinical AI Product Manager", "Clinician III", "Senior Counsel", "Sales Engineer"].map(tradesOf))
    .toEqual([["manager"], ["clinician"], ["lawyer"], ["engineer"]]);
});
