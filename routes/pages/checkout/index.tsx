import { checkOut } from "#domain/billing/checkout.ts";
import { showOrder } from "#domain/billing/order.ts";
import { Refusal } from "#domain/refusal.ts";
import { Button, HiddenFields } from "#ui/Button.tsx";
import { Form } from "#ui/Form.tsx";
import type { FormState } from "#ui/form-values.ts";
import { Card, Page, PageHeader } from "#ui/Page.tsx";
import { handleForm } from "#web/forms.ts";
import { redirect } from "#web/redirect.ts";
import { renderPage } from "#web/render.tsx";
import { routes, type Web } from "#web/routes.ts";
import { OrderSummary } from "./summary.tsx";

const MY_JOBS = "/dashboard?tab=my-jobs";

export default routes()
  .get("/checkout/:id", (c) => checkoutPage(c, c.req.param("id"), c.req.query("renew") === "1"))
  .post("/checkout/:id", (c) =>
    handleForm(c, {
      async submit(values) {
        await checkOut(c.var.ctx, { ...values, jobId: c.req.param("id") });
        return redirect(c, MY_JOBS, { title: "Job published successfully!" });
      },
      retry: (form) => checkoutPage(c, c.req.param("id"), false, form),
    }));

async function checkoutPage(c: Web, jobId: string, isRenewal: boolean, form?: FormState): Promise<Response> {
  const order = await showOrder(c.var.ctx, jobId).catch((error) => {
    if (error instanceof Refusal && error.kind === "invalid") return error;
    throw error;
  });
  if (order instanceof Refusal) {
    return redirect(c, `/edit-job/${jobId}`, {
      title: "Finish this draft before publishing it",
      description: order.message,
      isError: true,
    });
  }
  if (order.renews && !isRenewal && form?.values?.renews !== order.renews) {
    const title = order.isClosed ? "This job still has time left: reopen it instead" : "This job is already published";
    return redirect(c, MY_JOBS, { title });
  }
  const title = order.renews ? "Renew your listing" : "Publish your job";
  return renderPage(
    c,
    { title: "Checkout", isPrivate: true },
    <Page width="form">
      <PageHeader title={title} back={{ href: "/jobs", label: "Back to Jobs" }} />
      <div className="grid gap-4">
        <OrderSummary order={order} />
        <Card title="Listings are free" description="There is nothing to pay on this board.">
          <Form action={`/checkout/${jobId}`} state={form} failureTitle="Publication Failed">
            <HiddenFields values={{ renews: order.renews }} />
            <Button variant="primary">Publish for Free</Button>
          </Form>
        </Card>
      </div>
    </Page>,
  );
}
