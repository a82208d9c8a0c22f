import { adminOnly, everyone } from "#tests/support/access.ts";

export default {
  "GET /about": [everyone(200)],
  "GET /contact": [everyone(200)],
  "GET /terms": [everyone(200)],
  "GET /privacy": [everyone(200)],

  "GET /admin": [adminOnly(200, 302)],
};
