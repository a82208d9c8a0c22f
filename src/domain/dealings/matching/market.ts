// How much a topic tells, learnt from this board's jobs. Profiles play no part, so that no weight tells of anyone's.
import type { Postings, Tally } from "#search/postings.ts";
import { DWELLS } from "./grades.ts";
import { type Kind, kindOf } from "./terms.ts";

/** A phrase adds to its two words, and a role and a title's word to the same words anywhere. */
const KIND: Record<Kind, number> = {
  speciality: 1.6,
  area: 1.3,
  skill: 1,
  word: 0.6,
  phrase: 0.2,
  role: 0.15,
  titleWord: 0.3,
};

/** Rarity is a share of the board, so it means the same at any size. Anything below this share is simply rare. */
const RARE = 0.01;
/** A board of a few jobs cannot tell what is rare, so it is taken to have this many more, in which nothing is common. */
const IMAGINED_JOBS = 20;
/** Of the jobs that mention a subject, at least this share dwell on it. */
const DWELLING_ON_A_SUBJECT = 0.25;
/** Until more than about this many jobs have shown otherwise, anything may be a subject. */
const BENEFIT_OF_DOUBT = 7;
const NOTHING_KNOWN: Tally = { rows: 100, having: 2, high: 0 };

/** A term's worth is kept in the slot that its number gives, until another term takes it. That is 256 kB in all. */
const SLOTS = 1 << 15;
/** What was learnt stands until this share of the jobs have changed. */
const DRIFT = 0.02;

/** The board's jobs at about one time. Whatever is worked out from them can be kept for as long as this object is. */
export class Market {
  /** Null while the index is rebuilt. Everything is then equally rare. */
  readonly jobs: Postings | null;
  readonly #changes: number;
  readonly #terms = new Int32Array(SLOTS).fill(-1);
  readonly #worths = new Float32Array(SLOTS);

  static readonly #latest = new WeakMap<Postings, Market>();

  static of(index: { postings: Postings; facts: readonly unknown[] } | null): Market {
    if (!index) return new Market(null);
    const { postings, facts } = index;
    const known = Market.#latest.get(postings);
    if (known && postings.changes - known.#changes <= DRIFT * facts.length) return known;
    const market = new Market(postings);
    Market.#latest.set(postings, market);
    return market;
  }

  private constructor(jobs: Postings | null) {
    this.jobs = jobs;
    this.#changes = jobs?.changes ?? 0;
  }

  /** From 0 to 1. */
  worthOf(term: number): number {
    const slot = term % SLOTS;
    if (this.#terms[slot] !== term) {
      const [kind, tally] = [kindOf(term), this.jobs?.tally(term, DWELLS) ?? NOTHING_KNOWN];
      // A speciality gathers many words, so it is commoner than any of them, and no less telling.
      const rare = rarity(tally) ** (kind === "speciality" ? 0.9 : 1.5);
      this.#worths[slot] = KIND[kind] * rare * substance(tally) * trust(kind, tally);
      this.#terms[slot] = term;
    }
    return this.#worths[slot] as number;
  }
}

/** From 0 for what every job has to 1. */
function rarity({ rows, having }: Tally): number {
  const share = (having + RARE * IMAGINED_JOBS) / (rows + IMAGINED_JOBS);
  return Math.log(Math.max(share, RARE)) / Math.log(RARE);
}

/**
 * Rarity alone cannot tell "fraud" from "shipped". But a job that mentions a subject tends to come back to it, and one
 * that merely uses a word does not.
 */
function substance({ having, high }: Tally): number {
  return 0.25 + 0.75 * Math.min(1, (high / DWELLING_ON_A_SUBJECT + BENEFIT_OF_DOUBT) / (having + BENEFIT_OF_DOUBT));
}

/**
 * A skill is known to mean something. Words that hardly any job has are more often names, or chance, and a small board
 * cannot show which of the others are just ordinary prose.
 */
function trust(kind: Kind, { rows, having }: Tally): number {
  if (kind !== "word" && kind !== "phrase") return 1;
  return having / (having + 1) * (rows + IMAGINED_JOBS) / (rows + 3 * IMAGINED_JOBS);
}
