import type { Identified, OrderedIndex } from "#kv/collection.ts";
import type { Store } from "#kv/store.ts";
import { descending } from "#search/catalog.ts";
import { type User, users } from "../accounts/store.ts";
import { newestFirst, type Page, pageOf, type Paging } from "../paging.ts";
import { employerIdsOf, worksFor } from "./policy.ts";
import { teammatesOfOwner } from "./store.ts";

/** An employer, and then their colleagues. */
export async function hiringTeamOf(store: Store, ownerId: string): Promise<User[]> {
  const colleagues = await store.list(teammatesOfOwner, [ownerId], { limit: Infinity });
  const people = await store.getMany(users, [ownerId, ...colleagues.map(({ userId }) => userId)]);
  return people.filter((person) => worksFor(person, ownerId));
}

/** One page of an index that is grouped by employer and ordered by time: the viewer's records and their teams'. */
export async function newestShared<T extends Identified>(
  store: Store,
  index: OrderedIndex<T>,
  viewer: User,
  paging: Paging,
  from?: string,
): Promise<Page<T>> {
  const employerIds = employerIdsOf(viewer);
  if (employerIds.length === 1 && !from) return newestFirst(store, index, employerIds, paging);
  const groups = await Promise.all(
    employerIds.map((id) => store.listIds(index, [id], { limit: Infinity, reverse: true, from })),
  );
  const newest = await store.getMany(
    index.collection,
    groups.flatMap((ids) => ids.slice(0, paging.page * paging.limit)),
  );
  newest.sort((a, b) => descending(String(index.order(a)), String(index.order(b))));
  return { ...pageOf(newest, paging), total: groups.flat().length };
}
