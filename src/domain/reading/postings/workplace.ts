// Where the work is done, as a posting's prose says it.
import type { Workplace } from "#basics/terms.ts";
import { type Section, type Sentence, sentencesWith } from "../sections/sections.ts";
import { type Found, quote } from "./evidence.ts";
import { firstSign, type Signs } from "./terms.ts";

const CUE =
  /remot[eo]|h[yií]brid|presencial|teletrabajo|thuiswerk|zdaln|mobiles? arbeiten|\bwfo\b|base of operations|on[- ]?site|office|in[- ]person|\bhome\b|\bwfh\b|anywhere|tele(?:commut|work)|télétravail|distributed (?:team|comp)|company site|\bhq\b|headquarters|vor ort|büro|bureau|oficina|kantoor/i;

/** The same words, said of technology, perks, interviews and gatherings. */
const OTHER_SENSES = new RegExp(
  [
    /\bremote(?:ly)?[ -](?:sens|pilot|control|monitor|operat|patient|access|desktop|server|device|procedure|site|office|teams\b|area)\w*/,
    /\bhybrid[ -](?:cloud|search|retriev|system|architect|infra|quantum|vehicle|electric|app|deploy|method|recommend|ai\b|multi|on-prem|of\b|between)\w*|\b(?:cloud|edge|prem\w*),? (?:and |or )?hybrid/,
    /\b(?:on[- ]?site|in[- ]person|in[- ]office) (?:\w+ )?(?:interview|gym|fitness|child|park|chef|caf|meal|lunch|snack|cater|wellness|event|retreat|meet|gather|train|visit|test|round|care\b|clinic|health|perk|dress|exercise|offsite|team|social|collaboration session)\w*/,
    /\b(?:interview|retreat|meet|gather|travel|event|lunch|snack|meal|virtual)\w*\b[^.;:,]{0,30}\b(?:on[- ]?site|in[- ]person|in (?:the |our )?office)/,
    /\b(?:microsoft|ms|back|front|box|program|post) office|home[- ]office (?:stipend|set|budget|allow|equip)\w*|\bremote(?: work(?:ing)?)? (?:stipend|reimburs|allowance|set)\w*/,
    /\bremote (?:weeks?|days|months?) (?:a|per|each) year\b[^.;]{0,40}/,
    /\b(?:unless|except (?:for|where)|(?:does|do) not apply to)\b[^.;,]{0,40}\bremote\b(?: or (?:fully )?on-?site)?/,
    /\b(?:work(?:ing)? (?:from anywhere|remotely)|remote)\b[^.;]{0,40}\b(?:weeks?|days|months?) (?:a|per|each) year|\b(?:weeks?|days|months?) (?:a|per|each) year\b[^.;]{0,40}/,
  ].map(({ source }) => source).join("|"),
  "g",
);

const OFFICE = "(?:on[- ]?site|in[- ]person|\\boffices?\\b|\\bhq\\b|headquarters|vor ort|büro|bureau|oficina|kantoor)";
const HOME =
  "(?:remote(?:ly)?|(?:from|at) home|wfh|home[ -]?office|télétravail|teletrabajo|thuiswerk\\w*|mobiles? arbeiten)";
const days = (count: string) =>
  `(?<![\\d.]|monthly )\\b(?:${count})\\+?(?: \\(\\d\\))?[ -]?(?:x|d/wk|(?:\\w+ )?days?|times|tagen?|jours?|días|dagen)\\b(?! (?:of )?(?:pto|paid|holiday|vacation|off\\b|leave|(?:a|per|each) (?:year|quarter)|work ?week))`;
