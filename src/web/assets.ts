import type { MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";

/** The browser's half of the build. */
export interface Assets {
  scripts: string[];
  stylesheet: string;
  serve: MiddlewareHandler;
}

const SCRIPT = "src/browser/main.ts";
const STYLESHEET = "src/ui/styles.css";

/** Vite's development server answers for these itself. */
export const sourceAssets: Assets = {
  scripts: ["/@vite/client", `/${SCRIPT}`],
  stylesheet: `/${STYLESHEET}`,
  serve: (_, next) => next(),
};

export function builtAssets(folder: string): Assets {
  const manifest: Record<string, { file: string }> = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const paths = new Set(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => getMimeType(name) && name !== "manifest.json")
      .map((name) => `/${name.replaceAll(sep, "/")}`),
  );
  return {
    scripts: [`/${manifest[SCRIPT]?.file}`],
    stylesheet: `/${manifest[STYLESHEET]?.file}`,
    async serve(c, next) {
      const { path, method } = c.req;
      if (!paths.has(path) || (method !== "GET" && method !== "HEAD")) return next();
      return c.body(await readFile(join(folder, path)), 200, {
        "content-type": getMimeType(path) ?? "application/octet-stream",
        "cache-control": path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "public, max-age=3600",
      });
    },
  };
}
