import { constants, gzipSync, zstdCompressSync } from "node:zlib";
import type { Web } from "./routes.ts";

/** Every page that is not cached pays for this, so speed comes before the last few bytes. Zstandard is twice as fast. */
const ENCODERS = {
  zstd: (bytes: Uint8Array) =>
    zstdCompressSync(bytes, { pledgedSrcSize: bytes.length, params: { [constants.ZSTD_c_compressionLevel]: 1 } }),
  gzip: (bytes: Uint8Array) => gzipSync(bytes, { level: 2 }),
};

const ZSTD = /\bzstd\b(?! ?; ?q=0(?![.\d]*[1-9]))/;
const GZIP = /\bgzip\b(?! ?; ?q=0(?![.\d]*[1-9]))/;

export function encodingFor(headers: Headers): keyof typeof ENCODERS | null {
  const accepted = headers.get("accept-encoding") ?? "";
  return ZSTD.test(accepted) ? "zstd" : GZIP.test(accepted) ? "gzip" : null;
}

/** A copy of a page's HTML, compressed if the client can read that. */
export function sendHtml(c: Web, html: Uint8Array): Response {
  const headers = { "content-type": "text/html; charset=UTF-8", vary: "accept-encoding" };
  const encoding = encodingFor(c.req.raw.headers);
  if (!encoding) return c.body(new Uint8Array(html), { headers });
  return c.body(ENCODERS[encoding](html), { headers: { ...headers, "content-encoding": encoding } });
}
