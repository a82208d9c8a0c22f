// Imports point one way. See docs/architecture.md.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const files = Object.keys(import.meta.glob("../{src,routes,islands}/**/*.{ts,tsx}")).map((path) => path.slice(3));
const source = (file) => readFileSync(file, "utf8");

/** What a file imports at run time, as paths from the root or as package names. Types may come from anywhere. */
function importsOf(file) {
  const found = source(file).matchAll(
    /^(?:import|export) (?!type )(?:[^;"]+ from )?"([^"]+)";$|\bimport\("([^"]+)"\)/gm,
  );
  return [...found].map(([, fixed, dynamic]) => fixed ?? dynamic).map((name) => {
    if (name.startsWith(".")) return join(dirname(file), name);
    return name.replace(/^#(?=islands|routes|src)/, "").replace(/^#/, "src/");
  });
}

const importsFrom = (folder, forbidden) =>
  files.filter((file) => folder.test(file))
    .flatMap((file) => importsOf(file).filter((name) => forbidden.test(name)).map((name) => `${file} → ${name}`));

test.each([
  ["nothing imports a route but another route", /^(src|islands)\//, /^routes\//],
  [
    "the domain knows no Hono and no React",
    /^src\/domain\//,
    /^(hono|react|islands\/|src\/(web|browser|cli|tasks)\/|src\/ui\/.*\.tsx)/,
  ],
  [
    "storage, search and adapters know no feature",
    /^src\/(kv|search|adapters)\//,
    /^(hono|react|islands\/|src\/(domain\/[^/]+\/|web|ui))/,
  ],
  ["storage knows nothing else", /^src\/kv\//, /^src\/(?!kv\/)/],
])("%s", (_, folder, forbidden) => {
  expect(importsFrom(folder, forbidden)).toEqual([]);
});

test("nothing that reaches the browser imports the server's code", () => {
  const reached = new Set(files.filter((file) => /^(islands|src\/browser)\//.test(file)));
  for (const file of reached) if (files.includes(file)) importsOf(file).forEach((name) => reached.add(name));
  expect([...reached].filter((name) => /^(node:|hono|zod|routes\/|src\/(kv|web|config))|\/store\.ts$/.test(name)))
    .toEqual([]);
});

test("one file names the runtime, and only a feature's store declares collections", () => {
  const mentioning = (pattern) =>
    files.filter((file) => pattern.test(source(file).replace(/^\s*(\/\/|\/?\*).*$/gm, "")));
  expect(mentioning(/\bDeno\.\w/)).toEqual(["src/adapters/platform.ts"]);
  expect(mentioning(/new Collection\b/).filter((file) => !/^src\/domain\/.+\/store\.ts$/.test(file))).toEqual([]);
});
