import { displayName } from "#people/accounts/labels.ts";
import type { Login, SignIn } from "#people/accounts/sessions.ts";
import { saveJob } from "#dealings/saved-jobs/save.ts";
import { trackJob } from "#dealings/tracker/track.ts";
import type { Context } from "#kernel/context.ts";
import type { Toast } from "#ui/Toast.tsx";
import { setSessionCookie } from "#web/cookies.ts";
import { dropErrands, keepErrand, keptErrand } from "#web/errands.ts";
import { reportFailure } from "#web/errors.tsx";
import { localPath, redirect, withNext } from "#web/redirect.ts";
import type { Web } from "#web/routes.ts";
import { followAndTell } from "./followed.ts";

export const REGISTERED = {
  title: "Registration successful",
  description: "Your account has been created successfully!",
};

/** Signs the browser in, and returns the user to where they were: at once, or by way of the second step. */
export async function welcome(c: Web, signIn: Login, next: unknown, toast?: Toast): Promise<Response> {
  if ("pending" in signIn) {
    keepErrand(c, "pending", signIn.pending);
    return redirect(c, withNext("/login/verify", next));
  }
  setSessionCookie(c, signIn);
  const { title, description } = toast ??
    { title: "Login successful", description: `Welcome back, ${displayName(signIn.user)}!` };
  const errands = await finishErrands(c, signIn, next);
  dropErrands(c);
  return redirect(c, localPath(next) ?? "/", {
    title,
    description: [description, ...errands].filter(Boolean).join(" "),
  });
}

/** Each is about one page beneath `under`, and `run` says what it did. */
const ERRANDS = [
  {
    name: "applied",
    under: "/jobs",
    run: (ctx: Context, jobId: string) => trackJob(ctx, { jobId }).then(() => "Added to your applications."),
    failed: "The job was not added to your applications.",
  },
  {
    name: "save",
    under: "/jobs",
    run: (ctx: Context, jobId: string) => saveJob(ctx, jobId).then(() => "Job saved."),
    failed: "The job was not saved.",
  },
  {
    name: "follow",
    under: "/companies",
    run: (ctx: Context, slug: string) =>
      followAndTell(ctx, slug).then(({ title, description }) => `${title.replace(/\.$/, "")}. ${description}`),
    failed: "The company was not followed.",
  },
] as const;

/** Does what was asked on the page whose button led to this very login, and says how that went. */
async function finishErrands(c: Web, { user, session }: SignIn, next: unknown): Promise<string[]> {
  const outcomes: string[] = [];
  for (const { name, under, run, failed } of ERRANDS) {
    const subject = keptErrand(c, name);
    if (!subject || next !== `${under}/${encodeURIComponent(subject)}`) continue;
    try {
      outcomes.push(await run({ ...c.var.ctx, viewer: user, session }, subject));
    } catch (error) {
      outcomes.push(`${failed} ${reportFailure(c, error).message}`);
    }
  }
  return outcomes;
}
