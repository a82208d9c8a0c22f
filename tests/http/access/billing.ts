import { ownerOrAdmin } from "#tests/support/access.ts";

export default {
  "POST /api/payments": [ownerOrAdmin(200), ({ job }) => ({ json: { jobId: job.id, renews: job.expiresAt } })],
};
