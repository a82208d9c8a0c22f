import { type Format, formatOf } from "./format.ts";
import { failure, type Reading, Unreadable } from "./reading.ts";
import { tidy } from "./tidy.ts";

const READERS: Record<Format, (bytes: Uint8Array) => Promise<string>> = {
  pdf: async (bytes) => (await import("./pdf.ts")).pdfText(bytes),
  docx: async (bytes) => (await import("./docx.ts")).docxText(bytes),
  lockedDocx: () => Promise.reject(new Unreadable("locked")),
  doc: async (bytes) => (await import("./doc.ts")).docText(bytes),
  wordXml: async (bytes) => (await import("./word-xml.ts")).wordXmlText(bytes),
  rtf: async (bytes) => (await import("./rtf.ts")).rtfText(bytes),
};

/** Reads on the calling thread, with no time limit: for the worker. */
export async function readDocument(bytes: Uint8Array): Promise<Reading> {
  const format = await formatOf(bytes);
  if (!format) return failure("damaged");
  try {
    const text = tidy(await READERS[format](bytes));
    return /\p{L}/u.test(text) ? { ok: true, text } : failure("no_text");
  } catch (error) {
    return failure(error instanceof Unreadable ? error.reason : "damaged");
  }
}
