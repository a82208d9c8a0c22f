import { candidatesOwn, everyone, signedIn } from "#tests/support/access.ts";

async function aToken({ candidate }) {
  return { params: { id: (await candidate.post("/api/tokens", { name: "Sync" })).json.id } };
}

export default {
  "GET /api/openapi.json": [everyone(200)],
  "GET /docs/api": [everyone(200)],

  "GET /api/tokens": [signedIn(200)],
  "POST /api/tokens": [signedIn(201), () => ({ json: { name: "Sync" } })],
  "DELETE /api/tokens/:id": [candidatesOwn(200), aToken],
  "POST /settings/tokens": [signedIn(200, 302), () => ({ form: { name: "Sync" } })],
  "POST /settings/tokens/:id/revoke": [candidatesOwn(303, 302), aToken],
};
