// The runtime's own parser holds several copies of a file, and keeps the thread until it is done. This one works as the
// pieces arrive.
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";

/** Gathers one file's pieces into the value that stands for it. */
export type Gather = (name: string, type: string) => { add(chunk: Uint8Array<ArrayBuffer>): void; finish(): unknown };

export const asFile: Gather = (name, type) => {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  return { add: (chunk) => chunks.push(chunk), finish: () => new File(chunks, name, { type }) };
};

/** `{ name, bytes }`, holding only one copy: the system gives memory just to the pages that are written. */
export const asBytes = (mostBytes: number): Gather => (name) => {
  const room = new Uint8Array(mostBytes);
  let size = 0;
  return {
    add(chunk) {
      room.set(chunk, size);
      size += chunk.length;
    },
    finish: () => ({ name, bytes: room.subarray(0, size) }),
  };
};

interface Reading {
  contentType: string;
  gather: Gather;
  /** Parts past these are left out. */
  limits: { parts: number; files: number; fieldSize: number };
}

export async function partsOf(
  body: AsyncIterable<Uint8Array>,
  { contentType, gather, limits }: Reading,
): Promise<[string, unknown][]> {
  const { Busboy } = await import("@fastify/busboy");
  const parts: [string, unknown][] = [];
  const parser = new Busboy({ headers: { "content-type": contentType }, limits });
  parser.on("field", (field = "", value) => parts.push([field, value]));
  parser.on("file", (field = "", content, name = "", _, type) => {
    const { add, finish } = gather(name, type);
    content.on("data", add).on("end", () => parts.push([field, finish()])).on(
      "error",
      (error) => parser.destroy(error),
    );
  });
  await pipeline(takingTurns(body), parser);
  return parts;
}

/** From a fast sender the next piece is always ready, and other requests would never get their turn. */
async function* takingTurns(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) yield await nextTurn(chunk);
}
