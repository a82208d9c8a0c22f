import { findOwnProfile, findVisibleProfile, profileView } from "#domain/talent/read.ts";
import { requireRecruiter } from "#domain/talent/policy.ts";
import { createProfile, editProfile } from "#domain/talent/save.ts";
import { TalentChanges, TalentInput } from "#domain/talent/schema.ts";
import { ownProfile } from "#domain/talent/views.ts";
import { about } from "#web/api.ts";
import { jsonBody } from "#web/request.ts";
import { routes, type Web } from "#web/routes.ts";

const showOwn = async (c: Web) => c.json(ownProfile(await findOwnProfile(c.var.ctx)));

export default routes()
  .get("/api/talent-profile", about("Your talent profile"), showOwn)
  .get("/api/talent-profiles/my-profile", about("Your talent profile"), showOwn)
  .post("/api/talent-profile", about("Create your talent profile", { body: TalentInput, status: 201 }), async (c) => {
    return c.json(ownProfile(await createProfile(c.var.ctx, await jsonBody(c))), 201);
  })
  .patch("/api/talent-profile", about("Edit your talent profile", { body: TalentChanges }), async (c) => {
    return c.json(ownProfile(await editProfile(c.var.ctx, await jsonBody(c))));
  })
  .get("/api/talent-profiles/:id", about("One talent profile"), async (c) => {
    const { ctx } = c.var;
    const profile = await findVisibleProfile(ctx, c.req.param("id"));
    return c.json(await profileView(ctx.store, requireRecruiter(ctx).id, profile));
  });
