import { jobSeekers } from "#tests/support/access.ts";
import { aProfile, profileInput } from "#tests/support/talent.ts";

const ownProfile = (status) => [401, status, 404, 403, 403, 403];
const recruiters = (status) => [401, 403, 403, status, status, status];

const withProfile = (request = {}) => async ({ candidate }) => {
  const { id } = await aProfile(candidate);
  return { params: { id }, ...request };
};

export default {
  "GET /api/talent-profile": [ownProfile(200), withProfile()],
  "GET /api/talent-profiles/my-profile": [ownProfile(200), withProfile()],
  "POST /api/talent-profile": [jobSeekers(201), () => ({ json: profileInput() })],
  "PATCH /api/talent-profile": [ownProfile(200), withProfile({ json: { profile: { isBlinded: true } } })],
  "GET /api/talent-profiles/:id": [recruiters(200), withProfile()],
};
