import { everyone } from "#tests/support/access.ts";

// This board has no Google. On one that has, both routes are open to all: see `google.test.ts`.
export default {
  "GET /api/auth/google": [everyone(404)],
  "GET /api/auth/google/callback": [everyone(404)],
};
