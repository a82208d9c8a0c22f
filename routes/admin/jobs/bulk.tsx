import { counted, formatCount } from "#basics/labels.ts";
import { requireAdmin } from "#kernel/guards.ts";
import { boardCategories } from "#kernel/settings/categories.ts";
import { LISTING_DAYS } from "#market/jobs/labels.ts";
import type { BulkAction } from "#oversight/admin/schema.ts";
import { actOnJobs, type BulkPlan, planBulkAction } from "#oversight/moderation/bulk.ts";
import { firstJobsOf } from "#screens/admin/jobs.ts";
import { Button, ButtonLink, HiddenFields } from "#ui/Button.tsx";
import { TextArea } from "#ui/fields.tsx";
import type { FormState, FormValues } from "#ui/form-values.ts";
import { Form } from "#ui/Form.tsx";
import { Card } from "#ui/Page.tsx";
import { handleForm } from "#web/forms.ts";
import { redirect } from "#web/redirect.ts";
import { queryOf } from "#web/request.ts";
import { routes, type Web } from "#web/routes.ts";
import { renderUnderTab } from "#routes/admin/_parts/panel.tsx";
import { jobsTab } from "#routes/admin/_parts/tabs/jobs.tsx";

const WORDING: Record<BulkAction, { verb: string; done: string; effect: string }> = {
  categorise: { verb: "Move", done: "moved", effect: "The category stays through later syncs and imports." },
  close: { verb: "Close", done: "closed", effect: "They leave every list and keep their pages. No sync reopens them." },
  suspend: { verb: "Suspend", done: "suspended", effect: "They are hidden from the public. Their days keep running." },
  reinstate: { verb: "Reinstate", done: "reinstated", effect: "Each returns to the status that it was suspended in." },
  activate: {
    verb: "Activate",
    done: "activated",
    effect: `They are listed at once, unpaid ones too. Those with no time left get ${LISTING_DAYS} free days.`,
  },
  delete: { verb: "Delete", done: "deleted", effect: "This cannot be undone, and no sync or import brings them back." },
};

const listWith = (filters: string) =>
  `/admin?${new URLSearchParams([["tab", "jobs"], ...new URLSearchParams(filters)])}`;

/** A thousand ids travel as one field. */
const withIds = (values: FormValues) => ({ ...values, ids: String(values.ids ?? "").split(" ") });

export default routes()
  .get("/admin/jobs/bulk", async (c) => {
    requireAdmin(c.var.ctx);
    const { action: choice, ids, all, ...filters } = queryOf(c);
    const [action, category] = String(choice).split(":");
    const list = String(new URLSearchParams(Object.entries(filters).map(([name, value]) => [name, String(value)])));
    if (!ids && !all) return redirect(c, listWith(list), { title: "Please tick at least one job", isError: true });
    return confirmation(
      c,
      await planBulkAction(c.var.ctx, { action, category, filters, ...all ? { all } : { ids } }),
      list,
    );
  })
  .post("/admin/jobs/bulk", (c) => {
    requireAdmin(c.var.ctx);
    return handleForm(c, {
      async submit(values) {
        const { changed, unaffected, refused } = await actOnJobs(c.var.ctx, withIds(values));
        const notes = [
          unaffected > 0 && `${counted(unaffected, "job")} needed no change.`,
          refused[0] && `${counted(refused.length, "job")} could not be changed: ${refused[0].message}`,
        ];
        return redirect(c, listWith(String(values.list ?? "")), {
          title: `${counted(changed, "job")} ${WORDING[values.action as BulkAction].done}`,
          description: notes.filter(Boolean).join(" "),
          isError: refused.length > 0,
        });
      },
      async retry(form) {
        const { action, category, ids, list = "" } = form.values ?? {};
        return confirmation(c, await planBulkAction(c.var.ctx, withIds({ action, category, ids })), String(list), form);
      },
    });
  });

async function confirmation(c: Web, plan: BulkPlan, list: string, form?: FormState): Promise<Response> {
  const { order: { action, category }, ids, posted, unaffected, remaining } = plan;
  const { verb, done, effect } = WORDING[action];
  const [shown, { names }] = await Promise.all([firstJobsOf(c.var.ctx, ids), boardCategories(c.var.ctx)]);
  if (ids.length === 0) {
    return redirect(c, listWith(list), { title: `None of these jobs can be ${done}`, isError: true });
  }
  const notes = [
    posted > 0 &&
    `${formatCount(posted)} of them ${posted === 1 ? "was" : "were"} posted here. Owners get a mail for each.`,
    unaffected > 0 && `Left out, since this would not change them: ${counted(unaffected, "job")}.`,
    remaining > 0 && `These are the newest. Repeat this for the other ${formatCount(remaining)}.`,
  ].filter(Boolean).map(String);
  return renderUnderTab(
    c,
    jobsTab,
    <Card
      title={`${verb} ${counted(ids.length, "job")}${category ? ` to ${names[category]}` : ""}?`}
      description={effect}
      className="max-w-form"
    >
      <Form action="/admin/jobs/bulk" state={form}>
        <HiddenFields values={{ action, category, ids: ids.join(" "), list }} />
        <ul className="min-w-0 divide-y rounded-md border">
          {shown.map(({ id, title, company }) => (
            <li key={id} className="truncate px-3 py-2">
              {title} <span className="text-muted">· {company}</span>
            </li>
          ))}
          {ids.length > shown.length && (
            <li className="px-3 py-2 text-muted">and {formatCount(ids.length - shown.length)} more</li>
          )}
        </ul>
        {notes.map((note) => <p key={note}>{note}</p>)}
        {action === "suspend" && posted > 0 && (
          <TextArea name="reason" label="Reason" required maxLength={2000} hint="Each owner reads this." />
        )}
        <div className="flex gap-2">
          <Button variant={action === "delete" || action === "suspend" ? "danger" : "primary"}>
            {verb} {counted(ids.length, "Job")}
          </Button>
          <ButtonLink href={listWith(list)} variant="quiet">Cancel</ButtonLink>
        </div>
      </Form>
    </Card>,
  );
}
