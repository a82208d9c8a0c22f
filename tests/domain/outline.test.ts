import fc from "fast-check";
import { expect, test } from "vitest";
import { htmlFromMarkdown } from "#reading/markdown/render.ts";
import { outlined } from "#reading/sections/outline.ts";

const LINES = [
  "About Korbwerk",
  "We build robots that sort parcels. They work in forty depots. Most of them never sleep.",
  "What you'll do",
  "Train the models that pick up parcels",
  "Review designs",
  "Keep analytical and interpersonal skills sharp",
  "Ship to the depots every week, and watch what happens there",
  "**Qualifications:**",
  "● Three years of Python",
  "· Patience",
  "Job Type: Full-time",
];

test("plain text gets the headings and lists that its lines imply", () => {
  expect(htmlFromMarkdown(outlined(LINES.join("\n"))).replaceAll("\n", "")).toBe(
    `<h3>About Korbwerk</h3><p>${LINES[1]}</p><h3>What you'll do</h3>` +
      `<ul>${LINES.slice(3, 7).map((line) => `<li>${line}</li>`).join("")}</ul>` +
      "<h3>Qualifications</h3><ul><li>Three years of Python</li><li>Patience</li></ul><p>Job Type: Full-time</p>",
  );
  expect(outlined("# Role\nBenefits:\nA\nB\nC")).toBe("# Role\nBenefits:\nA\nB\nC");
});

test("no heading is left with nothing under it", () => {
  const about = `About Korbwerk\n${LINES[1]}`;
  expect(outlined(`Skills\n${about}`)).toBe(`## ${about}`);
  expect(outlined("Closing date:\nDuties:\nDuties:\nSort parcels")).toBe("## Duties\nSort parcels");
  expect(outlined(`Clearance Required\n${about}`)).toBe(`Clearance Required\n## ${about}`);
  expect(outlined("Qualifications:\nEducation:\nA diploma\nPreferred:\nRust\nBenefits:\nLunch"))
    .toBe("## Qualifications\n### Education\nA diploma\n### Preferred\nRust\n## Benefits\nLunch");
});

test("no word is lost, added or moved, but for an empty label", () => {
  const words = (text: string) => text.replace(/Perks|Qualifications|About Korbwerk|What you'll do/g, "").match(/\w+/g);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...LINES, "", "- Go", "  - Rust", "Perks:"), { maxLength: 30 }), (lines) => {
      expect(words(outlined(lines.join("\n")))).toEqual(words(lines.join("\n")));
    }),
    { seed: 13 },
  );
});
