import { constants, inflateSync } from "node:zlib";
import { getDocumentProxy } from "unpdf";
import { asBuffer } from "./format.ts";
import { inReadingOrder, withTitleFirst } from "./pdf-layout.ts";
import { phrasesOf, type Piece } from "./pdf-phrases.ts";
import { paragraphsOf } from "./pdf-paragraphs.ts";
import { MAX_TEXT_LENGTH, MAX_UNPACKED_BYTES, Unreadable } from "./reading.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

export async function pdfText(bytes: Uint8Array): Promise<string> {
  checkUnpackedSize(bytes);
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error) => {
    throw error?.name === "PasswordException" ? new Unreadable("locked") : error;
  });
  try {
    const pages = [];
    for (let number = 1, length = 0; number <= pdf.numPages && length < MAX_TEXT_LENGTH; number++) {
      const pieces = await piecesOn(pdf, number);
      length += pieces.reduce((sum, piece) => sum + piece.text.length, 0);
      const blocks = inReadingOrder(phrasesOf(pieces));
      pages.push(number === 1 ? withTitleFirst(blocks) : blocks);
    }
    return paragraphsOf(pages.flat());
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function piecesOn(pdf: Pdf, pageNumber: number): Promise<Piece[]> {
  const page = await pdf.getPage(pageNumber);
  const viewport = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  return items.flatMap((item, i) => {
    if (!("str" in item) || !item.str.trim()) return [];
    const [left = 0, y = 0] = viewport.convertToViewportPoint(item.transform[4], item.transform[5]);
    const previous = items[i - 1];
    const followsSpace = previous !== undefined && "str" in previous && previous.str === " ";
    const size = item.height || 10;
    return { text: item.str, left, right: left + item.width, y, size, font: item.fontName, followsSpace };
  });
}

/** PDF.js inflates without a limit, so the streams are measured first. It never unpacks images to find text. */
function checkUnpackedSize(bytes: Uint8Array) {
  const file = asBuffer(bytes);
  let room = MAX_UNPACKED_BYTES;
  for (let at = file.indexOf("stream"); at >= 0; at = file.indexOf("stream", at + 6)) {
    const before = file.toString("latin1", Math.max(0, at - 500), at);
    if (before.endsWith("end") || /\/Subtype\s*\/Image/.test(before.slice(before.lastIndexOf("obj") + 1))) continue;
    const data = file.subarray(at + (file[at + 6] === 13 && file[at + 7] === 10 ? 8 : 7));
    try {
      room -= inflateSync(data, { maxOutputLength: room + 1, finishFlush: constants.Z_SYNC_FLUSH }).length;
    } catch (error) {
      // Any other error means that the stream is stored some other way.
      if (error instanceof RangeError) room = -1;
    }
    if (room < 0) throw new Unreadable("too_large");
  }
}
