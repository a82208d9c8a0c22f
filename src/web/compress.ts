import { gzipSync } from "node:zlib";
import type { Web } from "./routes.ts";

/** Higher levels take twice the time to save a twentieth of the bytes. */
const LEVEL = 3;
const GZIP = /\bgzip\b(?! ?; ?q=0(?![.\d]*[1-9]))/;

export const acceptsGzip = (headers: Headers): boolean => GZIP.test(headers.get("accept-encoding") ?? "");

/** A page's HTML, compressed if the client can read that. */
export function sendHtml(c: Web, html: string): Response {
  const headers = { "content-type": "text/html; charset=UTF-8", vary: "accept-encoding" };
  if (!acceptsGzip(c.req.raw.headers)) return c.body(html, { headers });
  return c.body(gzipSync(html, { level: LEVEL }), { headers: { ...headers, "content-encoding": "gzip" } });
}
