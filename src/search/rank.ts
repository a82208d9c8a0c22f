import type { Query } from "./query.ts";
import { RowSet } from "./row-set.ts";

/** Entries in their catalog's order, and which of them match an FTS5 expression. */
export interface Listing<Facts> {
  readonly rowids: readonly number[];
  readonly facts: readonly Facts[];
  matching(expression: string): RowSet;
}

const NONE = RowSet.of([]);

/** Each clause is matched alone and the sets are combined here, because clauses recur far more often than queries. */
export function findIn<Facts>(listing: Listing<Facts>, query: Query, isRanked: boolean): Facts[] {
  const { completion, verbatim } = query;
  const isUnfinished = completion && listing.matching(query.clauses.at(-1) ?? completion).isEmpty;
  const clauses = isUnfinished ? query.clauses.with(-1, completion) : query.clauses;

  let found: RowSet | undefined;
  for (const clause of clauses) {
    found = found?.and(listing.matching(clause)) ?? listing.matching(clause);
    if (found.isEmpty) return [];
  }
  if (!found) return [];

  const inTitle = (expression: string) => listing.matching(`title : (${expression})`);
  const byClause = isRanked ? clauses.map(inTitle) : [NONE];
  const withSome = byClause.reduce((a, b) => a.or(b));
  const withAll = byClause.reduce((a, b) => a.and(b), found);
  const withPhrase = withAll.isEmpty ? NONE : inTitle(verbatim);

  const [first, second, third, rest]: [Facts[], Facts[], Facts[], Facts[]] = [[], [], [], []];
  const { rowids, facts } = listing;
  for (let n = 0; n < rowids.length; n++) {
    const rowid = rowids[n] as number;
    if (!found.has(rowid)) continue;
    const tier = !withSome.has(rowid) ? rest : !withAll.has(rowid) ? third : withPhrase.has(rowid) ? first : second;
    tier.push(facts[n] as Facts);
  }
  return first.concat(second, third, rest);
}
