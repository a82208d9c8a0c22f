import { everyone } from "#tests/support/access.ts";

export default {
  "GET /prefetch-rules.json": [everyone(200)],
  "POST /api/jobs/:id/views": [everyone(200)],
};
