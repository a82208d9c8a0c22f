import { escapeUTF8 } from "entities";
import { expect, test } from "vitest";
import { readAll } from "#tests/support/postings.ts";

test("Greenhouse: escaped HTML, pay in cents, and a page that is not the whole list", async () => {
  const job = {
    id: 7,
    title: "Staff ML Engineer",
    company_name: "Orchard",
    absolute_url: "https://orchard.example/7",
    location: { name: "Remote - US" },
    first_published: "2026-03-04T19:00:00-05:00",
    content: escapeUTF8("<p>R&amp;D&nbsp;team</p><h3>What you'll need</h3><ul><li>Rust</li></ul><p>Join us.</p>"),
    pay_input_ranges: [
      { min_cents: 15_000_000, max_cents: 18_000_000, currency_type: "USD" },
      { min_cents: 17_000_000, max_cents: 20_000_000, currency_type: "USD" },
    ],
  };
  expect(await readAll({ jobs: [job], meta: { total: 1 } })).toMatchObject({
    format: "greenhouse",
    isCompleteList: true,
    postings: [{
      sourceId: "7",
      description: "R&D team\n\nJoin us.",
      requirements: "- Rust",
      salaryMin: 150_000,
      salaryMax: 200_000,
      level: "lead",
      remoteCountries: ["US"],
      postedAt: "2026-03-05T00:00:00.000Z",
    }],
  });
  expect((await readAll({ jobs: [job], meta: { total: 2 } })).isCompleteList).toBe(false);
});

test("Lever: lists, on-target earnings, and a company that the importer names", async () => {
  const jobs = [{
    id: "a",
    text: "Sales Engineer",
    hostedUrl: "https://orchard.example/a",
    categories: { commitment: "Full Time", location: "Paris", allLocations: ["Paris", "Lyon"] },
    workplaceType: "on-site",
    description: "<div>Sell.</div>",
    lists: [{ text: "Duties", content: "<li>Demo</li>" }, { text: "Requirements", content: "<li>French</li>" }],
    salaryRange: { min: 5000, max: 6000, currency: "EUR", interval: "per-month-salary" },
    salaryDescriptionPlain: "This is OTE.",
  }];
  expect((await readAll(jobs)).rows).toMatchObject([{
    error: expect.stringContaining("company is missing"),
    sourceId: "a",
  }]);
  expect((await readAll(jobs, { company: "Orchard" })).postings).toMatchObject([{
    location: "Paris; Lyon",
    description: "Sell.\n\n### Duties\n\n- Demo\n\nThis is OTE.",
    requirements: "- French",
    salaryPeriod: "month",
    payNote: "On-target earnings",
    workplace: "onsite",
  }]);
});

test("Ashby: hybrid is not remote, equity is not salary, and unlisted jobs are skipped", async () => {
  const job = {
    title: "Researcher ",
    isListed: true,
    isRemote: true,
    workplaceType: "Hybrid",
    employmentType: "FullTime",
    jobUrl: "https://orchard.example/r",
    compensation: {
      summaryComponents: [
        { compensationType: "EquityPercentage", minValue: 0.1 },
        { compensationType: "Salary", interval: "1 HOUR", currencyCode: "GBP", minValue: 45.125, maxValue: 60 },
      ],
    },
  };
  expect((await readAll({ jobs: [job, { ...job, isListed: false }] }, { company: "Orchard" })).rows).toMatchObject([
    {
      posting: {
        title: "Researcher",
        workplace: "hybrid",
        type: "full-time",
        salaryMin: 45.13,
        payNote: "Plus equity",
      },
    },
    { row: 2, skipped: "Its source marks it as unlisted." },
  ]);
});

test("a job site's own JSON is read like a table", async () => {
  const { postings } = await readAll([
    { last_updated: 1, legal: "Link back to us." },
    {
      position: "MLOps Engineer",
      company: { name: "Orchard" },
      tags: ["aws", "Go"],
      salary_min: 0,
      url: "https://a.example",
    },
  ]);
  expect(postings).toMatchObject([{ company: "Orchard", skills: ["AWS", "Go"], salaryMin: null, payNote: null }]);
});

test("Workable's company, a remote-only board's jobs and Python's NaN are understood", async () => {
  const job =
    '{"shortcode": "A", "title": "NaN hunter", "salary": NaN, "country": "Spain", "url": "https://remotive.com/1"}';
  expect((await readAll(`{"name": "Orchard", "jobs": [${job}]}`)).postings).toMatchObject([
    { title: "NaN hunter", company: "Orchard", salaryMin: null, workplace: "remote", remoteCountries: ["ES"] },
  ]);
});

