import type { User } from "../accounts/store.ts";
import { type Context, now, type Services } from "../context.ts";
import { parseInput } from "../input.ts";
import { keywordQuery } from "../keywords.ts";
import { type Page, pageOf } from "../paging.ts";
import { talentCatalog } from "./catalog.ts";
import { filterTalent } from "./filter.ts";
import { isListed, passesBlockList, requireRecruiter, type WorkDomains, workDomainsOf } from "./policy.ts";
import { TalentQuery } from "./schema.ts";
import { profiles, revealId, reveals } from "./store.ts";
import { anonymousProfile, namedProfile, type ProfileView } from "./views.ts";

const PROFILES_A_PAGE = 20;

export type DirectoryScreen = Awaited<ReturnType<typeof directoryScreen>>;

/** What the directory shows for one URL. The page renders it, and its island fetches the next. */
export async function directoryScreen(ctx: Context, input: object) {
  return { ...await searchTalent(ctx, { ...input, limit: PROFILES_A_PAGE }), now: now(ctx) };
}

export async function searchTalent(ctx: Context, input: unknown): Promise<Page<ProfileView>> {
  const viewer = requireRecruiter(ctx);
  const query = parseInput(TalentQuery, input);
  const workDomains = await workDomainsOf(ctx, viewer);
  const matching = await ctx.search.find(talentCatalog, keywordQuery(query.search), { ranked: true });
  const page = pageOf(filterTalent(matching, query, workDomains, query.currency ?? ctx.config.currency), query);
  return { ...page, items: await loadProfileViews(ctx, viewer, workDomains, page.items.map(({ id }) => id)) };
}

/** For ids from the index. It may be a second behind another instance, so the records have the last word. */
async function loadProfileViews(
  { store }: Services,
  viewer: User,
  workDomains: WorkDomains,
  ids: readonly string[],
): Promise<ProfileView[]> {
  const shown = (await store.getMany(profiles, ids))
    .filter((profile) => isListed(profile) && passesBlockList(profile.blockedDomains, workDomains));
  const blinded = shown.filter(({ isBlinded }) => isBlinded);
  const revealed = await store.getMany(reveals, blinded.map(({ id }) => revealId(id, viewer.id)));
  const known = new Set(revealed.map(({ profileId }) => profileId));
  return shown.map((profile) =>
    profile.isBlinded && !known.has(profile.id) ? anonymousProfile(profile) : namedProfile(profile)
  );
}
