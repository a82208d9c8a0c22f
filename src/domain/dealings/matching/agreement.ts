// Which of a person's topics make up their speciality. The board's jobs mention "patients", "clinical" and "HIPAA"
// together, while "food bank" goes with nothing else in the resume, however rare it is.
import type { Postings } from "#search/postings.ts";
import { findSkill } from "#reading/skills/vocabulary.ts";
import { PRESENCE } from "./grades.ts";
import { type Kind, kindOf } from "./terms.ts";
import type { Topic } from "./topics.ts";

/** It bounds the work on a large board. */
const JOBS_CONSULTED = 3000;
/** Two topics that one job has, and no other, have shown little. */
const DOUBT = 4;
/** Any two topics seem to go together this much. */
const BY_CHANCE = 0.03;
/** About the share of its weight that a topic keeps with no support. */
const UNSUPPORTED = 0.1;
/** A board of this size can hardly show what goes together, so such a topic keeps half. */
const FEW_JOBS = 40;
/** Words that begin alike for this long go together for no reason. */
const STEM = 5;

/** The topics' weights, lowered for those that the jobs do not mention together with the others. */
export function agreed(topics: readonly Topic[], weights: readonly number[], jobs: Postings): readonly number[] {
  const { links, rows, sums } = linksAmong(topics, jobs);
  const unsupported = UNSUPPORTED + FEW_JOBS / Math.max(1, rows);
  const support = weights.map(() => 0);
  for (const { a, b, strength } of links) {
    (support[a] as number) += strength * (weights[b] as number);
    (support[b] as number) += strength * (weights[a] as number);
  }
  const most = Math.max(...support);
  if (most === 0) return weights;
  const kept = (n: number) => (unsupported + ((support[n] as number) / most) ** 1.3) / (unsupported + 1);
  // A title needs no support. A skill that no job asks for keeps its part in the scale, or the least bad job would look like a good one.
  const standsAlone = (kind: Kind, n: number) =>
    kind === "role" || kind === "titleWord" || kind === "skill" && sums[n] === 0;
  return topics.map(({ term }, n) => (weights[n] as number) * (standsAlone(kindOf(term), n) ? 1 : kept(n)));
}

/** The pairs, by their places, that are correlated across the jobs. */
function linksAmong(topics: readonly Topic[], jobs: Postings) {
  const { rows, sums, products } = jobs.together(topics.map(({ term }) => term), PRESENCE, JOBS_CONSULTED);
  const spreads = topics.map((_, n) => Math.sqrt((products[n * topics.length + n] as number) + DOUBT));
  const roots = topics.map(rootsOf);
  const links: { a: number; b: number; strength: number }[] = [];
  for (let a = 0; a < topics.length; a++) {
    for (let b = 0; b < a; b++) {
      const surplus = (products[a * topics.length + b] as number) - (sums[a] as number) * (sums[b] as number) / rows;
      const correlation = surplus / (spreads[a] as number) / (spreads[b] as number) - BY_CHANCE;
      if (!(correlation > 0) || areAkin(roots[a] as Roots, roots[b] as Roots)) continue;
      // Many weak links show more than one strong one, which may come of a single posting's copies.
      links.push({ a, b, strength: Math.sqrt(correlation) });
    }
  }
  return { links, rows, sums };
}

type Roots = ReturnType<typeof rootsOf>;

function rootsOf({ term, label }: Topic) {
  const kind = kindOf(term);
  if (kind === "area" || kind === "speciality") return { stems: [label], area: undefined };
  const stems = label.toLowerCase().split(/[ /-]/).map((word) => word.slice(0, STEM));
  return { stems, area: kind === "skill" ? findSkill(label)?.areas[0] : undefined };
}

/** One mention makes both, as with a phrase and its word, or a skill and its area. So neither supports the other. */
function areAkin(a: Roots, b: Roots): boolean {
  return a.stems.some((stem) => stem === b.area || b.stems.includes(stem)) || a.area === b.stems[0];
}