test("RSS: the company comes from an element, a labelled line or the title", async () => {
  const item = (title, more = "") => `<item><title>${title}</title><link>https://a.example/1</link>${more}</item>`;
  const { postings, isCompleteList } = await readAll(
    `<rss><channel><title>Jobs</title>${
      [
        item("Orchard: Engineer: Search", "<region>Europe</region><state>Ohio</state>"),
        item("Engineer at Scale at Nimbus"),
        item("Engineer: Platform"),
        item("Engineer at Nimbus (Berlin, Germany)"),
        item("Engineer at Nimbus (UK)"),
        item("Nimbus is hiring an ML Engineer"),
        item(
          "Analyst at R&amp;B",
          "<description><![CDATA[<p><b>Company:</b> R&amp;B</p><p>Salary: 80-90K EUR</p>]]></description>",
        ),
        item(
          "Writer",
          "<job_listing:company>Quill</job_listing:company><description>Cut…</description><content:encoded>Whole</content:encoded>",
        ),
      ].join("")
    }</channel></rss>`,
    { company: "Given" },
  );
  expect(isCompleteList).toBe(false);
  expect(postings).toMatchObject([
    { company: "Orchard", title: "Engineer: Search", location: "Europe" },
    { company: "Nimbus", title: "Engineer at Scale" },
    { company: "Given", title: "Engineer: Platform" },
    { company: "Nimbus", title: "Engineer", location: "Berlin, Germany" },
    { company: "Nimbus (UK)", location: null },
    { company: "Nimbus", title: "ML Engineer" },
    { company: "R&B", title: "Analyst", salaryMin: 80_000, salaryCurrency: "EUR" },
    { company: "Quill", description: "Whole" },
  ]);
});

test("Atom: XHTML content, the author and the alternate link", async () => {
  const { postings } = await readAll(
    `<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>urn:1</id><title>Engineer</title>
    <author><name>Orchard</name></author><link rel="edit" href="https://a.example/edit"/><link href="/jobs/1"/>
    <content type="xhtml"><div><p>One<br/><b>Two</b></p></div></content></entry></feed>`,
    { pageUrl: "https://a.example/feed" },
  );
  expect(postings).toMatchObject([{
    sourceId: "urn:1",
    company: "Orchard",
    description: "One\n**Two**",
    applyUrl: "https://a.example/jobs/1",
  }]);
});

test("Indeed XML: padded CDATA, empty elements, and entities that are never expanded", async () => {
  expect(
    await readAll(`<?xml version="1.0"?><!DOCTYPE source [<!ENTITY x "expanded">]><source><job>
    <title><![CDATA[ Engineer ]]></title><company/><sourcename>Orchard</sourcename><referencenumber>9</referencenumber>
    <city>Austin</city><state>TX</state><country>US</country><description>Has &x;</description>
    <salary>$50 per hour</salary><jobtype>parttime, fulltime</jobtype><remotetype>Hybrid remote</remotetype>
    </job></source>`),
  ).toMatchObject({
    format: "indeed-xml",
    isCompleteList: true,
    postings: [{
      sourceId: "9",
      title: "Engineer",
      company: "Orchard",
      location: "Austin, TX, US",
      description: "Has \\&x;",
      type: "part-time",
      workplace: "hybrid",
      salaryMax: 50,
    }],
  });
});

test("JSON-LD: references resolve, and one broken block does not fail the page", async () => {
  const graph = [{ "@id": "#org", name: "Orchard", sameAs: "https://orchard.example" }, {
    "@type": ["JobPosting"],
    title: "Engineer",
    description: "&lt;p&gt;Build.&lt;/p&gt;",
    hiringOrganization: { "@id": "#org" },
    jobLocationType: "TELECOMMUTE",
    applicantLocationRequirements: [{ name: "Germany" }, { name: "FR" }],
    estimatedSalary: { currency: "EUR", value: { minValue: "70000", maxValue: "90000", unitText: "YEAR" } },
    experienceRequirements: { monthsOfExperience: 36 },
  }];
  const script = (json) => `<script type="application/ld+json">${json}</script>`;
  const page = `<!doctype html><html>${script("{broken")}${script(JSON.stringify({ "@graph": graph }))}</html>`;
  expect(await readAll(page, { pageUrl: "https://orchard.example/1" })).toMatchObject({
    isCompleteList: false,
    postings: [{
      company: "Orchard",
      companyUrl: "https://orchard.example",
      description: "Build.",
      remoteCountries: ["DE", "FR"],
      salaryMax: 90_000,
      isPayEstimated: true,
      requiredYearsOfExperience: 3,
      applyUrl: "https://orchard.example/1",
    }],
  });
});
