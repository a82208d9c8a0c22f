import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { parseEnv } from "node:util";
import { z } from "zod";

export type Environment = Record<string, string | undefined>;

export class BadSettings extends Error {}

const wholeNumber = (max: number) =>
  z.string().regex(/^\d+$/, "must be a whole number").transform(Number).pipe(z.number().max(max, `is at most ${max}`));
const toggle = z.stringbool("must be on or off");
const email = z.email("must be an email address");
const webUrl = z.url({ protocol: /^https?$/, error: "must be an http:// or https:// URL" });

const Settings = z.object({
  PORT: wholeNumber(65535).default(8000),
  HOST: z.string().default("127.0.0.1"),
  BASE_URL: webUrl.refine((url) => (URL.parse(url)?.pathname ?? "/") === "/", "must have no path").optional(),
  DATA_DIR: z.string().optional(),
  KV_URL: webUrl.optional(),
  ADMIN_EMAIL: email.optional(),
  ADMIN_PASSWORD: z.string().min(6, "must be at least 6 characters long").optional(),
  SITE_NAME: z.string().max(200, "is at most 200 characters").default("Latent"),
  CONTACT_EMAIL: email.optional(),
  MAIL_FROM: z.string().regex(/^([^<>\n]*<[^@\s]+@[^@\s]+>|[^@\s]+@[^@\s]+)$/, "must be an email address").optional(),
  CURRENCY: z.string().toUpperCase()
    .refine((code) => Intl.supportedValuesOf("currency").includes(code), "must be a currency code such as USD")
    .default("USD"),
  TRUST_PROXY: wholeNumber(10).default(0),
  RATE_LIMITS: toggle.default(true),
  DEMO: toggle.default(false),
});

type Name = keyof z.infer<typeof Settings>;

/** Settings that mean nothing without each other. */
const TOGETHER: Name[][] = [["ADMIN_EMAIL", "ADMIN_PASSWORD"]];

export type Config = ReturnType<typeof parseConfig>;

/** Turns the environment into typed settings, or throws naming every one that is wrong or half given. */
export function parseConfig(environment: Environment) {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  const parsed = Settings.safeParse(given);
  const problems = [
    ...parsed.error?.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`) ?? [],
    ...TOGETHER.flatMap((names) => {
      const present = names.find((name) => name in given);
      return names.filter((name) => present && !(name in given)).map((name) => `${name} is needed with ${present}.`);
    }),
  ];
  if (!parsed.success || problems.length > 0) throw new BadSettings(problems.join("\n"));

  const env = parsed.data;
  const baseUrl = new URL(env.BASE_URL ?? localUrl(env.HOST, env.PORT));
  return {
    host: env.HOST,
    port: env.PORT,
    /** The origin for links in mail and feeds. It has no trailing slash. */
    baseUrl: baseUrl.origin,
    dataDir: resolve(env.DATA_DIR ?? (env.DEMO ? "data/demo" : "data")),
    kvUrl: env.KV_URL ?? null,
    firstAdmin: env.ADMIN_EMAIL && env.ADMIN_PASSWORD ? { email: env.ADMIN_EMAIL, password: env.ADMIN_PASSWORD } : null,
    siteName: env.SITE_NAME,
    contactEmail: env.CONTACT_EMAIL ?? null,
    mailFrom: env.MAIL_FROM ?? { name: env.SITE_NAME, address: `no-reply@${baseUrl.hostname}` },
    currency: env.CURRENCY,
    trustedProxies: env.TRUST_PROXY,
    rateLimits: env.RATE_LIMITS,
    demo: env.DEMO,
  };
}

/** The process's environment over the `.env` file of the working folder. */
export function readEnvironment(): Environment {
  return { ...existsSync(".env") ? parseEnv(readFileSync(".env", "utf8")) : {}, ...process.env };
}

function localUrl(host: string, port: number): string {
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (!URL.canParse(url)) throw new BadSettings("HOST must be a host name or an IP address.");
  return url;
}
