import devServer from "@hono/vite-dev-server";
import { resolve } from "node:path";
import { createServerModuleRunner, type Plugin, type ViteDevServer } from "vite";
import type { ModuleRunner } from "vite/module-runner";

/** Saving a file fires several events, and checking out a branch hundreds. */
const QUIET_MS = 100;

/** Vite's own. The plugin's default goes by the ending, and so would take `/jobs?search=node.js` for a script. */
const SOURCE_PATHS = /^\/(@|(src|islands|node_modules|\.cache)\/)/;

/**
 * Serves the board from its sources. After a change the whole server is evaluated again, and the browser reloads.
 * Vite would evaluate only some modules, which can leave two copies of one: two `Refusal`s, or two of an island.
 */
export function developmentServer(entry: string): Plugin[] {
  let runner: ModuleRunner | undefined;
  let board: Promise<{ fetch: never }> | undefined;
  let isStale = true;
  let reloading: ReturnType<typeof setTimeout> | undefined;

  async function evaluate(server: ViteDevServer, previous: typeof board) {
    await previous?.catch(() => {});
    runner ??= createServerModuleRunner(server.environments.ssr, { hmr: false });
    runner.clearCache();
    return (await runner.import(entry)).default;
  }

  function loadModule(server: ViteDevServer) {
    if (isStale || !board) board = evaluate(server, board);
    isStale = false;
    return board;
  }

  const reloader: Plugin = {
    name: "reload-board",
    apply: "serve",
    // Without waiting for a request, so that the setup link and any bad setting are printed at once.
    configureServer: (server) => {
      server.httpServer?.once("listening", () => loadModule(server).catch(console.error));
    },
    hotUpdate: {
      // Last, so that a new route's file already counts as a change to the module that globs for it.
      order: "post",
      handler({ modules, server }) {
        if (this.environment.name !== "ssr" || modules.length === 0) return;
        isStale = true;
        clearTimeout(reloading);
        reloading = setTimeout(() => server.environments.client.hot.send({ type: "full-reload" }), QUIET_MS);
      },
    },
  };
  return [
    reloader,
    devServer({
      entry,
      loadModule,
      exclude: [SOURCE_PATHS],
      ignoreWatching: ["data", "dist"].map((folder) => resolve(folder)),
      handleHotUpdate: () => {},
      injectClientScript: false,
    }),
  ];
}
