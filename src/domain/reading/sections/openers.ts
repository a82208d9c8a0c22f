// How well a sentence would open an excerpt. A list's row has room for little more than that one.
import { isDemand, isTask, saysTheWork } from "./statements.ts";

/** Duties that are too plain to tell a job's category, but do tell a reader what the day holds. */
const PLAIN_VERBS = `administer collect compile configure construct curate document ensure execute facilitate formulate
  gather give measure preprocess produce respond review teach track troubleshoot use validate`;
const PLAIN_DUTY = new RegExp(`^(?:${PLAIN_VERBS.split(/\s+/).join("|")})s?,? (?!record|cases?\\b)`, "i");
const PERSON = "(?:analyst|engineer|scientist|developer|coordinator|specialist|manager|intern|individual|candidate)";
/** "The Sales Coordinator will assist" */
const WILL = new RegExp(`\\b(?:${PERSON}(?: I+)? (?:will|shall)|you(?:['’]ll| will| would)) (?:also |be )?(.+)`, "i");
const IS_THE_DUTY = /\b(?:responsibilit(?:y|ies)|dut(?:y|ies)) (?:will |would )?(?:include|span|be to) \w/i;
/** "The analyst plays a key role in managing" */
const PLAYS_A_ROLE = /\bplays? an? (?:\w+ )?(?:role|part) in (\w+ing .+)/i;

/** It tells of the work by way of the employer's search or the team, which takes up the row. */
const ROUNDABOUT =
  /\b(?:looking (?:for|to hire)|seek(?:ing|s)?|hiring|searching for|in search of)\b|\b(?:team|group|unit|who) (?:is|are|have been) (?:[\w-]+ ){0,3}responsible\b/i;
const SEEKS =
  /\b(?:looking for|seeking|searching for|in search of|(?:is|are|['’]re) (?:\w+ )?hiring|need for|you(?:['’]re| are|['’]ll be| will be) (?:an?|the|part of))\b/i;
const SEEKS_TO = /\b(?:for|of|seek(?:ing|s)?|hire) an? .{5,90}? to (.+)/i;

const FITS_ANY_JOB =
  /\b(?:fast.paced|sense of urgency|team culture|cross.discipline|diverse backgrounds|work(?:s|ing)? (?:in|as part of) an? |(?:work|collaborate|partner)\w* (?:\w+ly |and )*with (?!.* to ))|!$/i;
/** Its first word only looks like a verb: "Building tools is key", "Design of experiments". */
const NO_DUTY = new RegExp(
  "^\\w+ing (?:(?!that|which|who|how|what|whe|to |if )[\\w-]+ ){1,8}(?:is|are) |^\\w+ (?:of|well|I+ -) |" +
    `^lead (?:\\w+ ){0,3}${PERSON}(?:$| [(-])|\\b(?:a plus|nice to have)\\b`,
  "i",
);

const isDuty = (sentence: string) =>
  (isTask(sentence) || (PLAIN_DUTY.test(sentence) && !isDemand(sentence))) && !NO_DUTY.test(sentence);

export const namesWork = (sentence: string): boolean =>
  isDuty(sentence) || IS_THE_DUTY.test(sentence) || isDuty(WILL.exec(sentence)?.[1] ?? "") ||
  isDuty(PLAYS_A_ROLE.exec(sentence)?.[1] ?? "");

/** It names work that not every job has. */
export const isTelling = (sentence: string): boolean => namesWork(sentence) && !FITS_ANY_JOB.test(sentence);

export const isDirect = (sentence: string): boolean =>
  isDuty(sentence) && !FITS_ANY_JOB.test(sentence) && !ROUNDABOUT.test(sentence);

/** In so many words, as it must under a heading that promises something else. */
export const isOutspoken = (sentence: string): boolean => saysTheWork(sentence) && isTelling(sentence);

export const seeksSomeone = (sentence: string): boolean => SEEKS.test(sentence);

export const seeksForWork = (sentence: string): boolean =>
  ROUNDABOUT.test(sentence) && isDuty(SEEKS_TO.exec(sentence)?.[1] ?? "");
