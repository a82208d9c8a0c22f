import { changePassword } from "#domain/accounts/passwords.ts";
import { updateProfile } from "#domain/accounts/profile.ts";
import { PasswordChangeInput, ProfileInput } from "#domain/accounts/schema.ts";
import { ownAccount } from "#domain/accounts/views.ts";
import { about, jsonDone } from "#web/api.ts";
import { jsonBody } from "#web/request.ts";
import { routes } from "#web/routes.ts";

export default routes()
  .put("/api/users/profile", about("Change your name, username or bio", { body: ProfileInput }), async (c) => {
    const { user } = await updateProfile(c.var.ctx, await jsonBody(c));
    return c.json(ownAccount(user));
  })
  .put("/api/users/password", about("Change your password", { body: PasswordChangeInput }), async (c) => {
    await changePassword(c.var.ctx, await jsonBody(c));
    return jsonDone(c, "Your password has been changed.");
  });
