import type { Toast } from "#ui/Toast.tsx";
import type { Web } from "./routes.ts";

/** The toast for a page that a failed sign-in returned to, with `?error=access_denied` or the like. */
export function authErrorToast(c: Web): Toast | undefined {
  const error = c.req.query("error");
  if (!error) return undefined;
  // Anyone can write this link, so it cannot put an address or a long story on the page.
  const cause = /^[\w ]{1,60}$/.test(error) ? error.replaceAll("_", " ") : "unknown error";
  return { title: "Authentication Error", description: `Login failed: ${cause}`, isError: true };
}
