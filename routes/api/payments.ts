import { checkOut } from "#domain/billing/checkout.ts";
import { CheckoutInput } from "#domain/billing/schema.ts";
import { about, jsonDone } from "#web/api.ts";
import { jsonBody } from "#web/request.ts";
import { routes } from "#web/routes.ts";

export default routes()
  .post("/api/payments", about("Publish or renew a job", { body: CheckoutInput }), async (c) => {
    await checkOut(c.var.ctx, await jsonBody(c));
    return jsonDone(c, "Job published successfully!");
  });
