// What a visitor was about when a login got in the way. It waits in their own browser, where no link can put it.
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { cookieOptions } from "./cookies.ts";
import type { Web } from "./routes.ts";

const COOKIES = {
  /** The job that they tried to save. */
  save: "latent_save",
  /** The job that they said they had applied for elsewhere. */
  applied: "latent_applied",
  /** The company that they tried to follow. */
  follow: "latent_follow",
  /** The secret under which their resume's draft is held, while they sign up with Google. */
  resume: "latent_resume",
  /** The page that they wanted, while they fetch a reset link from their mail. */
  next: "latent_next",
  /** The token that their password earned, while they take the second step. */
  pending: "latent_pending",
};
type Errand = keyof typeof COOKIES;

/** As long as a reset link lasts. */
const KEPT_SECONDS = 60 * 60;

export function keepErrand(c: Web, errand: Errand, value: string): void {
  setCookie(c, COOKIES[errand], value, { ...cookieOptions(c), maxAge: KEPT_SECONDS });
}

export function keptErrand(c: Web, errand: Errand): string | undefined {
  return getCookie(c, COOKIES[errand]);
}

export function dropErrands(c: Web): void {
  for (const name of Object.values(COOKIES)) if (getCookie(c, name)) deleteCookie(c, name, cookieOptions(c));
}
