import fc from "fast-check";
import { expect, test } from "vitest";
import { markdownFromText } from "#reading/markdown/from-text.ts";
import { readable } from "#reading/markdown/readable.ts";
import { htmlFromMarkdown } from "#reading/markdown/render.ts";
import { titleLabel } from "#reading/postings/title-label.ts";

const labelOf = (title) => titleLabel({ title, isImported: true });

test.each([
  ["🔥 URGENT HIRING: Vision Engineer!!", "Vision Engineer"],
  ["Immediate need for a Data Engineer @ 100% Remote", "Data Engineer"],
  ["Hybrid Work - Need Speech Scientist - W2 only", "Speech Scientist"],
  ["Ranking Engineer - Apply Now", "Ranking Engineer"],
  ["Ranking Engineer [5120], Ads", "Ranking Engineer, Ads"],
  ["Ranking Engineer (Req ID: R-20931)", "Ranking Engineer"],
  ["JR0048812 - Ranking Engineer", "Ranking Engineer"],
  ["Ranking Engineer II 26-00913", "Ranking Engineer II"],
  ["Imaging Analyst, FT, 7A-3:30P", "Imaging Analyst"],
  ["Staff Scientist - Staff Scientist, Proteins", "Staff Scientist, Proteins"],
  ["SR. MLOPS ENGINEER II, HEAD OF NLP (PORTLAND, OR)", "Sr. MLOps Engineer II, Head of NLP (Portland, OR)"],
  ["Radar Engineer, NVIDIA team (FULLY REMOTE, USA)", "Radar Engineer, NVIDIA team (Fully Remote, USA)"],
  ["Role: Ai/Ml Engineer(Search) - up to £90k + equity", "AI/ML Engineer (Search)"],
  ["Remote- Ranking Engineer -- 6+ month contract -- Ads", "Ranking Engineer - Ads"],
  ["Claims Analyst- Pricing | Locals Only (No C2C)", "Claims Analyst - Pricing"],
  ["Night Analyst - M-F 6pm to 2am - Competitive pay", "Night Analyst"],
  ["(US) Vision Engineer in Reno, NV, Provo, UT, Boise, ID", "Vision Engineer"],
  ["Scientist, Parcel Routing Europe, Parcel Routing", "Scientist, Parcel Routing Europe"],
  ["Seed-Stage Robotics Startup: Vision Engineer (W2 Remote)", "Vision Engineer"],
  ["Tutor (Maths - BS degree required) at a fast-growing scale-up", "Tutor (Maths)"],
  ["Ranking Engineer-FTE-Offshore", "Ranking Engineer"],
  ["Ranking Engineer-Ads (Multiple Openings)", "Ranking Engineer - Ads"],
  ["AI /ML Scientist/ Engineer (Reno,NV)", "AI/ML Scientist / Engineer (Reno, NV)"],
  ["Senior, Data Scientist", "Senior Data Scientist"],
  ["senior ml engineer, search and ads", "Senior ML Engineer, Search and Ads"],
])("the imported title %j is shown as %j", (title, label) => {
  expect([labelOf(title), titleLabel({ title, isImported: false })]).toEqual([label, title]);
});

test.each([
  "Urgent Care Data Analyst",
  "Hiring Platform Engineer",
  "Research Intern (2027)",
  "Research Intern - 2026-27",
  "Founding Engineer #2",
  "Full- or Part-Time Annotator",
  "Analyst - W2 Processing",
  "Solutions Architect - Startups",
  "Data Engineer (TS/SCI with Polygraph)",
  "Engineer in Applied AI, Ads, EMEA",
  "Search Engineer, Search",
  "Scientist-In-Residence",
  "Analyst w/ SQL",
  "Principal, Data Engineering",
  "C# 2022 Developer",
  "Analyst, €40000 - 50000",
  "Safety Engineer, ISO 26262",
  "iOS Engineer, Tessel®",
  "CUDA/HPC SWE",
  "機械学習エンジニア",
  "#48213",
])("the imported title %j is left alone", (title) => {
  expect(labelOf(title)).toBe(title);
});

const shown = (text) => htmlFromMarkdown(readable(markdownFromText(text))).replaceAll("\n", "");
const SENTENCE = "Our robots sort parcels in forty depots, e.g. Lyon, and learn from every one of them.";

test("a posting is shown without crawlers' tags and typed ornaments", () => {
  const lines = [
    "*** Starts in May ***",
    "__________",
    "o Label frames",
    "\uf0b7 Train models #LI-AB1",
    "#LI-Hybrid #IND4",
    "#1 in parcels*",
  ];
  expect(shown(lines.join("\n"))).toBe(
    "<p><strong>Starts in May</strong></p><ul><li>Label frames</li><li>Train models</li></ul><p>#1 in parcels*</p>",
  );
});

test("a wall of text is cut between its sentences, or at the bullets left in it", () => {
  const times = (count) => Array(count).fill(SENTENCE).join(" ");
  expect(shown(times(11))).toBe(`<p>${times(5)}</p><p>${times(6)}</p>`);
  expect(shown(["Duties", ...Array(10).fill(SENTENCE)].join(' " ')))
    .toBe(`<p>Duties</p><ul>${`<li>${SENTENCE}</li>`.repeat(10)}</ul>`);
  expect(readable(`**${times(11)}**`)).toBe(`**${times(11)}**`);
});

test("tidying a text loses no word", () => {
  const piece = fc.constantFrom(SENTENCE, SENTENCE.repeat(9), "Go", "***", "*", "•", '"', ".", "\n", "____", "12.");
  const words = (html) => html.replace(/<[^>]*>|&quot;/g, " ").match(/\p{L}+/gu);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(words(shown(pieces.join(" ")))).toEqual(pieces.join(" ").match(/\p{L}+/gu));
    }),
    { seed: 13 },
  );
});
