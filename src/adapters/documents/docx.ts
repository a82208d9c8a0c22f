import { Unzip, UnzipInflate } from "fflate";
import { Buffer } from "node:buffer";
import { DOCX_BODY } from "./format.ts";
import { MAX_UNPACKED_BYTES, Unreadable } from "./reading.ts";
import { wordXmlText } from "./word-xml.ts";

const PARTS_IN_READING_ORDER = [
  /^word\/header\d*\.xml$/i,
  DOCX_BODY,
  /^word\/(foot|end)notes\.xml$/i,
  /^word\/footer\d*\.xml$/i,
];

/** Deflate expands at most a thousandfold, so one step overshoots the limit by 8 MB at worst. */
const STEP = 8 * 1024;

export function docxText(zip: Uint8Array): string {
  const parts = [...unpackText(zip)];
  const texts = PARTS_IN_READING_ORDER.flatMap((pattern) =>
    parts.filter(([name]) => pattern.test(name)).map(([, chunks]) => wordXmlText(Buffer.concat(chunks)))
  );
  // First, odd and even pages often have the same header.
  return [...new Set(texts)].join("\n\n");
}

/** Counts the bytes of every part as they come out, whatever size the zip claims for them. */
function unpackText(zip: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    if (PARTS_IN_READING_ORDER.some((pattern) => pattern.test(file.name))) parts.set(file.name, []);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      parts.get(file.name)?.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP) {
    unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    if (unpacked > MAX_UNPACKED_BYTES) throw new Unreadable("too_large");
  }
  return parts;
}
