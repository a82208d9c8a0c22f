import type { MiddlewareHandler } from "hono";
import { parseAccept } from "hono/utils/accept";
import { getMimeType } from "hono/utils/mime";
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { Manifest } from "vite";

/** The browser's half of the build. */
export interface Assets {
  scripts: string[];
  stylesheet: string;
  /** The one font file that every page needs. */
  font: string;
  /** Needs nothing from other middleware, so it goes first. */
  serve: MiddlewareHandler;
}

/** A file in one encoding. */
interface Version {
  encoding: string | null;
  body: Uint8Array<ArrayBuffer>;
  /** What a 304 repeats. */
  caching: { etag: string; "cache-control": string; vary?: string };
  content: Record<string, string>;
}

export const SCRIPT = "src/browser/main.ts";
export const STYLESHEET = "src/ui/styles.css";
const FONT = "inter-latin-wght-normal";

/** Smallest first, each with the suffix of its file. */
const ENCODINGS = [["br", ".br"], ["gzip", ".gz"], [null, ""]] as const;

/** Vite's development server answers for these itself. */
export const sourceAssets: Assets = {
  scripts: ["/@vite/client", `/${SCRIPT}`],
  stylesheet: `/${STYLESHEET}`,
  font: `/node_modules/@fontsource-variable/inter/files/${FONT}.woff2`,
  serve: (_, next) => next(),
};

/** Reads the whole build into memory, so a running server outlives the next build of its folder. */
export function builtAssets(folder: string): Assets {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll(sep, "/"));
  const files = new Map(
    names.filter((name) => getMimeType(name) && !/^manifest\.json$|\.(br|gz)$/.test(name))
      .map((name) => [`/${name}`, readVersions(folder, name, names)]),
  );
  return {
    scripts: [`/${manifest[SCRIPT]?.file}`],
    stylesheet: `/${manifest[STYLESHEET]?.file}`,
    font: `/${fontIn(manifest)}`,
    async serve({ req }, next) {
      const versions = req.method === "GET" || req.method === "HEAD" ? files.get(req.path) : undefined;
      const version = versions && smallestAccepted(versions, req.header("accept-encoding") ?? "");
      if (!version) return await next();
      const { body, caching, content } = version;
      return req.header("if-none-match")?.includes(caching.etag)
        ? new Response(null, { status: 304, headers: caching })
        : new Response(body, { headers: { ...caching, ...content } });
    },
  };
}

export function fontIn(manifest: Manifest): string {
  const file = manifest[STYLESHEET]?.assets?.find((name) => name.includes(FONT));
  if (!file) throw new Error(`${STYLESHEET} does not use the font ${FONT}`);
  return file;
}

function readVersions(folder: string, name: string, allNames: string[]): Version[] {
  const stored = ENCODINGS.filter(([, suffix]) => allNames.includes(name + suffix));
  return stored.map(([encoding, suffix]) => {
    const body = new Uint8Array(readFileSync(join(folder, name + suffix)));
    const caching = {
      etag: `"${hash("sha1", body, "base64url")}"`,
      // Only Vite's own files have their content's hash in their name.
      "cache-control": name.startsWith("assets/") ? "public, max-age=31536000, immutable" : "public, max-age=3600",
      ...stored.length > 1 && { vary: "accept-encoding" },
    };
    const content = {
      "content-type": getMimeType(name) ?? "application/octet-stream",
      "x-content-type-options": "nosniff",
      ...encoding && { "content-encoding": encoding },
    };
    return { encoding, body, caching, content };
  });
}

function smallestAccepted(versions: Version[], acceptEncoding: string): Version | undefined {
  const accepted = parseAccept(acceptEncoding.toLowerCase()).filter(({ q }) => q > 0).map(({ type }) => type);
  return versions.find(({ encoding }) => !encoding || accepted.includes(encoding));
}
