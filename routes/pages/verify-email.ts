import { resendVerification, verifyEmail } from "#domain/accounts/verify-email.ts";
import { redirect, redirectBack } from "#web/redirect.ts";
import { queryOf } from "#web/request.ts";
import { routes } from "#web/routes.ts";

export default routes()
  .get("/verify-email", async (c) => {
    const { email } = await verifyEmail(c.var.ctx, queryOf(c));
    const toast = { title: "Email verified", description: `${email} is confirmed as yours.` };
    return redirect(c, c.var.ctx.viewer ? "/dashboard" : "/login", toast);
  })
  .post("/verify-email/resend", async (c) => {
    await resendVerification(c.var.ctx);
    return redirectBack(c, "/dashboard?tab=settings", {
      title: "Verification link sent",
      description: "Check your inbox.",
    });
  });
