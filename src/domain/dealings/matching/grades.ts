// The index keeps a grade from 0 to 7 with each term of a text. This is what the grades stand for.
import { gradeIn, GRADES, termIn, tokenOf } from "#search/postings.ts";
import { kindOf, namedTerm } from "./terms.ts";

/** The mentions that each grade stands for. */
export const MENTIONS: readonly number[] = Array.from({ length: GRADES }, (_, grade) => 0.6 * 1.6 ** grade);
/** From this grade on, a text dwells on a topic. */
export const DWELLS = 4;

export function gradeOf(mentions: number): number {
  return Math.max(0, MENTIONS.findLastIndex((usual) => mentions >= 0.8 * usual));
}

/** What a topic counts for where it is found, by grade. It levels off, so that several topics beat one repeated. */
export const STRENGTH: readonly number[] = MENTIONS.map((mentions) => 5 * mentions / (mentions + 4));
/** It levels off sooner, for when the question is whether a text has a topic. */
export const PRESENCE: readonly number[] = MENTIONS.map((mentions) => 3 * mentions / (mentions + 2));

export const strengthAt = (grade: number): number => grade < 0 ? 0 : STRENGTH[grade] as number;

/** Every text has this term. Its grade tells how much the text covers in all. */
export const BREADTH = namedTerm("area", "breadth");
/** What is shared with a text counts for this much, by its breadth. One that lists everything is about little of it. */
export const FOCUS: readonly number[] = [1.43, 1.27, 1.13, 1, 0.89, 0.79, 0.7, 0.62];
/** The most that each grade of breadth covers, but for the last. A usual posting covers about 600 words' worth. */
const COVERED = [340, 430, 530, 670, 830, 1050, 1300];
const WORDS_A_SKILL = 8;

export function breadthToken(tokens: readonly number[]): number {
  const sizeOf = (token: number) => kindOf(termIn(token)) === "skill" ? WORDS_A_SKILL : 1;
  const covered = tokens.reduce((sum, token) => sum + sizeOf(token) * (PRESENCE[gradeIn(token)] as number) ** 2, 0);
  return tokenOf(BREADTH, COVERED.filter((most) => covered > most).length);
}
