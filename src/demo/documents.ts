// Small, valid PDF and Word files made from lines of text, so that the demo's candidates have real resumes.
import { strToU8, zipSync } from "fflate";
import { Buffer } from "node:buffer";

/** A line on a page, in points from its top left corner. */
export interface PlacedText {
  text: string;
  x: number;
  y: number;
  size?: number;
  isBold?: boolean;
}

const PAGE = { width: 595, height: 842, margin: 56 };
const LINE_LENGTH = 92;

/** The first line is the title, and a line in capitals is a heading. */
function styleOf(line: string, index: number) {
  return { size: index === 0 ? 18 : 10, isBold: index === 0 || /^[A-Z][A-Z &]+$/.test(line) };
}

export function writePdf(lines: string[]): Uint8Array<ArrayBuffer> {
  const pages: PlacedText[][] = [[]];
  let y = PAGE.margin;
  lines.forEach((line, index) => {
    const style = styleOf(line, index);
    wrap(line).forEach((text, row) => {
      if (y > PAGE.height - PAGE.margin) {
        pages.push([]);
        y = PAGE.margin;
      }
      y += row === 0 ? 15 : 13;
      pages.at(-1)?.push({ text, x: PAGE.margin + (row > 0 && line.startsWith("•") ? 6 : 0), y, ...style });
    });
  });
  return drawPdf(pages);
}

function wrap(line: string): string[] {
  const rows: string[] = [];
  for (const word of line.split(" ")) {
    const last = rows.at(-1);
    if (last === undefined || last.length + word.length >= LINE_LENGTH) rows.push(word);
    else rows[rows.length - 1] = `${last} ${word}`;
  }
  return rows;
}

/** Set in Helvetica, which every viewer has. A file can hold 128 different characters beyond ASCII. */
export function drawPdf(pages: PlacedText[][]): Uint8Array<ArrayBuffer> {
  const beyondAscii = [...new Set(pages.flat().flatMap(({ text }) => text.match(/[^\0-~]/gu) ?? []))].slice(0, 128);
  const hex = (code: number, digits: number) => code.toString(16).toUpperCase().padStart(digits, "0");
  const encode = (text: string) =>
    text.replace(
      /[^]/gu,
      (c) => hex(beyondAscii.includes(c) ? 128 + beyondAscii.indexOf(c) : Math.min(127, c.charCodeAt(0)), 2),
    );
  const glyphs = beyondAscii.map((c) => `/${GLYPH_NAMES[c] ?? `uni${hex(c.charCodeAt(0), 4)}`}`).join("");
  const font = (name: string) =>
    `<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[128${glyphs}]>>>>`;

  return assemblePdf([
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${5 + 2 * i} 0 R`).join(" ")}]>>`,
    font("Helvetica"),
    font("Helvetica-Bold"),
    ...pages.flatMap((page, i) => {
      const drawing = page.map(({ text, x, y, size = 10, isBold }) =>
        `BT /${isBold ? "B" : "R"} ${size} Tf ${x} ${PAGE.height - y} Td <${encode(text)}> Tj ET`
      ).join("\n");
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${PAGE.width} ${PAGE.height}]` +
        `/Resources<</Font<</R 3 0 R/B 4 0 R>>>>/Contents ${6 + 2 * i} 0 R>>`,
        `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
      ];
    }),
  ]);
}

/** Viewers know the widths of Helvetica's glyphs by these names only. */
const GLYPH_NAMES: Record<string, string> = {
  "•": "bullet",
  "·": "periodcentered",
  "–": "endash",
  "—": "emdash",
  "’": "quoteright",
};

/** Numbers the objects from 1, the catalog, and adds the table that says where each one starts. */
export function assemblePdf(objects: string[], trailer = ""): Uint8Array<ArrayBuffer> {
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, i) => {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  file += `${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return new Uint8Array(Buffer.from(file, "latin1"));
}

export function writeDocx(lines: string[]): Uint8Array<ArrayBuffer> {
  const paragraphs = lines.map((line, index) => {
    const { size, isBold } = styleOf(line, index);
    const text = line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    const style = `<w:rPr>${isBold ? "<w:b/>" : ""}<w:sz w:val="${size * 2}"/></w:rPr>`;
    return `<w:p><w:r>${style}<w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;
  });
  return assembleDocx(paragraphs.join(""));
}

const OPEN_XML = "http://schemas.openxmlformats.org";

export function assembleDocx(body: string, otherParts: Record<string, string> = {}): Uint8Array<ArrayBuffer> {
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${OPEN_XML}/package/2006/content-types">` +
      `<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
      `<Override PartName="/word/document.xml" ` +
      `ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    "_rels/.rels": `<Relationships xmlns="${OPEN_XML}/package/2006/relationships"><Relationship Id="rId1" ` +
      `Type="${OPEN_XML}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    "word/document.xml":
      `<w:document xmlns:w="${OPEN_XML}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ...otherParts,
  };
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(`<?xml version="1.0"?>${xml}`)]);
  // A fixed date, so that the same lines always give the same bytes.
  return new Uint8Array(zipSync(Object.fromEntries(files), { mtime: "2020-01-01T12:00" }));
}
