import { actingAs } from "../context.ts";
import { allOf, deleteAllOf, type Holding } from "../privacy/holding.ts";
import { partWays } from "./leave.ts";
import { showTeam } from "./read.ts";
import { invitations, invitationsOfOwner, teammates, teammatesOfOwner, teamsOfUser } from "./store.ts";

export const teamData: Holding = {
  collections: [teammates, invitations],
  download: async (services, user) => user.role === "user" ? {} : { team: await showTeam(actingAs(services, user)) },
  async erase(services, id) {
    await deleteAllOf(services, invitationsOfOwner, id);
    const ties = [...await allOf(services, teammatesOfOwner, id), ...await allOf(services, teamsOfUser, id)];
    for (const { ownerId, userId } of ties) await partWays(services, ownerId, userId);
  },
};
