import { requireViewer } from "../accounts/policy.ts";
import { type Context, now } from "../context.ts";
import { type Rate, spend } from "../rates/limit.ts";
import { HOUR } from "../time.ts";
import { type ZipEntry, zipped } from "../zip.ts";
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
export async function archiveOwnData(ctx: Context): Promise<AsyncGenerator<Uint8Array>> {
  const data = await gatherOwnData(ctx);
  const viewer = requireViewer(ctx);
  const files = (await Promise.all(HOLDINGS.map(({ files }) => files?.(ctx, viewer) ?? []))).flat();
  // Once the download has begun, it is too late to say that the files cannot be reached.
  if (files.length > 0) await ctx.files.ping();

  async function* entries(): AsyncGenerator<ZipEntry> {
    yield ["data.json", new TextEncoder().encode(JSON.stringify(data, null, 2))];
    for (const { name, key } of files) {
      const bytes = await ctx.files.get(key);
      if (bytes) yield [name, bytes];
    }
  }
  return zipped(entries());
}
