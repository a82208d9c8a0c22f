import { followCompany, type FollowMail } from "#dealings/alerts/follow.ts";
import type { Context } from "#kernel/context.ts";

const WHAT_FOLLOWS: Record<FollowMail, string> = {
  on: "Its new jobs will come with your job alerts.",
  unconfirmed: "To get its new jobs by mail, open the link that we sent you.",
  off: "Mail about companies that you follow is off. You can turn it on under Job Alerts.",
};

/** Follows a company, and gives the toast that says what comes of it. */
export async function followAndTell(ctx: Context, slug: string): Promise<{ title: string; description: string }> {
  const { name, mail } = await followCompany(ctx, slug);
  return { title: `You follow ${name}`, description: WHAT_FOLLOWS[mail] };
}
