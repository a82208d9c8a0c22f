import { requireViewer } from "../accounts/policy.ts";
import { type Context, now } from "../context.ts";
import { type Rate, spend } from "../rates/limit.ts";
import { HOUR } from "../time.ts";
import { HOLDINGS } from "./holdings.ts";

const DOWNLOADS: Rate = { name: "download", max: 10, perMs: HOUR, description: "downloads of your data an hour" };

export async function gatherOwnData(ctx: Context): Promise<Record<string, unknown>> {
  const viewer = requireViewer(ctx);
  await spend(ctx, DOWNLOADS, viewer.id);
  const data = { exportedAt: now(ctx) };
  for (const { download } of HOLDINGS) Object.assign(data, await download?.(ctx, viewer));
  return data;
}

/** A zip of `data.json` and the viewer's uploads, with one file in memory at a time. */
export async function archiveOwnData(ctx: Context): Promise<ReadableStream<Uint8Array>> {
  const data = await gatherOwnData(ctx);
  const viewer = requireViewer(ctx);
  const files = (await Promise.all(HOLDINGS.map(({ files }) => files?.(ctx, viewer) ?? []))).flat();
  // Once the download has begun, it is too late to say that the files cannot be reached.
  if (files.length > 0) await ctx.files.ping();
  const { Zip, ZipPassThrough } = await import("fflate");
  const zip = new Zip();
  const add = (name: string, bytes: Uint8Array) => {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  };
  return new ReadableStream({
    start(stream) {
      zip.ondata = (error, chunk, isLast) => {
        if (error) return stream.error(error);
        stream.enqueue(chunk);
        if (isLast) stream.close();
      };
      add("data.json", new TextEncoder().encode(JSON.stringify(data, null, 2)));
    },
    async pull() {
      for (let file = files.shift(); file; file = files.shift()) {
        const bytes = await ctx.files.get(file.key);
        if (bytes) return add(file.name, bytes);
      }
      zip.end();
    },
  });
}
