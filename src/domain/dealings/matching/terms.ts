// The index knows a topic only as a number, which tells its kind and nothing else.
import { TERMS } from "#search/postings.ts";
import { termOf, terms } from "#search/words.ts";

/** A skill is one of the vocabulary's, under any of its names. A role is a title without its rank. */
const KINDS = ["word", "titleWord", "phrase", "skill", "role", "area", "speciality"] as const;
export type Kind = typeof KINDS[number];

const TERMS_A_KIND = Math.floor(TERMS / KINDS.length);

const GRAMMAR =
  `a about across after all also am an and any are as at be been before being between both but by can could did do does
  each eg etc for from had has have he her his how i ie if in including into is it its ll m may me more most must my no not
  of on or other our out over per re s she should so some such t than that the their them then there these they this those
  through to under up us using ve via was we well were what when where which while who will with within without would
  you your`;
/** People write these more than employers do, so the board would take them for rare subjects. */
const CHATTER = `able above actually add added again against ago almost alone along already although always among
  another anyone anything anywhere around ask away back bad became because become began behind below beside best
  better beyond big bit came cannot care come currently day didn doesn doing don done down during earlier early easy
  eight either else enjoy enough especially even ever every everyone everything fact far feel few fewer find fine
  first five found four get getting give given glad go goes going gone good got great half happy hard having help here
  him himself home hour however hundred instead just keep kept kind know known last late lately later least left less
  let life like likely little live long look looking lot love made main mainly make making many matter mean might mine
  month mostly much myself near nearly need never new next nine nobody nothing now off often old once one only own
  part particular particularly past people perhaps person previously pretty put quite rather really recent recently
  right said same say second see seen seven several since six small someone something sometimes somewhere soon spend
  spent start started stay still stop sure take taken tell ten thing think third though thought thousand three
  throughout time today together told too took toward try turn twelve twenty twice two until upon use used usually
  very want way week weekend went whatever whether whole whose why won work worked working wrong year yet`;
/** Founding a company says nothing of what it did. */
const FOUNDING = "co founder cofounder founded";

/** These end a phrase. How much any other word says is for the board to tell. */
export const SAYS_NOTHING: ReadonlySet<string> = new Set(terms(`${GRAMMAR} ${CHATTER} ${FOUNDING}`));

/** "-ation" goes whole from "recommendation", but "conversation" must not become "conversion". */
const ENDING = /(?:(?<=[dtsz])(?<![^i]s)at(?:ion|ing|ed?)|ing|ion|ed|er|or|al|ist|y|e)$/;
/** What "robotics" and "conversational" still have after that. */
const INNER_ENDING = /(?:ic|ion)$/;
const SHORTEST_STEM = 5;
/** Each is a field of its own, far from what it is a form of. */
const NO_MERE_FORMS = new Set(["embedded", "graphic", "marketing", "accounting"]);

/** "personalised" is "personalization", and "forecasting" is "forecast". Short words are too easily confused. */
function stemOf(term: string): string {
  if (term.length <= SHORTEST_STEM || NO_MERE_FORMS.has(term)) return term;
  const stem = without(INNER_ENDING, without(ENDING, term));
  return stem !== term && stem.endsWith("is") ? `${stem.slice(0, -1)}z` : stem;
}

function without(ending: RegExp, word: string): string {
  const stem = word.replace(ending, "");
  return stem.length < SHORTEST_STEM ? word : stem;
}

/** FNV-1a. */
function hashOf(text: string, hash = 0x811c9dc5): number {
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

const ofKind = (kind: Kind, hash: number) => (hash >>> 0) % TERMS_A_KIND * KINDS.length + KINDS.indexOf(kind);

export const kindOf = (term: number): Kind => KINDS[term % KINDS.length] as Kind;
export const namedTerm = (kind: Kind, name: string): number => ofKind(kind, hashOf(name));
export const wordTerm = (word: string): number => namedTerm("word", stemOf(termOf(word)));
/** The same word, where it stands in a title. */
export const inTitle = (word: number): number => ofKind("titleWord", word);
export const phraseTerm = (first: number, second: number): number =>
  ofKind("phrase", Math.imul(first, 0x9e3779b1) ^ second);
