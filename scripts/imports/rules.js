// Which way imports may point. See docs/architecture.md.

/** @typedef {import("./graph.js").Import} Import */

/** The domain's layers from the bottom up, each with its features in order. A layer with none is one whole. */
const LAYERS = {
  reading: ["markdown", "sections", "places", "skills", "specialities", "categories", "postings", "resumes"],
  kernel: [],
  people: ["accounts", "api-tokens", "companies", "teams", "two-step"],
  market: ["resumes", "products", "promotions", "exchange", "jobs", "talent", "salaries"],
  dealings: [
    "saved-jobs",
    "dismissals",
    "recently-viewed",
    "billing",
    "imports",
    "careers-links",
    "alerts",
    "digest",
    "held-jobs",
    "matching",
    "visitor-resumes",
    "applications",
    "delivery",
    "interviews",
    "tracker",
    "talent-access",
    "carried-resumes",
    "notifications",
    "messaging",
    "shortlists",
    "talent-searches",
    "job-invitations",
    "webhooks",
  ],
  oversight: ["statistics", "tidying", "site", "index-now", "backups", "admin", "moderation", "prospects", "privacy"],
  screens: ["badges", "jobs", "talent", "applications", "companies", "home", "feeds", "webhooks", "admin", "privacy"],
};

/** A file may import from its own part and from those before it. So no two parts can lie on a cycle. */
const PARTS = [
  "src/basics/",
  "src/kv/",
  "src/config/",
  "src/adapters/",
  "src/search/",
  ...Object.entries(LAYERS).flatMap(([layer, features]) =>
    features.length > 0 ? features.map((feature) => `src/domain/${layer}/${feature}/`) : `src/domain/${layer}/`
  ),
  "src/domain/catalogs.ts",
  "src/domain/migrations.ts",
  "src/domain/reactions.ts",
  "src/ui/",
  "src/browser/",
  "islands/",
  "src/web/",
  "routes/",
];

/** @type {[rule: string, from: RegExp, to: RegExp][]} */
const FORBIDDEN = [
  [
    "the domain and what lies below it know no Hono and no React",
    /^src\/(kv|adapters|search|domain)\//,
    /^(hono|@hono\/react|react)/,
  ],
  ["reading knows no store and no setting", /^src\/domain\/reading\//, /^src\/(kv|config)\//],
  ["only the store knows a key", /^(?!src\/(kv|adapters\/engines)\/)/, /^src\/kv\/(keys|values|lines|ranges)\.ts/],
  ["only the adapters know a database", /^(?!src\/adapters\/)/, /^(@deno\/kv|postgres$)/],
  ["only the table knows a reaction", /^(?!src\/domain\/reactions\.ts)/, /^src\/domain\/.+\/reactions\.ts/],
];

const SERVER_ONLY = /^(node:|hono|zod|src\/(kv|config|search)\/)|\/store\.ts$/;

/**
 * @param {Import[]} imports
 * @returns {string[]}
 */
export function violationsIn(imports) {
  /** @param {string} rule */
  const breaking = (rule) => (/** @type {Import} */ { from, to }) => `${from} → ${to}: ${rule}`;
  const unplaced = new Set(imports.flatMap(({ from, to }) => [from, to]).filter(isUnplaced));
  return [
    ...[...unplaced].map((file) => `${file}: its folder is not among the layers in scripts/imports/rules.js`),
    ...imports.filter(({ from, to }) => isOurs(to) && rankOf(to) > rankOf(from)).map(breaking("it points upwards")),
    ...FORBIDDEN.flatMap(([rule, source, target]) =>
      imports.filter(({ from, to }) => source.test(from) && target.test(to)).map(breaking(rule))
    ),
    ...reachingTheBrowser(imports).filter(({ to }) => SERVER_ONLY.test(to)).map(breaking("it reaches the browser")),
  ];
}

/** @param {string} name */
const isOurs = (name) => /^(src|routes|islands)\//.test(name);

/** @param {string} file */
const isUnplaced = (file) => file.startsWith("src/domain/") && rankOf(file) === PARTS.length;

/**
 * The rest of `src` is the program that puts the parts together: the app, the commands and the tasks.
 * @param {string} file
 */
function rankOf(file) {
  const rank = PARTS.findIndex((part) => file.startsWith(part));
  return rank < 0 ? PARTS.length : rank;
}

/** @param {Import[]} imports */
function reachingTheBrowser(imports) {
  const atRunTime = imports.filter(({ isType }) => !isType);
  const reached = new Set(atRunTime.map(({ from }) => from).filter((file) => /^(islands|src\/browser)\//.test(file)));
  for (const file of reached) for (const { from, to } of atRunTime) if (from === file) reached.add(to);
  return atRunTime.filter(({ from }) => reached.has(from));
}
