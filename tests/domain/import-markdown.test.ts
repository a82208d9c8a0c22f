import { decodeHTML, escapeUTF8 } from "entities";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { markdownFromHtml } from "#reading/markdown/from-html.ts";
import { excerptOf } from "#reading/markdown/render.ts";
import { markdownFromText } from "#reading/markdown/from-text.ts";

const renderer = new MarkdownIt({ html: false, breaks: true });
const shown = (markdown) => decodeHTML(renderer.render(markdown).replace(/<[^>]*>/g, ""));
const ink = (text) => text.replace(/\s/g, "");

test.each([
  ["<h1><b>About</b></h1><p>We build\n  <em>models</em>.</p>", "## About\n\nWe build *models*."],
  ["<p>One<br>Two<br><br>Three</p><div>&nbsp;</div>", "One\nTwo\n\nThree"],
  ["<ol><li><p>One</p><ul><li>Inner</li></ul></li><li>Two</li></ol>After", "1. One\n   - Inner\n2. Two\n\nAfter"],
  ["<p>Ends in \\ <br>Next</p>", "Ends in \\\\\nNext"],
  ["<li>Stray</li><li>items</li>", "- Stray\n- items"],
  ["<p>Perks<br>• Gym<br>• Lunch<br>More</p>", "Perks\n\n- Gym\n- Lunch\n\nMore"],
  ["<b>Monday: </b>plan <b>Tuesday:</b>build", "**Monday:** plan **Tuesday**:build"],
  ['<a href="https://a.example/(1)">Site</a> <a href="javascript:x()">No</a>', "[Site](https://a.example/%281%29) No"],
  ['<script>x()</script><img src="x"><p style="display:none">Bait</p>C# &amp; snake_case', "C# & snake_case"],
  ["<table><tr><th>Level</th><th>Pay</th></tr><tr><td>L4</td><td>$1</td></tr></table>", "Level | Pay\nL4 | $1"],
])("%s becomes clean Markdown", (html, markdown) => {
  expect(markdownFromHtml(html)).toBe(markdown);
});

test("a paste from Google Docs keeps its own emphasis and nested lists", () => {
  const html = `<b style="font-weight:normal" id="docs-internal-guid-1"><p><span style="font-weight:700">Role</span>
    <span style="font-weight:400;font-style:italic">in brief</span></p>
    <ul><li><p><span>Train</span></p></li><ul><li><p>Daily</p></li></ul></ul></b>`;
  expect(markdownFromHtml(html)).toBe("**Role** *in brief*\n\n- Train\n  - Daily");
});

test("a paste from Word turns its marked paragraphs into lists", () => {
  const item = (level, marker, text) =>
    `<p style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp;
    </span></span><![endif]>${text}<o:p></o:p></p>`;
  const html = `<head><style>p{}</style><!--[if gte mso 9]><xml>x</xml><![endif]--></head><p>Steps</p>` +
    item(1, "1.", "Call") + item(2, "o", "Short") + item(1, "2.", "Meet");
  expect(markdownFromHtml(html)).toBe("Steps\n\n1. Call\n   - Short\n2. Meet");
});

test("tags that are never closed lose no text", () => {
  const html = `${"<span>a<br><script>x</script>".repeat(1000)}<p>End</p>`;
  expect(ink(markdownFromHtml(html))).toBe(`${"a".repeat(1000)}End`);
});

const awkward = (...more) =>
  fc.array(fc.constantFrom(..."*_`~[]()<>!#&;\\|=:+.-@ aé7", "amp", "a@b.example", "http://a", "🙂", ...more), {
    maxLength: 14,
  }).map((parts) => parts.join(""));

test("whatever the markup, a reader sees the same text", () => {
  const tags = ["b", "i", "p", "li", "ul", "ol", "h2", "span", "a"];
  const { nodes } = fc.letrec((tie) => ({
    nodes: fc.array(fc.oneof({ maxDepth: 4 }, tie("text"), tie("element")), { maxLength: 4 })
      .map((all) => ({ html: all.map((n) => n.html).join(""), text: all.map((n) => n.text).join("") })),
    text: awkward().map((text) => ({ html: escapeUTF8(text), text })),
    element: fc.tuple(fc.constantFrom(...tags), tie("nodes"))
      .map(([tag, { html, text }]) => ({ html: `<${tag} href="https://a.example">${html}</${tag}>`, text })),
  }));
  fc.assert(
    fc.property(nodes, ({ html, text }) => void expect(ink(shown(markdownFromHtml(html)))).toBe(ink(text))),
    { numRuns: 1000 },
  );
});

test("plain text is shown as it was typed", () => {
  const texts = awkward("\n", "\n\n", "    ").filter((text) => !/^\s*[-*] /m.test(text));
  fc.assert(fc.property(texts, (text) => ink(shown(markdownFromText(text))) === ink(text)), { numRuns: 1000 });
});

test("typed lists stay lists, and are never renumbered", () => {
  expect(markdownFromText("Do:\n1. One\n2. Two\n7. Seven\n- Dash\nEnd")).toBe(
    "Do:\n1. One\n2. Two\n\n7\\. Seven\n- Dash\n\nEnd",
  );
});

test("an excerpt is plain text, and ends on a whole word", () => {
  expect(excerptOf("Teach *robots*\u00a0 to see.")).toBe("Teach robots to see.");
  expect(excerptOf("You will:\n\n- Train\n- Ship")).toBe("You will: Train · Ship");
  expect(excerptOf("🍏🍏🍏 ".repeat(9), 10)).toBe("🍏🍏🍏 🍏🍏🍏…");
});
