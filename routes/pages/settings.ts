// Where the forms of the dashboard's Settings tab post to.
import { changePassword } from "#domain/accounts/passwords.ts";
import { updateProfile } from "#domain/accounts/profile.ts";
import type { FormValues } from "#ui/form-values.ts";
import type { Toast } from "#ui/Toast.tsx";
import { handleForm } from "#web/forms.ts";
import { redirect } from "#web/redirect.ts";
import { routes, type Web } from "#web/routes.ts";
import { dashboardPage } from "./dashboard/index.tsx";

export default routes()
  .post("/settings/profile", (c) =>
    settingsForm(c, "profile", async (values) => {
      const { hasChanged } = await updateProfile(c.var.ctx, values);
      return hasChanged
        ? { title: "Profile updated" }
        : { title: "No changes", description: "No changes were made to your profile." };
    }))
  .post("/settings/password", (c) =>
    settingsForm(c, "password", async (values) => {
      await changePassword(c.var.ctx, values);
      return { title: "Password changed", description: "You are signed out on every other device." };
    }));

export function settingsForm(c: Web, name: string, submit: (values: FormValues) => Promise<Toast>): Promise<Response> {
  return handleForm(c, {
    submit: async (values) => redirect(c, "/dashboard?tab=settings", await submit(values)),
    retry: (form) => dashboardPage(c, "settings", { [name]: form }),
  });
}
