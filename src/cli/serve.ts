import { defineCommand } from "citty";
import { fileURLToPath } from "node:url";
import { onStopSignal, serve } from "#adapters/platform.ts";
import { jsonLogger, systemClock } from "#adapters/system.ts";
import { ensureFirstAdmin } from "#domain/accounts/first-admin.ts";
import { saveCounts } from "#domain/statistics/tally.ts";
import { createApp } from "#src/app.ts";
import { BadSettings, type Config, parseConfig, readEnvironment } from "#src/config.ts";
import { openServices } from "#src/services.ts";
import { runInBackground } from "#src/tasks/background.ts";
import { builtAssets } from "#web/assets.ts";

export default defineCommand({
  meta: { name: "serve", description: "Serve the board" },
  run: () => serveBoard(parseConfig(readEnvironment())),
});

/** Resolves after SIGINT or SIGTERM, once the requests in flight have been answered. */
export async function serveBoard(config: Config): Promise<void> {
  if (config.demo) await (await import("#src/demo/fill.ts")).fillDemo(config);
  await using services = await openServices(config, { logger: jsonLogger(systemClock, console.log) });
  const setupLink = await ensureFirstAdmin(services);
  const app = createApp(services, builtAssets(fileURLToPath(new URL("../client", import.meta.url))));
  const server = await listen(config, app.fetch);

  console.log(`${config.siteName} is running at ${config.baseUrl}`);
  if (setupLink) console.log(`Create the first admin with this one-time link: ${setupLink}`);

  const stopping = new AbortController();
  onStopSignal(() => stopping.abort());
  await runInBackground(services, stopping.signal);
  await server.stop();
  await saveCounts(services);
}

async function listen(...[address, handler]: Parameters<typeof serve>): ReturnType<typeof serve> {
  try {
    return await serve(address, handler);
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    throw new BadSettings(`Cannot listen on HOST ${address.host}, PORT ${address.port}: ${cause}`);
  }
}
