import devServer from "@hono/vite-dev-server";
import tailwindcss from "@tailwindcss/vite";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { defineConfig } from "vite";

/** Each `*.worker.ts` is an entry of its own beside `main.js`; see `src/adapters/workers.ts`. */
const workers = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".worker.ts"))
  .map((file) => [basename(file, ".ts"), join("src", file)]);

/** Needed for the first page, so bundled: one file loads faster than hundreds, and React gets its production mode. */
const BUNDLED = [
  /^react/,
  /^hono/,
  "lucide-react",
  "zod",
  "markdown-it",
  "uuid",
];

export default defineConfig(({ command }) => ({
  plugins: [tailwindcss(), devServer({ entry: "src/dev.ts", injectClientScript: false })],
  publicDir: "static",
  cacheDir: ".cache/vite",
  logLevel: command === "build" ? "warn" : "info",
  server: { host: process.env.HOST ?? "127.0.0.1", port: Number(process.env.PORT ?? 8000), strictPort: true },
  build: { rolldownOptions: { checks: { moduleLevelDirective: false } } },
  environments: {
    client: {
      build: {
        outDir: "dist/client",
        manifest: "manifest.json",
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: { input: ["src/browser/main.ts", "src/ui/styles.css"] },
      },
    },
    ssr: {
      resolve: { noExternal: command === "build" ? BUNDLED : [] },
      define: command === "build" ? { "process.env.NODE_ENV": '"production"' } : {},
      build: {
        outDir: "dist/server",
        copyPublicDir: false,
        rolldownOptions: {
          input: { main: "src/main.ts", deploy: "src/deploy.ts", ...Object.fromEntries(workers) },
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
  },
}));
