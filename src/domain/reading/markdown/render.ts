import MarkdownIt from "markdown-it";
import { LRUCache } from "lru-cache";

const PARAGRAPH_LENGTH = 110;
/** Short opening lines that are not sentences: "About us", "Job type: Full-time". */
const OPENING_LABELS = /^(?:(?:[^\n]{0,49}[^\n.!?。])?\n)+(?=[^\n]{60})/;

// No raw HTML, and no images: they would let a poster track whoever reads the job.
function newParser({ linkify }: { linkify: boolean }) {
  const parser = new MarkdownIt({ html: false, breaks: true, linkify }).disable(["image", "code", "table"]);
  parser.validateLink = (url) => /^(https?:\/\/|mailto:|\/(?![/\\]))/i.test(url);
  return parser;
}

/** An excerpt has no links, and looking for them is half of the work. */
const plain = newParser({ linkify: false });
const markdown = proseParser();

markdown.core.ruler.push("vouch for no link", ({ tokens }) => {
  for (const child of tokens.flatMap(({ children }) => children ?? [])) {
    if (child.type === "link_open") child.attrSet("rel", "nofollow ugc noopener");
  }
});

/** Render with `{ topHeading }`. */
export function proseParser() {
  const parser = newParser({ linkify: true });
  parser.linkify.set({ fuzzyLink: false });
  parser.core.ruler.push("fit into the page", ({ tokens, env }) => {
    const used = [...new Set(tokens.filter(({ type }) => type === "heading_open").map(({ tag }) => tag))].sort();
    for (const token of tokens) {
      if (token.type.startsWith("heading_")) {
        token.tag = `h${Number(env.topHeading) + Math.min(used.indexOf(token.tag), 1)}`;
      }
    }
  });
  // Plain text has no blank lines between its paragraphs, and would read as a wall.
  parser.renderer.rules.softbreak = (tokens, n) =>
    (tokens[n - 1]?.content.length ?? 0) > PARAGRAPH_LENGTH ? '<br><span class="gap"></span>\n' : "<br>\n";
  return parser;
}

/** A job's page needs its text twice: to show, and in the markup for search engines. */
const rendered = new LRUCache<string, string>({
  maxSize: 4 * 2 ** 20,
  sizeCalculation: (html, key) => 2 * (html.length + key.length),
});

/** Safe HTML. The text's own highest headings become `topHeading`, so that they never outrank the page's. */
export function htmlFromMarkdown(source: string, topHeading: 2 | 3 = 3): string {
  const key = `${topHeading}${source}`;
  let html = rendered.get(key);
  if (html === undefined) {
    rendered.set(key, html = markdown.render(source, { topHeading }));
    // Reading a character makes V8 join a text that was built piece by piece, and let go of the pieces.
    html.charCodeAt(0);
  }
  return html;
}

/** The first words as plain text, for a page's description. Headings such as "About us" are left out. */
export function excerptOf(source: string, length = 240): string {
  const opening = source.slice(0, length * 5).replace(OPENING_LABELS, "");
  const tokens = plain.parse(opening, {});
  const text = tokens.map(({ type, children }, n) => {
    if (type === "list_item_open" && tokens[n - 1]?.type === "list_item_close") return "· ";
    if (type !== "inline" || tokens[n - 1]?.type === "heading_open") return "";
    return `${children?.map((child) => child.type.endsWith("break") ? " " : child.content).join("")} `;
  }).join("").replace(/\s{2,}|[^\S ]/g, " ").trim();
  return shortened(text, length);
}

/** At most `length` characters, cut between words. */
export function shortened(text: string, length: number): string {
  const characters = [...text.slice(0, 2 * length + 1)];
  return characters.length <= length ? text : `${characters.slice(0, length).join("").replace(/ \S{0,20}$/, "")}…`;
}
