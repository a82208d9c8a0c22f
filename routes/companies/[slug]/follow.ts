import { followAndTell } from "#routes/_parts/followed.ts";
import { leaveToast } from "#web/cookies.ts";
import { keepErrand } from "#web/errands.ts";
import { loginUrl, redirectBack } from "#web/redirect.ts";
import { routes } from "#web/routes.ts";

export default routes().post("/companies/:slug/follow", async (c) => {
  const slug = c.req.param("slug");
  const companyPage = `/companies/${encodeURIComponent(slug)}`;
  if (!c.var.ctx.viewer) {
    keepErrand(c, "follow", slug);
    leaveToast(c, { title: "Get its new jobs", description: "Log in or sign up, and you follow this company." });
    return c.redirect(loginUrl(c, companyPage));
  }
  return redirectBack(c, companyPage, await followAndTell(c.var.ctx, slug));
});
