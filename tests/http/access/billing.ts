import { markPaidByInvoice } from "#domain/billing/invoice.ts";
import { ownerOrAdmin, signedIn } from "#tests/support/access.ts";

const renewal = ({ job }) => ({ renews: job.expiresAt });

async function ownersPayment({ board, admin, job }) {
  const current = (await admin.get(`/api/jobs/${job.id}`)).json;
  const { id } = await markPaidByInvoice(await board.as(admin), job.id, renewal({ job: current }));
  return { params: { id } };
}

export default {
  // This board is free, so it has no token to give.
  "GET /api/client-token": [[401, 403, 403, 404, 404, 404]],
  "POST /api/payments": [ownerOrAdmin(200), (world) => ({ json: { jobId: world.job.id, ...renewal(world) } })],
  "GET /api/payments": [signedIn(200)],
  "GET /api/payments/:id": [[401, 404, 404, 200, 404, 200], ownersPayment],
  "GET /receipts/:id": [[302, 404, 404, 200, 404, 200], ownersPayment],
  "POST /api/promotional-codes/validate": [[401, 403, 403, 200, 200, 200], () => ({ json: { code: "NONE" } })],
  "POST /api/jobs/:id/publish-with-promo": [ownerOrAdmin(400)],

  "GET /checkout/:id": [ownerOrAdmin(200, 302), () => ({ query: { renew: 1 } })],
  "POST /checkout/:id": [ownerOrAdmin(303, 302), (world) => ({ form: renewal(world) })],
  "POST /checkout/:id/promo": [ownerOrAdmin(400, 302), (world) => ({ form: renewal(world) })],
  "GET /checkout/:id/outcome": [ownerOrAdmin(303, 302)],
};
