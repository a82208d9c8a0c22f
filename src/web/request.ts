// Reads a request's input. The verb that receives it validates it.
import { Buffer } from "node:buffer";
import { MEGABYTE } from "#domain/bytes.ts";
import { invalid, Refusal } from "#domain/refusal.ts";
import { type FormValues, formValues } from "#ui/form-values.ts";
import type { Web } from "./routes.ts";

export interface BodyLimit {
  bytes: number;
  message: string;
}

const USUAL_LIMIT: BodyLimit = { bytes: MEGABYTE, message: "The request is larger than the limit of 1 MB" };

const MAX_FIELDS = 10_000;
const TOO_MANY_FIELDS = "A form may have at most 10,000 fields";

/** No body at all reads as an empty object. */
export async function jsonBody(c: Web): Promise<unknown> {
  const text = new TextDecoder().decode(await readBody(c, USUAL_LIMIT));
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch {
    throw invalid({ body: "The request body is not valid JSON" });
  }
}

/** A URL-encoded or multipart form. An upload is a `File` among the values, and only uploads get a larger `limit`. */
export async function formBody(c: Web, limit = USUAL_LIMIT): Promise<FormValues> {
  const type = c.req.header("content-type") ?? "";
  const boundary = /^multipart\/form-data;.*\bboundary="?([^";]+)/i.exec(type)?.[1];
  const bytes = await readBody(c, boundary ? limit : USUAL_LIMIT);
  if (bytes.length === 0) return {};
  if (hasTooManyFields(bytes, boundary ? `--${boundary}` : "&")) throw new Refusal("too_large", TOO_MANY_FIELDS);
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData().catch(() => null);
  if (!form) throw invalid({ body: "The request body is not a form" });
  const typed = [...form.values()].reduce((sum, value) => sum + (typeof value === "string" ? value.length : 0), 0);
  if (typed > USUAL_LIMIT.bytes) throw new Refusal("too_large", USUAL_LIMIT.message);
  return formValues(form);
}

/** The query string, without its empty parameters. A repeated one gives a list. */
export function queryOf(c: Web): FormValues {
  return formValues([...new URL(c.req.url).searchParams].filter(([, value]) => value !== ""));
}

/** The path and query of this request. */
export function here(c: Web): string {
  const { pathname, search } = new URL(c.req.url);
  return pathname + search;
}

/** Counted before the form is parsed, which costs far more for each field. */
function hasTooManyFields(bytes: Buffer, separator: string): boolean {
  let at = -1;
  for (let fields = 0; fields <= MAX_FIELDS; fields++) if ((at = bytes.indexOf(separator, at + 1)) < 0) return false;
  return true;
}

async function readBody(c: Web, limit: BodyLimit): Promise<Buffer<ArrayBuffer>> {
  return Buffer.concat(await Array.fromAsync(chunksOf(c, limit)));
}

/** Stops reading at the limit, whether or not the request declares its length. */
export async function* chunksOf(c: Web, limit: BodyLimit): AsyncGenerator<Uint8Array> {
  if (Number(c.req.header("content-length")) > limit.bytes) throw new Refusal("too_large", limit.message);
  let size = 0;
  try {
    for await (const chunk of c.req.raw.body?.values({ preventCancel: true }) ?? []) {
      if ((size += chunk.length) > limit.bytes) break;
      yield chunk;
    }
  } catch {
    throw invalid({ body: "The request was cut off before its end" });
  }
  if (size > limit.bytes) throw new Refusal("too_large", limit.message);
}
