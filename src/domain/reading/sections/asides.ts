// What a posting says besides the work, whichever heading it stands under.

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

const DAY = "(?:mon|tues|wednes|thurs|fri)day";

const LEGAL = anyOf(
  /\b(?:equal (?:employment )?opportunit|affirmative action|without regard to|(?:all|qualified) applicants)/,
  /\b(?:diverse workforce|criminal histor|reasonable accommodation|is governed by|e-verify)/,
);
const LOGISTICS = anyOf(
  /\b(?:role|position|job) (?:is|can be) (?:fully )?(?:based|remote|hybrid|located|on-?site)\b/,
  /^work(?:ing)? (?:from (?:home|our|any)|remotely|on-?site|schedule|hours|location|model|setting)\b/,
  /^(?:hybrid|remote|on-?site|in.office)(?: ?[:,(]| - | \d| (?:work|in|from|only)\b)/,
  /\b(?:days? (?:a|per|each) week|(?:temp|contract).to.hire|months? contract|commut(?:ing|able) distance|day one onsite)\b/,
  /\b(?:is an? (?:(?:fully|remote|hybrid|full.time|in.person|on-?site),? )+(?:position|role|opportunity)|candidates (?:based|living|located)|be local)\b/,
  /\b(?:(?:hiring|signing|sign.on) bonus|pay range|affect pay|compensation for this|per annum|stipend|health insurance coverage)/,
  new RegExp(`\\b${DAY}(?:,| ?[-–] ?| (?:to|through|and) ) ?${DAY}`),
);
const ABOUT_THE_POSTING = anyOf(
  /\b(?:(?:all.inclusive|exhaustive) list|(?:duties|other work) (?:or tasks )?(?:as|may be) (?:assigned|required))/,
  /\b(?:(?:a|our) (?:hiring|interview) process|talent pool|(?:position|job) description)\b|https?:/,
);
const PITCH = anyOf(
  /^(?:are you|do you|if (?:you|so|this)|thank you|note\b|hello|hope you|come join|interested in|ready to)/,
  /^apply (?:now|today|here|online|if|by|via|at|to (?:be|join|this|our|work))\b/,
  /\b(?:encouraged? (?:you )?to apply|please |we welcome|we want you|hear(?:ing)? from you|your (?:resume|cv|application|information)\b)/,
  /\b(?:(?:your|a rewarding|explore a) career|your opportunity|exciting (?:\w+ ){0,3}opportunit|top.notch talent)/,
);
/** "Job type: Full-time", however long its value. */
const FIELD =
  /^(?:(?:job|work|position|employment) )?(?:title|type|id|company|headquarters|locations?|salary|skills|pay|duration|hours|schedule|url|to apply) ?:/;

const ASIDE = anyOf(LEGAL, LOGISTICS, ABOUT_THE_POSTING, PITCH, FIELD);

const ELIGIBILITY =
  /\b(?:clearance|polygraph|citizens?(?:hip)?|TS\/SCI|background check|W-?2|C2C|visa|green card|GC|SSN|LinkedIn)\b/i;

/** A cheap test that most duties fail. */
const MAY_BE_COMPANY_TALK = /\b(?:we|is|mission|founded|backed)\b/i;
const COMPANY_TALK = anyOf(
  /^(?:[^,]{0,100}, )?we(?:['’](?:re|ve))? (?!.*\b(?:looking|seek|hiring|searching|need |you(?:['’]ll| will)))/,
  /(?:\bour(?: \w+)?|['’]s|\bwhose) (?:mission|goal|vision) is|\bour mission|^the (?:[A-Z]+ )*mission is/,
  /\bis (?:[\w-]+ ){0,3}(?:company|start-?up|scale-?up|firm|organi[sz]ation)\b|\b(?:founded in|backed by)\b/,
  /\bis (?:an? (?:leading|global)|committed to|actively seeking to)\b/,
);

/** The law, the terms, the posting itself or a call to apply. */
export const isAside = (sentence: string): boolean => ASIDE.test(sentence);

/** Who may apply, most likely: its words have other uses. */
export const isAboutEligibility = (sentence: string): boolean => ELIGIBILITY.test(sentence);

export const isCompanyTalk = (sentence: string): boolean =>
  MAY_BE_COMPANY_TALK.test(sentence) && COMPANY_TALK.test(sentence);
