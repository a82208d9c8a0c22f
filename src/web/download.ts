/** The Content-Disposition header for a name in any script, with a plain one for clients that know no better. */
export function disposition(how: "inline" | "attachment", fileName: string): string {
  const plain = fileName.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\w .()-]/g, "_");
  const encoded = encodeURIComponent(fileName.toWellFormed())
    .replace(/['()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
  return `${how}; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

/** A body that is made only as fast as it is read. */
export function streamOf(chunks: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void await chunks.return(undefined),
  });
}
