import type { Buffer } from "node:buffer";
import WordExtractor from "word-extractor";
import { asBuffer } from "./format.ts";
import { Unreadable } from "./reading.ts";

const NON_BREAKING_HYPHEN = "\x1e";

/** The library's published types leave out `filterUnicode`, without which it turns dashes and quotes into ASCII. */
type Parts = Record<
  `get${"Headers" | "Body" | "Textboxes" | "Footnotes" | "Endnotes" | "Footers"}`,
  (options: object) => string
>;

/** The text of a Word 97-2003 binary file. */
export async function docText(bytes: Uint8Array): Promise<string> {
  const file = asBuffer(bytes);
  if (isEncrypted(file)) throw new Unreadable("locked");
  const document: Parts = await new WordExtractor().extract(file);
  const asTyped = { filterUnicode: false };
  const [body, boxes] = [document.getBody(asTyped), document.getTextboxes(asTyped)];
  // The file keeps text boxes apart from their place on the page. Those that hold the email address head the resume.
  const boxesLead = boxes.includes("@") && !body.slice(0, 500).includes("@");
  return [
    document.getHeaders({ ...asTyped, includeFooters: false }),
    ...boxesLead ? [boxes, body] : [body, boxes],
    document.getFootnotes(asTyped),
    document.getEndnotes(asTyped),
    document.getFooters(asTyped),
  ].join("\n\n").replaceAll(NON_BREAKING_HYPHEN, "-");
}

/** The library would return ciphertext. The flag is in the document's header, which starts a sector ([MS-DOC] FibBase). */
function isEncrypted(file: Buffer): boolean {
  for (let at = 512; at + 12 <= file.length; at += 512) {
    const isHeader = file.readUInt16LE(at) === 0xa5ec && file.readUInt16LE(at + 2) < 0x200;
    if (isHeader) return (file.readUInt16LE(at + 10) & 0x100) !== 0;
  }
  return false;
}
