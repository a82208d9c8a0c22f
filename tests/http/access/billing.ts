import { ownerOrAdmin } from "#tests/support/access.ts";

export default {
  "POST /api/payments": [ownerOrAdmin(200), ({ job }) => ({ json: { jobId: job.id, renews: job.expiresAt } })],
  "GET /checkout/:id": [ownerOrAdmin(200, 302), () => ({ query: { renew: 1 } })],
  "POST /checkout/:id": [ownerOrAdmin(303, 302), ({ job }) => ({ form: { renews: job.expiresAt } })],
};
