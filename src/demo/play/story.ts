import { TEST_ACCOUNTS } from "#domain/accounts/labels.ts";
import { ADMIN_NAME } from "../cast.ts";
import { conversationScenes } from "./conversations.ts";
import { companyScenes } from "./jobs.ts";
import { candidateScenes, join } from "./people.ts";
import { savedJobScenes } from "./saved-jobs.ts";
import type { Scene } from "./stage.ts";
import { viewScenes } from "./views.ts";

const opening: Scene = {
  daysAgo: 60,
  play: (stage) => join(stage, "admin", { name: ADMIN_NAME, email: TEST_ACCOUNTS.Admin }),
};

/** Oldest first. Scenes of the same moment keep the order in which they are listed. */
export const STORY: Scene[] = [
  opening,
  ...candidateScenes,
  ...companyScenes,
  ...savedJobScenes,
  ...conversationScenes,
  ...viewScenes,
].sort((a, b) => b.daysAgo - a.daysAgo);
