import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { invalid, Refusal } from "#domain/refusal.ts";
import { type FormValues, formValues } from "#ui/form-values.ts";
import { type BodyLimit, chunksOf, formBody } from "./request.ts";
import type { Web } from "./routes.ts";

/**
 * A form with one large file, which is `{ name, bytes }` among the values. The runtime's own parser would hold several
 * copies of it and keep the thread until it is done. This one works as the pieces arrive, and holds one copy.
 */
export async function uploadBody(c: Web, limit: BodyLimit): Promise<FormValues> {
  const type = c.req.header("content-type") ?? "";
  if (!/^multipart\/form-data/i.test(type)) return formBody(c);
  const { Busboy } = await import("@fastify/busboy");
  const fields: [string, unknown][] = [];
  try {
    const parser = new Busboy({ headers: { "content-type": type }, limits: { files: 1, parts: 20 } });
    parser.on("field", (field, value) => fields.push([field, value]));
    parser.on("file", (field, content, name = "") => {
      // The system gives memory only to the pages that are written.
      const room = new Uint8Array(limit.bytes);
      let size = 0;
      content.on("data", (chunk: Uint8Array) => {
        room.set(chunk, size);
        size += chunk.length;
      });
      content.on("end", () => fields.push([field, { name, bytes: room.subarray(0, size) }]));
      content.on("error", (error) => parser.destroy(error));
    });
    await pipeline(takingTurns(chunksOf(c, limit)), parser);
  } catch (error) {
    throw error instanceof Refusal ? error : invalid({ body: "The request body is not a form" });
  }
  return formValues(fields);
}

/** From a fast sender the next piece is always ready, and other requests would never get their turn. */
async function* takingTurns(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) yield await nextTurn(chunk);
}
