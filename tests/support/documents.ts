// Resume files made in memory. Playwright imports this under Node 20.
import { Buffer } from "node:buffer";
import { assemblePdf, drawPdf, writeDocx, writePdf } from "#src/demo/documents.ts";

const A_RESUME = ["Ada Quill", "Machine learning engineer", "Python, PyTorch and Kubernetes"];

export const aPdf = (lines = A_RESUME) => writePdf(lines);
export const aDocx = (lines = A_RESUME) => writeDocx(lines);

/** A page with no text on it, as a scanner makes. */
export const aScannedPdf = () => drawPdf([[]]);

/** Its password is not the empty one, so it cannot be opened. */
export function aLockedPdf() {
  const hash = `<${"ab".repeat(32)}>`;
  return assemblePdf(
    [
      "<</Type/Catalog/Pages 2 0 R>>",
      "<</Type/Pages/Count 0/Kids[]>>",
      `<</Filter/Standard/V 1/R 2/P -4/O${hash}/U${hash}>>`,
    ],
    "/Encrypt 3 0 R/ID[<01><01>]",
  );
}

export function anRtf(lines = A_RESUME) {
  const escape = (line: string) => line.replace(/[\\{}]/g, "\\$&").replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0)}?`);
  return Buffer.from(`{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}}${lines.map((line) => `${escape(line)}\\par\n`).join("")}}`);
}

/** Word 2003 XML, which is often named `.doc`. */
export function aWordXml(lines = A_RESUME) {
  const escape = (line: string) => line.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const body = lines.map((line) => `<w:p><w:r><w:t>${escape(line)}</w:t></w:r></w:p>`).join("");
  return Buffer.from(
    `<?xml version="1.0"?><w:wordDocument xmlns:w="http://schemas.microsoft.com/office/word/2003/wordml">` +
      `<w:body>${body}</w:body></w:wordDocument>`,
  );
}

/** A Word 97 binary file, with just the structures that a reader needs to find its text. */
export function aDoc(lines = A_RESUME, { isLocked = false } = {}) {
  const TEXT_AT = 1024;
  const text = lines.map((line) => `${line}\r`).join("");
  const main = Buffer.concat([Buffer.alloc(TEXT_AT), Buffer.from(text, "utf16le")]);
  main.writeUInt16LE(0xa5ec, 0);
  main.writeUInt16LE(0xc1, 2);
  main.writeUInt16LE(isLocked ? 0x300 : 0x200, 0x0a);
  main.writeUInt32LE(TEXT_AT, 0x18);
  main.writeUInt32LE(text.length, 0x4c);
  main.writeUInt32LE(21, 0x1a6);
  const pieceTable = Buffer.alloc(21);
  pieceTable.writeUInt8(2, 0);
  pieceTable.writeUInt32LE(16, 1);
  pieceTable.writeUInt32LE(text.length, 9);
  pieceTable.writeUInt32LE(TEXT_AT, 15);
  return aCompoundFile({ WordDocument: main, "1Table": pieceTable });
}

/** The container of old Office files: a header, one sector of allocation table, one of directory, then the streams. */
export function aCompoundFile(streams: Record<string, Buffer>) {
  const [SECTOR, END] = [512, -2];
  const header = Buffer.alloc(SECTOR, 0xff).fill(0, 0, 80);
  header.write("d0cf11e0a1b11ae1", "hex");
  header.write("3e000300feff09000600", 24, "hex");
  for (const [at, value] of [[44, 1], [48, 1], [56, 4096], [60, END], [68, END]] as const) {
    header.writeInt32LE(value, at);
  }

  const chain = [-3, END];
  const directory = Buffer.alloc(SECTOR);
  const describe = (index: number, name: string, type: number, links: number[], start: number, size: number) => {
    const entry = directory.subarray(index * 128);
    entry.writeUInt16LE(entry.write(`${name}\0`, "utf16le"), 64);
    entry[66] = type;
    links.forEach((link, i) => entry.writeInt32LE(link, 68 + 4 * i));
    entry.writeInt32LE(start, 116);
    entry.writeInt32LE(size, 120);
  };
  describe(0, "Root Entry", 5, [-1, -1, 1], END, 0);
  const bodies = Object.entries(streams).map(([name, bytes], i, all) => {
    const sectors = Math.max(8, Math.ceil(bytes.length / SECTOR));
    describe(i + 1, name, 2, [-1, i + 1 < all.length ? i + 2 : -1, -1], chain.length, sectors * SECTOR);
    for (let left = sectors; left > 0; left--) chain.push(left > 1 ? chain.length + 1 : END);
    return Buffer.concat([bytes], sectors * SECTOR);
  });
  const table = Buffer.alloc(SECTOR, 0xff);
  chain.forEach((next, i) => table.writeInt32LE(next, 4 * i));
  return Buffer.concat([header, table, directory, ...bodies]);
}
