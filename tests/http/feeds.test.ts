import fc from "fast-check";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import sax from "sax";
import { expect, test } from "vitest";
import { sitemap, sitemapPart } from "#screens/feeds/sitemap.ts";
import { elements, inCdata } from "#screens/feeds/xml.ts";
import { importFrom } from "#dealings/imports/command.ts";
import { jobs } from "#market/jobs/store.ts";
import { aBoard } from "#tests/support/board.ts";
import { aPostedJob, aPublishedJob } from "#tests/support/jobs.ts";
import "#tests/support/seed.ts";

/** The text of each element of one name. Throws unless the XML is well-formed. */
function textsIn(xml, name) {
  // deno-lint-ignore no-control-regex
  expect(xml).not.toMatch(/[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|\p{Cs}/u);
  const parser = sax.parser(true, { xmlns: true, strictEntities: true });
  const texts = [];
  parser.onerror = (error) => {
    throw error;
  };
  let isInside = false;
  parser.onopentag = (tag) => (isInside = tag.name === name) && texts.push("");
  parser.onclosetag = () => isInside = false;
  parser.ontext = parser.oncdata = (text) => isInside && (texts[texts.length - 1] += text);
  parser.write(xml).close();
  return texts;
}

const markupIn = (html) =>
  JSON.parse(html.match(/<script type="application\/ld\+json">(.*?)<\/script>/)?.[1] ?? "null");
const pageOf = async (board, path) => (await board.aVisitor().get(path)).text;
const change = ({ services: { store } }, id, changes) =>
  store.transact(async (tx) => tx.put(jobs, { ...await tx.get(jobs, id), ...changes }));

const awkwardText = fc.array(fc.oneof(
  fc.constantFrom(
    "]]>",
    "]]",
    ">",
    "<![CDATA[",
    "</job>",
    "</script>",
    "<!--",
    "&",
    "&#0;",
    '"',
    "\0",
    "\v",
    "\ud800",
    "\uffff",
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
)).map((parts) => parts.join(""));

test("a job's page has its title, canonical link, Open Graph tags and JobPosting markup", async () => {
  await using board = await aBoard({ env: { BASE_URL: "https://jobs.example" } });
  const job = await aPublishedJob(await board.anEmployer(), {
    ...{ requirements: "See [our terms](/terms)", salaryMin: 900_000, salaryMax: 1_100_000, salaryCurrency: "NOK" },
    ...{ workplace: "hybrid", skills: ["PyTorch"], requiredYearsOfExperience: 3 },
  });
  const url = `https://jobs.example${job.path}`;
  const html = await pageOf(board, `/jobs/${job.id}?utm_source=mail`);
  expect(html).toContain(`<link rel="canonical" href="${url}"/>`);
  expect(html).toContain('<meta property="og:title" content="Research Engineer at Halden Systems"/>');
  const markup = markupIn(html);
  expect(markup).toMatchObject({
    ...{ "@type": "JobPosting", title: "Research Engineer", url, employmentType: "FULL_TIME", directApply: true },
    ...{ datePosted: "2026-03-02T09:00:00.000Z", validThrough: "2026-04-01T09:00:00.000Z" },
    description: expect.stringMatching(/^<p>Train and ship[^]*href="https:\/\/jobs.example\/terms"/),
    hiringOrganization: { name: "Halden Systems", sameAs: "https://halden.example" },
    jobLocation: [{ address: { addressLocality: "Oslo", addressCountry: "NO" } }],
    baseSalary: { currency: "NOK", value: { minValue: 900_000, maxValue: 1_100_000, unitText: "YEAR" } },
  });
  expect(markup).not.toHaveProperty("jobLocationType");

  const list = await pageOf(board, "/jobs?level=senior&page=1");
  expect(markupIn(list)).toBeNull();
  expect(list).toContain('<link rel="canonical" href="https://jobs.example/jobs"/>');
  expect(list).toMatch(
    /rel="alternate" type="application\/rss\+xml"[^>]+href="https:\/\/jobs.example\/jobs.rss\?level=senior"/,
  );
  expect(await pageOf(board, "/jobs?page=2")).toContain('rel="canonical" href="https://jobs.example/jobs?page=2"');
});

test("markup names the countries of a remote job, and is left out where Google's rules cannot be met", async () => {
  await using board = await aBoard();
  const owner = await board.anEmployer();
  const job = await aPublishedJob(owner, { location: "Remote", workplace: "remote", remoteCountries: ["DE"] });
  const markupWith = async (changes) => {
    await change(board, job.id, changes);
    return markupIn(await pageOf(board, `/jobs/${job.id}`));
  };
  expect(await markupWith({})).toMatchObject({
    jobLocationType: "TELECOMMUTE",
    applicantLocationRequirements: [{ "@type": "Country", name: "Germany" }],
  });
  expect((await markupWith({ remoteCountries: [] })).applicantLocationRequirements).toHaveLength(250);
  expect(await markupWith({ workplace: "onsite" })).toBeNull();
  const origin = { sourceId: null, isAllowed: false, isPayEstimated: true };
  const imported = { userId: null, origin, applyUrl: "https://halden.example/apply", salaryMin: 90_000 };
  expect(await markupWith({ workplace: "remote", ...imported })).toBeNull();
  expect(await markupWith({ origin: { ...origin, isAllowed: true }, applyUrl: null })).toBeNull();
  const allowed = await markupWith({ applyUrl: imported.applyUrl });
  expect([allowed.directApply, allowed.baseSalary]).toEqual([false, undefined]);
  expect(await markupWith({ placement: "imported" })).toBeNull();
  expect((await markupWith({ location: "Remote, worldwide" })).applicantLocationRequirements).toHaveLength(250);
  board.clock.advance({ days: 30 });
  expect(await markupWith({})).toBeNull();
});

test("landing pages exist only where there are jobs, and are linked", async () => {
  await using board = await aBoard();
  const owner = await board.anEmployer();
  const job = await aPublishedJob(owner, { location: "München; Austin, TX", skills: ["c++", "ML", "机器人", "?"] });
  await aPublishedJob(owner, { title: "Texan", location: "Paris, Texas" });
  await aPostedJob(owner, { title: "Unpaid", location: "Paris, France", workplace: "remote" });

  const linksIn = (html) =>
    [...html.matchAll(/href="(\/(?:skills|locations|remote-jobs)[^"]*)"/g)].map(([, path]) => path);
  const links = linksIn(await pageOf(board, `/jobs/${job.id}`));
  expect(links.map(decodeURI)).toEqual([
    ...["munich", "germany", "austin", "united-states"].map((slug) => `/locations/${slug}`),
    ...["c-plus-plus", "machine-learning", "机器人"].map((slug) => `/skills/${slug}`),
  ]);
  for (const path of links) expect(await pageOf(board, path)).toContain(`href="${job.path}"`);
  expect(await pageOf(board, "/")).toContain('href="/browse"');
  expect(linksIn(await pageOf(board, "/browse")).sort()).toEqual(
    [...links, "/locations/paris-texas-united-states"].sort(),
  );
  expect(await pageOf(board, "/locations/united-states")).toContain("2 open jobs at Halden Systems");

  await owner.post(`/api/jobs/${job.id}/close`);
  expect(linksIn(await pageOf(board, `/jobs/${job.id}`))).toEqual([]);
  for (const path of ["/locations/munich", "/locations/paris", "/remote-jobs", "/locations/united-states?page=2"]) {
    expect((await owner.get(path)).status, path).toBe(404);
  }
});

test("a skill has one number of jobs: on the home page, in its search, on /browse and on its own page", async () => {
  await using board = await aBoard();
  const owner = await board.anEmployer();
  await aPublishedJob(owner, { title: "Names it", skills: ["PyTorch"] });
  board.clock.advance({ minutes: 1 });
  await aPublishedJob(owner, { title: "Mentions it", description: "We train our forecasts in PyTorch." });
  await aPublishedJob(owner, { title: "Neither" });

  for (const path of ["/", "/browse"]) expect(await pageOf(board, path), path).toMatch(/PyTorch<\/span><span[^>]*>2</);
  expect((await owner.get("/api/jobs?search=PyTorch")).json).toHaveLength(2);
  expect(await pageOf(board, "/skills/pytorch")).toMatch(/2 open jobs.*Names it.*Mentions it/s);
});

test("the sitemap lists only pages that search engines may index, and splits when it must", async () => {
  await using board = await aBoard();
  const owner = await board.anEmployer();
  const job = await aPublishedJob(owner, { company: "東京 AI", workplace: "remote" });
  const unpaid = await aPostedJob(owner);
  board.clock.advance({ hours: 1 });
  const { path: renamed } = (await owner.put(`/api/jobs/${job.id}`, { title: "Staff Engineer" })).json;

  expect(await pageOf(board, "/robots.txt")).toContain(`Sitemap: ${board.url}/sitemap.xml`);
  const xml = await pageOf(board, "/sitemap.xml");
  const urls = textsIn(xml, "loc");
  expect(urls).toEqual(
    expect.arrayContaining(
      [renamed, "/remote-jobs", encodeURI("/companies/東京-ai")].map((path) => board.url + path),
    ),
  );
  expect(xml).not.toContain(unpaid.id);
  expect(textsIn(xml, "lastmod")).toEqual(["2026-03-02T10:00:00.000Z"]);
  for (const url of urls) expect(await pageOf(board, url)).toContain(`<link rel="canonical" href="${url}"/>`);

  const locations = async (pieces) => textsIn((await Array.fromAsync(await pieces)).join(""), "loc");
  const index = await locations(sitemap(board.services, 5));
  expect(index).toEqual([1, 2, 3, 4].map((part) => `${board.url}/sitemap.xml?part=${part}`));
  expect((await Promise.all([1, 2, 3, 4].map((part) => locations(sitemapPart(board.services, part, 5))))).flat())
    .toEqual(
      urls,
    );
  expect(await pageOf(board, index[0])).toBe(xml);
  expect((await owner.get(index[1])).status).toBe(404);
});

test("the RSS feed takes any search, newest first, and drops a job the moment it expires", async () => {
  await using board = await aBoard();
  const owner = await board.anEmployer();
  for (const title of ["Vision Engineer", "Speech Engineer", "Head of Vision"]) {
    await aPublishedJob(owner, { title });
    board.clock.advance({ hours: 1 });
  }
  const titles = async () => textsIn(await pageOf(board, "/jobs.rss?search=vision&level=senior"), "title");
  expect(await titles()).toEqual([
    "Latent: “vision” · Senior",
    "Head of Vision at Halden Systems",
    "Vision Engineer at Halden Systems",
  ]);
  board.clock.advance({ days: 29, hours: 21 });
  expect(await titles()).toHaveLength(2);
  expect(textsIn(await pageOf(board, "/feeds/indeed.xml"), "title")).toEqual(["Head of Vision", "Speech Engineer"]);
  expect((await owner.get("/jobs.rss?level=wizard")).status).toBe(400);
});

const ROUND_TRIP = [
  { title: "Engineer at Scale: R&D <LLMs> ]]>", company: "Fjord & Sønner", salaryMin: 150_250, salaryMax: 190_000 },
  { title: "Halden Systems - Fellow", salaryMin: 62.5, salaryMax: 80, salaryCurrency: "GBP", salaryPeriod: "hour" },
  { title: "Scientist at Halden Systems", salaryMin: 7000, salaryCurrency: "EUR", salaryPeriod: "month" },
  { title: "機械学習エンジニア", company: "Work at Nine", salaryMax: 12_000_000, salaryCurrency: "JPY" },
  { title: "Analyst", salaryMin: 95_000, salaryMax: 95_000, salaryCurrency: "CAD", payNote: "Plus 0.1% equity" },
  { title: "Paid in Toronto", location: "Toronto, Canada", salaryMin: 120_000, salaryMax: 140_000 },
  { title: "Remote Researcher", location: "Remote", workplace: "remote" },
];

const essentials = ({ title, company, salaryMin, salaryMax, salaryCurrency, salaryPeriod }) => ({
  ...{ title, company, salaryMin, salaryMax },
  ...(salaryMin || salaryMax) && { salaryCurrency, salaryPeriod },
});

test("RSS, the Indeed feed and the markup import into a second board with the same titles, companies and pay", async () => {
  await using board = await aBoard();
  const owner = await board.anEmployer();
  const posted = [];
  for (const details of ROUND_TRIP) posted.unshift(await aPublishedJob(owner, details));

  for (const paths of [["/jobs.rss"], ["/feeds/indeed.xml"], posted.map(({ id }) => `/jobs/${id}`)]) {
    await using second = await aBoard({ env: { CURRENCY: "CHF" } });
    const file = join(second.services.config.dataDir, "download");
    for (const path of paths) {
      await writeFile(file, await pageOf(board, path));
      await importFrom(second.services, file, {});
    }
    const imported = (await second.aVisitor().get("/api/jobs")).json;
    expect(new Set(imported.map(essentials)), paths[0]).toEqual(new Set(posted.map(essentials)));
  }
});

test("any text that XML can hold comes back from an element as it went in", () => {
  fc.assert(fc.property(awkwardText, fc.constantFrom(undefined, inCdata), (text, encode) => {
    // deno-lint-ignore no-control-regex
    const holdable = text.replace(/[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|\p{Cs}/gu, "");
    expect(textsIn(elements({ a: `.${text}` }, encode), "a")).toEqual([`.${holdable}`]);
  }));
});

test("feeds and markup are well-formed whatever a job's text holds", async () => {
  await using board = await aBoard();
  const job = await aPublishedJob(await board.anEmployer());
  await fc.assert(
    fc.asyncProperty(awkwardText, async (awkward) => {
      const text = `x${awkward}`.toWellFormed();
      const texts = {
        title: text,
        company: text,
        location: text,
        description: text,
        requirements: text,
        payNote: text,
      };
      await change(board, job.id, { ...texts, skills: [text] });
      expect(textsIn(await pageOf(board, "/jobs.rss"), "guid")).toHaveLength(1);
      expect(textsIn(await pageOf(board, "/feeds/indeed.xml"), "referencenumber")).toEqual([job.id]);
      expect(textsIn(await pageOf(board, "/sitemap.xml"), "lastmod")).toHaveLength(1);
      expect(markupIn(await pageOf(board, `/jobs/${job.id}`)).title).toBe(text);
    }),
    { numRuns: 20 },
  );
});

test("the Indeed feed holds no entities, and a poster's text still does not become markup", async () => {
  await using board = await aBoard({ env: { SITE_NAME: "Minds & Machines" } });
  const description =
    `R&D on "agents" in <5 ms, >99%. <script>x</script> \`&lt;\` [Docs](https://a.example/?b=1&c=2 '" onclick="x')`;
  await aPublishedJob(await board.anEmployer(), { title: "Q&amp;A Lead", description });
  const feed = await pageOf(board, "/feeds/indeed.xml");
  expect(feed).not.toMatch(/&#?\w+;|<script|onclick/);
  expect(feed).toContain('R&D on "agents" in <5 ms, >99%.');
  expect(feed).toContain('href="https://a.example/?b=1&c=2"');
});