const near = (a: string, b: string) => `${a}[^.;]{0,50}${b}|${b}[^.;]{0,50}${a}`;
const PART_OF_THE_WEEK = new RegExp(
  near(
    `(?:${
      days("[1-4]|one|two|three|four|a few|a couple of|some|several|zwei|drei|deux|trois")
    }|\\b[5-8] days (?:every|per|in) (?:2|two) weeks|(?:once|twice) (?:a|per) week|\\b[2-8][05] ?% of (?:the|your|their) time|\\b(?:tues|wednes|thurs)days?\\b)`,
    `(?:${OFFICE}|${HOME})`,
  ) +
    `|\\b(?:part(?:ly|ial(?:ly)?)|some) remote|\\b(?:mix|blend|combination|combine|split)\\b[^.;]{0,25}(?:${
      near(OFFICE, HOME)
    })|\\b[1-3] weeks? on[- ]?site`,
);
const ALL_WEEK = new RegExp(near(`(?:${days("[56]|five|six")}|monday (?:to|through|-) friday)`, OFFICE));
const NOT_REMOTE =
  /\b(?:no|not|non|never|cannot|\w+n't)[ -](?:(?:an?|be|fully|100%|open to|eligible for|offer\w*|available for|considering|support|allow|currently|done|performed|work|hiring) ){0,4}remote\w*\b(?! (?:from|outside) )|\bremote(?: \w+){0,2}(?: (?:is|are|will) (?:not|un)|[:?] no\b| no$)\w*/g;
const NOT_ELSEWHERE = /\b(?:no|not|non)[ -](?:an? )?(?:hybrid|on[- ]?site|in[- ]office)/g;

const NAMES: Signs<Workplace> = [
  ["hybrid", /\bhybrid(?:e[sn]?)?\b|\bh[ií]brid[oa]\b|télétravail partiel/],
  [
    "remote",
    /\bremote(?:ly)?\b|\b(?:work|working) from (?:home|anywhere)|\bwfh\b|\bhome[ -]based|\btelecommute\b|fully distributed|\bremoto\b|\bzdaln|100 ?% (?:télétravail|teletrabajo|home ?office)/,
  ],
  [
    "onsite",
    /\bon[- ]?site\b|\bin[- ](?:the )?office\b|\bin[- ]person\b|\boffice[ -]based|\bcompany site|\bwork from office|\bwfo\b|vor ort|\bpresencial\b/,
  ],
];
const REMOTE_IS_A_CHOICE =
  /\bor (?:\w+ ){0,2}remote|\bremote(?:ly)?,? (?:[\w-]+,? ){0,3}or\b|(?:can be|open to) (?:fully )?remote|\bhybrid ?\/ ?remote|\bremote ?\/ ?hybrid/;

const LABEL =
  /^\W*(?:[\w/]+ ){0,2}(?:locations?|arrangement|setting|model?|type|workplace|schedule|options|status|remote|work|arbeitsort|modalidad|modelo)(?: \([^()]*\))? ?[:–-]/;
const OF_THIS_JOB =
  /\b(?:this|the) (?:[\w-]+,? ){0,3}(?:role|position|job|opportunity|internship)\b|\bthis is an?\b|^(?:role|position|job) is\b|\bwork (?:can|may|will|must) be (?:performed|done)|\b(?:remote|hybrid|on-?site|in-person|in-office)\)?,? (?:[\w-]+ )?(?:role|position|job|opportunity|contract|roles only)\b|\(remote\b[^)]*\)$|\byou(?:'ll| will| must| can)? (?:be |also )?(?:work|based|expected|required)|\b(?:must|required to|expected to|able to|ability to|willing(?:ness)? to) (?:be|work|come|commute) (?:\w+ )?(?:on[- ]?site|in[- ](?:the |our )?(?:office|person))/;
const OF_THE_COMPANY =
  /\b(?:fully|100%|totally|completely|entirely|all)[ -](?:remote|distributed|on[- ]?site|in[- ]person|in[- ]office)|\b(?:remote|office)[ -](?:first|only|based)|\bremote-friendly|\bhybrid(?:,? [\w/-]+){0,2} (?:work\w*|employment|model|schedule|environment|policy|basis|company|culture|approach|setup|arrangement|capacity)|\b(?:remote|in[- ]person|in[- ]office|on[- ]?site) (?:company|culture|startup|work(?:ing)? environment|workforce|presence)|\bwe(?: are|'re| work| operate)(?: \w+){0,2} (?:remote|hybrid|in[- ]person|on[- ]?site|in[- ](?:the )?office)|\bopen to remote(?!.*exception)|\bremote work:? yes|\bwork from anywhere|\bflexibility (?:for|of) hybrid|^in-person \w+:/;
/** Perks, skills and other people's jobs, which do not say how this one is done. */
const IN_PASSING =
  /\b(?:options?|opportunities|flexibility|flexible|possib\w+|occasional\w*)\b|^(?:for|if) |\b(?:experience|comfortable)\b|\b(?:roles|positions) (?:that|which|may)|\b(?:some|many|most) (?:of our )?(?:roles|positions)/;
const AT_AN_OFFICE =
  /\b(?:based|located|work(?:ing)?|sits?|onsite) (?:\w+ )?(?:in|at|out of|from) (?:our|the|their) [^.;]{0,50}(?:office|hq|headquarters)\b/;
/** What only implies a workplace. It counts when nothing else is said. */
const IMPLIED: Signs<Workplace> = [
  ["hybrid", /\bin[- ]person on a regular|\bregular(?:ly)? (?:\w+ ){0,2}in[- ](?:the )?(?:office|person)/],
  ["hybrid", /\bmost (?:of our )?(?:roles|positions|jobs)\b[^.;]{0,30}\bare hybrid/],
  ["remote", /\b(?:in|with|join|of) (?:an?|our) (?:\w+ )?remote (?:team|setting|environment)\b/],
  [
    "onsite",
    /\b(?:position|job|role|work)\b[^.;]{0,40}\bin an? (?:\w+ ){0,2}office (?:setting|environment)|\bbase of operations is|\brelocat\w+ to (?:our|the) [^.;]{0,30}(?:office|hq|headquarters)/,
  ],
];
const TAG = /#(?:li|bi)[- _]?(remote|hybrid|on-?site)\b/g;
const SHORT_LINE = 9;

/** How directly a sentence speaks of this job. */
const [IMPLIED_ONLY, HINTED, OF_COMPANY, TAGGED, STATED] = [0, 1, 2, 3, 4];

interface Statement extends Found<Workplace> {
  weight: number;
}

export function workplaceInProse(sections: Section[]): Found<Workplace> | null {
  const all = sentencesWith(CUE, sections).flatMap(statementsIn);
  // Tags that disagree say nothing.
  const tags = new Set(all.filter(({ weight }) => weight === TAGGED).map(({ value }) => value));
  const statements = all.filter(({ weight }) => weight !== TAGGED || tags.size === 1).sort((a, b) =>
    b.weight - a.weight
  );
  const [first] = statements;
  // "On-site in Boston" is often followed by how many days.
  const partly = statements.find(({ value, weight }) => value === "hybrid" && weight >= (first?.weight ?? 0));
  return (first?.value === "onsite" ? partly : null) ?? first ?? null;
}

function statementsIn({ text, kind, above }: Sentence): Statement[] {
  const lower = text.toLowerCase().replaceAll("’", "'");
  const said = (value: Workplace | null, weight: number) =>
    value ? [{ value, weight, words: quote(text, text.search(CUE)) }] : [];
  const tags = [...lower.matchAll(TAG)].flatMap(([, tag]) => said(firstSign(NAMES, tag), TAGGED));
  if (tags.length > 0 || lower.endsWith("?")) return tags;

  const words = lower.replace(OTHER_SENSES, " ").replace(NOT_ELSEWHERE, " ").replace(NOT_REMOTE, "onsite");
  const label = LABEL.exec(words)?.[0] ?? "";
  // "Remote options: hybrid" is answered after its label, and "Remote: yes" by it.
  const value = workplaceNamed(words.slice(label.length)) ??
    (/^ ?yes/.test(words.slice(label.length)) ? workplaceNamed(label) : null);
  const isAtAnOffice = AT_AN_OFFICE.test(words) && /\b(?:role|position|job|you|associates|employees)\b/.test(words);
  const implied = said(firstSign(IMPLIED, lower), IMPLIED_ONLY);
  if (!value) return isAtAnOffice ? said("onsite", HINTED) : implied;

  const isInPassing = IN_PASSING.test(words);
  const isShort = words.split(/\s+/).length <= SHORT_LINE && !words.endsWith(":");
  const isLabelled = label !== "" || (kind === "place" && above.length < 40);
  const isSchedule = PART_OF_THE_WEEK.test(words) || ALL_WEEK.test(words);
  if (isLabelled || (OF_THIS_JOB.test(words) && !/^(?:for|if) /.test(words))) return said(value, STATED);
  if (isSchedule) return said(value, value === "remote" || /^(?:for|if) /.test(words) ? HINTED : STATED);
  if (
    isShort && !isInPassing && !/^(?:we|our)\b/.test(words) && (kind === "other" || kind === "work" || kind === "place")
  ) return said(value, STATED);
  if (OF_THE_COMPANY.test(words) && !/^(?:for|if) |\bexperience (?:\w+ ){0,2}(?:in|with)\b/.test(words)) {
    return said(value, OF_COMPANY);
  }
  return isShort && (value === "hybrid" || !isInPassing) ? said(value, HINTED) : implied;
}

function workplaceNamed(words: string): Workplace | null {
  const named = NAMES.filter(([, name]) => name.test(words)).map(([workplace]) => workplace);
  if (REMOTE_IS_A_CHOICE.test(words) && !/\bhybrid\b.*\bdays?\b/.test(words)) return "remote";
  if (PART_OF_THE_WEEK.test(words)) return "hybrid";
  if (ALL_WEEK.test(words) && !named.includes("hybrid")) return "onsite";
  return /\b(?:fully|100%) remote/.test(words)
    ? firstSign(NAMES, words)
    : named.includes("hybrid")
    ? "hybrid"
    : firstSign(NAMES, words);
}
