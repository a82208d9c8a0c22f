// What a person's own words look for in the board's jobs, and a job's in people.
import { gradeIn, termIn } from "#search/postings.ts";
import { agreed } from "./agreement.ts";
import { BREADTH, MENTIONS } from "./grades.ts";
import type { Market } from "./market.ts";
import type { Sought } from "./relevance.ts";
import { inTitle, kindOf } from "./terms.ts";
import { foremost, mentionsOfListed, type Topic, type Topics, topicsOf } from "./topics.ts";

/** These bound the work of one ranking, whatever the length of a text. */
const MOST = { weighed: 400, ofPerson: 40, inTitles: 8, ofJob: 160 };
/** Words that weigh less are in most jobs. They would change no order, and cost the most to look up. */
const NEGLIGIBLE = 0.04;

/** A good match's evidence, in the weight of the seeking side's strongest topics. A posting asks for more than anyone has. */
const GOOD_SHARE = { ofPerson: 1.25, ofJob: 1 };
const TOPICS_IN_SCALE = 6;
/** Someone who says nothing distinctive has no strong match. */
const LEAST_SCALE = 1;

/** What a word in a job's title adds to its weight, for each time that the person says it, up to a limit. */
const IN_A_TITLE = { perMention: 0.2, mostMentions: 5 };

/** A person repeats what they are known for, while a posting often just repeats itself. */
const ofPerson = (term: number, mentions: number, market: Market) => market.worthOf(term) * mentions ** 0.8;
const ofJob = (term: number, mentions: number, market: Market) => market.worthOf(term) * Math.sqrt(mentions);

export function soughtByPerson(topics: Topics, market: Market): Sought {
  const chosen = foremost([...topics.values()], MOST.weighed)
    .map((topic) => ({ topic, weight: ofPerson(topic.term, topic.mentions, market) }))
    .filter(({ weight }) => weight >= NEGLIGIBLE).sort((a, b) => b.weight - a.weight).slice(0, MOST.ofPerson);
  const [sought, alone] = [chosen.map(({ topic }) => topic), chosen.map(({ weight }) => weight)];
  const weights = market.jobs ? agreed(sought, alone, market.jobs) : alone;
  const all = [...sought.map(({ term }, n) => ({ term, weight: weights[n] as number })), ...coreOf(sought, weights)]
    .filter(({ weight }) => weight >= NEGLIGIBLE / 2);
  return {
    terms: new Uint32Array(all.map(({ term }) => term)),
    weights: new Float32Array(all.map(({ weight }) => weight)),
    // Most good matches have a title that says nothing of the kind.
    scale: scaleOf(weights, GOOD_SHARE.ofPerson),
  };
}

/** The words that a person keeps coming back to, as a job's title would have them. */
function coreOf(topics: readonly Topic[], weights: readonly number[]): { term: number; weight: number }[] {
  return topics.flatMap(({ term, mentions }, n) => {
    const times = IN_A_TITLE.perMention * Math.min(mentions, IN_A_TITLE.mostMentions);
    return kindOf(term) === "word" ? [{ term: inTitle(term), weight: times * (weights[n] as number) }] : [];
  }).sort((a, b) => b.weight - a.weight).slice(0, MOST.inTitles);
}

/** From its tokens alone, so that a listed job need not be read again. Its topics need not agree: it wants them all. */
export function soughtByJob(tokens: Uint32Array, market: Market): Sought {
  const [terms, weights]: [number[], number[]] = [[], []];
  for (const token of tokens.subarray(0, MOST.ofJob)) {
    const weight = ofJob(termIn(token), MENTIONS[gradeIn(token)] as number, market);
    if (weight < NEGLIGIBLE || termIn(token) === BREADTH) continue;
    terms.push(termIn(token));
    weights.push(weight);
  }
  return soughtOf(terms, weights, GOOD_SHARE.ofJob);
}

/** What a person would seek besides, with a skill added to their list at `place`. */
export function soughtByAdding(skill: string, place: number, has: (term: number) => boolean, market: Market): Sought {
  const topics = topicsOf({ title: "", skills: [skill], levels: {}, passages: [] });
  const terms = [...topics.keys()].filter((term) => !has(term));
  return soughtOf(terms, terms.map((term) => ofPerson(term, mentionsOfListed(place), market)), GOOD_SHARE.ofPerson);
}

function soughtOf(terms: readonly number[], weights: readonly number[], share: number): Sought {
  return { terms: new Uint32Array(terms), weights: new Float32Array(weights), scale: scaleOf(weights, share) };
}

function scaleOf(weights: readonly number[], share: number): number {
  const strongest = new Float32Array(weights).sort().subarray(-TOPICS_IN_SCALE);
  return Math.max(LEAST_SCALE, share * strongest.reduce((sum, weight) => sum + weight, 0));
}
