// What a sentence does, whichever heading it stands under. Many postings have no headings, or the wrong ones.

const VERBS = `act adapt advis analy[sz] appl[yi] architect assess assist automat build collaborat conduct contribut
  coordinat creat debug defin deliver deploy design develop devis driv enabl enhanc establish evaluat experiment explor
  extend fine.?tun guid help identif[yi] implement improv innovat integrat investigat lead leverag maintain manag mentor
  migrat monitor optimi[sz] overse own partner perform pioneer prepar productioni[sz] propos prototyp provid refactor
  research run scal serv shap ship solv spearhead support test train transform transition translat utili[sz] work writ`;
const TASK = `(?:${VERBS.split(/\s+/).join("|")})(?:e|es|s|e?ing|ning)?\\b`;

const TASK_VERB = new RegExp(`^${TASK}$`);

/** A lower-case word that any duty may open with, such as "ship" or "deploying". */
export const isTaskVerb = (word: string): boolean => TASK_VERB.test(word);

/** It opens with a verb, perhaps after a label of its own. "Work location: Austin" is no duty. */
const DUTY = new RegExp(`^(?:[\\w &/-]{3,45}: (?=.{40})|\\w+ly )?${TASK}(?![^:]{0,20}:.{0,40}$)`, "i");
const SAYS_THE_WORK = new RegExp(
  `\\b(?:you(?:['’]ll| will)|(?:this|the) (?:role|position|person|engineer|scientist|candidate) will) (?:\\w+ly |be )?${TASK}|` +
    `\\bresponsible for\\b|\\b(?:will focus on|focus:|(?:focus|mission|job|goal) (?:will be|is) to (?!be))|` +
    `\\b(?:looking for|seek(?:ing|s)?|hiring) .{5,90} (?:to|who will) ${TASK}`,
  "i",
);

const DEMAND = new RegExp(
  [
    "^(?:[\\w+/-]+,? ){0,4}?(?:experienced?|exp|knowledge|understanding|familiar(?:ity)?|proficien(?:t|cy)|expertise|" +
    "ability|skills?|degree|background)\\b",
    "^(?:strong|excellent|solid|proven|demonstrated|must|should|minimum|well.versed|hands.on with)\\b",
    "\\d ?\\+? ?(?:years?|yrs)\\b|\\b(?:bachelor|master)(?:['’]?s)\\b|\\bis (?:an? )?(?:\\w+ )?(?:plus|must|required|preferred)\\b",
    "\\bwe look for\\b|\\b(?:candidates?|you|they) (?:should|must|will (?:also )?(?:have (?!the)|require|need))",
  ].join("|"),
  "i",
);

/** In so many words: "You will train our ranking models". */
export const saysTheWork = (sentence: string): boolean => SAYS_THE_WORK.test(sentence);

/** It asks something of the candidate. "Improve the user experience" does not, but "Working knowledge of Go" does. */
export function isDemand(sentence: string): boolean {
  return DEMAND.test(sentence) && (!DUTY.test(sentence) || /^\S+ (?:experience|knowledge|skills)\b/i.test(sentence));
}

export function isTask(sentence: string): boolean {
  return DUTY.test(sentence) ? !isDemand(sentence) : saysTheWork(sentence);
}
