import { everyone } from "#tests/support/access.ts";

export default {
  "GET /api/skills": [everyone(200)],
};
