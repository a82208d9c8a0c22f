import { ownerOrAdmin } from "#tests/support/access.ts";

export default {
  "GET /api/jobs/:id/statistics": [ownerOrAdmin(200)],
  "GET /jobs/:id/statistics": [ownerOrAdmin(200, 302)],
};
