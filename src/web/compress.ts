import { gzipSync } from "node:zlib";
import type { Web } from "./routes.ts";

/** Every page that is not cached pays for it, so speed comes before the last few bytes. */
const LEVEL = 2;
const encoder = new TextEncoder();
const GZIP = /\bgzip\b(?! ?; ?q=0(?![.\d]*[1-9]))/;

export const acceptsGzip = (headers: Headers): boolean => GZIP.test(headers.get("accept-encoding") ?? "");

/** A page's HTML, compressed if the client can read that. */
export function sendHtml(c: Web, html: string): Response {
  const headers = { "content-type": "text/html; charset=UTF-8", vary: "accept-encoding" };
  if (!acceptsGzip(c.req.raw.headers)) return c.body(html, { headers });
  return c.body(gzipSync(encoder.encode(html), { level: LEVEL }), {
    headers: { ...headers, "content-encoding": "gzip" },
  });
}
