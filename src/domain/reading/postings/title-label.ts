// An imported title as a page shows it. The job keeps its source's words, by which it is searched and recognised.
import { findSkill } from "../skills/vocabulary.ts";

const PITCH =
  "urgent(?:ly)?(?: (?:requirement|need|opening|hiring|role))?|immediate (?:need|opening|hiring|hire|start)|" +
  "(?:we(?: are|['’]re)|now|actively) hiring|hiring now|apply now|new (?:role|job) alert|hot job|" +
  "(?:full.time )?job (?:opportunity|opening)";
const HOURS = "\\d\\d?(?::\\d\\d)? ?[ap]m? ?(?:-|to) ?\\d\\d?(?::\\d\\d)? ?[ap]m?";
/** Terms of employment, which belong in the text. A clearance stays, since it rules most readers out. */
const TERMS = [
  "(?:(?:up to|from) )?[$£€]\\d[\\d,.]*k?(?: ?[-–] ?[$£€]?\\d[\\d,.]*k?)?(?:[ /+][^-–—|()]*?)?",
  "competitive (?:salary|pay|comp)[^–—|()]*?",
  `(?:M-F )?${HOURS}|(?:hourly|(?:bi-)?weekly)/[\\w -]*?(?:exp|weekly)`,
  "(?:only |no )?(?:w-?2|c2c)(?: (?:only|contract|role|hybrid|remote|on-?site))?|full.time only|locals?(?: candidates)? only",
  "multiple (?:roles|openings|positions)(?:/levels)?|(?:recent|new) grads welcome",
  "\\d\\d?\\+? ?(?:year|month)s?\\+? (?:contract|duration)|(?:BA|BS|BA/BS)(?: degree)? required",
].join("|");

/** Each goes only where it stands apart from the role. */
const CLUTTER = [
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}](?<![©®™])[\u200d\ufe0f]*|\*{2,}|[!\ufffd]+|\\(?=\/)/gu,
  // A recruiter's call: "Urgent requirement of", "Remote Work - Need".
  new RegExp(`^ *(?:${PITCH})(?: (?:of|for)(?: an?)? |(?<=alert) | *[-–—:|] *)`, "i"),
  new RegExp(`(?: [-–—|]+ *(?:${PITCH}) *$|[([](?:${PITCH})[)\\]])`, "i"),
  /^ *(?:remote|on-?site|hybrid) work *[-–:] *(?:need(?: an?)? )?/i,
  /^ *(?:(?:job )?(?:role|position|title) ?:|(?:remote|on-?site|hybrid)(?: only)?- |\(USA?\) )/i,
  / (?:at|@) 100% remote\b/i,
  // A requisition's number. Four digits in round brackets or after a dash may be a year.
  /\[\d{3,}\]|\(\d{5,}\)|(?:\b(?:job|req) ?)?(?<!\b[cf])# ?\d{3,}\b/gi,
  /[([]?\b(?:(?:job|req(?:uisition)?) (?:id|code|no\.?)|req|ref)[ :#.-]{1,3}[a-z]{0,4}[-_]?\d{3,}[\w-]*[)\]]?/i,
  /[([]?\b(?:[A-Z]{2,10}-JOB-|J?R[-_]?)\d{5,}\b[)\]]?/,
  /(?: \d{5,}-\d\d?| (?:\d\d-\d{5,})|(?<![\d ]) ?[-–] (?:\d{5,}|\d\d-\d{3,})) *$/,
  // A staffing firm's codes: "-FTE-Onshore, US".
  / ?- ?FTE(?: ?- ?(?:on|off)shore(?:, USA?)?)? *$/i,
  // A shift: ", FT, 8A-4:30P".
  new RegExp(`, ?(?:FT, ?)?${HOURS} *$`, "i"),
  new RegExp(`(?: [-–—|*]+ *|[-–—]+ )(?:${TERMS})(?=\\)| *$| [-–—|(]|[-–—]+ )|[([](?:${TERMS})[)\\]]`, "gi"),
  // A recruiter's word for a client that goes unnamed: "Seed-stage startup: ", " at a robotics scale-up".
  /^[^:]{3,40} (?:start|scale)-?up: |(?: [-–|]| at) (?:[\w/-]+ ){1,4}(?:start|scale)-?up *$/i,
  // A list of towns, which the row gives beside the title.
  / in (?=(?:.*?, [A-Z]{2}\b){3}).*/,
];

/** Slips of the keyboard. */
const SLIPS: [RegExp, string][] = [
  // "Full- or part-time" is none.
  [/ *-{2,} *|(?<=\S)- (?!(?:and|or|to|und|oder|&) )| -(?=\p{L})/gu, " - "],
  // "Engineer-NLP", but not "Scientist-in-Residence".
  [/(?<=\b(?:Engineer|Scientist|Analyst|Developer))-(?=\p{Lu})(?!(?:In|At)\b)/gu, " - "],
  // A slash with a space on one side only: "AI /ML" closes up, and "Scientist/ Engineer" opens.
  [/(?<=\b[A-Z]{2,3})(?: \/|\/ )(?=[A-Z]{2,5}\b)/g, "/"],
  [/(?<=\S)(?<!\bw)(?: \/|\/ )(?=\S)/gi, " / "],
  [/(?<=\p{L}),(?=\p{L})/gu, ", "],
  [/(?<=^(?:Senior|Staff|Principal)), (?=\S+ (?:Engineer|Scientist|Analyst|Developer)\b)/g, " "],
  [/(?<=\p{Ll}{3})\((?=\p{Lu})/gu, " ("],
  [/(?<=^[^(]*\([^()]*\))\)|(?<=\p{Ll}{5})\.$/gu, ""],
  [/\b(?:Ai|Al)(?= ?\/ ?M)/g, "AI"],
  [/(?<=AI ?\/ ?)Ml\b/g, "ML"],
];

/** Capitals around one of these are shouting. Any others may be a name or an acronym. */
const SHOUTED =
  /\b(?:ENGINEER|SCIENTIST|ANALYST|DEVELOPER|RESEARCHER|ARCHITECT|MANAGER|DIRECTOR|SPECIALIST|ADMINISTRATOR|CONSULTANT|INTERN|SENIOR|JUNIOR|PRINCIPAL|LEARNING|REMOTE|HYBRID|ON-?SITE|CONTRACT|REQUIRED)\b/;
const CAPITALS = /(?<![\p{L}\p{N}])\p{Lu}\P{Ll}*(?![\p{L}\p{N}])/gu;
const SHORT_WORDS = /^(?:data|lead|deep|head|sr|jr|mid|full|part|time|on|site|only|end|back|web|big|risk|tech|team)$/;
const LINKING_WORDS = /^(?:and|at|for|in|of|or|the|to|with)$/;
const ACRONYMS = /^(?:ai|ml|nlp|llm|qa|ii|iii|iv)$/;
const LONGEST_ACRONYM = 4;

/** Without a recruiter's pitch, terms, a requisition's number or shouting. An employer's own title is left alone. */
export function titleLabel({ title, isImported }: { title: string; isImported: boolean }): string {
  if (!isImported) return title;
  const bare = CLUTTER.reduce((text, clutter) => text.replace(clutter, (found) => found === "\\" ? "" : " "), title);
  const label = bare === title ? title : bare.replace(/ +/g, " ").replace(/ (?=[,)])|^[ ,:|–—-]+|[ ,:|–—-]+$/g, "");
  return /\p{L}{2}/u.test(label) ? inTitleCase(withoutEcho(withoutSlips(label))) : title;
}

const withoutSlips = (title: string) => SLIPS.reduce((text, [slip, meant]) => text.replace(slip, meant), title);

/** Some systems put the job's family before a title that begins with it, or its team after one that ends with it. */
function withoutEcho(title: string): string {
  const parts = title.replace(/^(.{12,}) [-–] (?=\1(?!\p{L}))/u, "").split(", ");
  const isEcho = (part: string, at: number) =>
    part.includes(" ") && parts.slice(1, at).some((earlier) => earlier.includes(part.replace(/s$/, "")));
  return parts.filter((part, at) => !isEcho(part, at)).join(", ");
}

function inTitleCase(title: string): string {
  if (/^[a-z]+(?: |$)/.test(title) && !/ \p{Lu}\p{Ll}/u.test(title) && SHOUTED.test(title.toUpperCase())) {
    return title.replace(/(?<![\p{L}\p{N}'’.])\p{Ll}+(?![\p{L}\p{N}])/gu, spelt);
  }
  if (!SHOUTED.test(title)) return title;
  const quieter = (word: string) => {
    const lower = word.toLowerCase();
    const isWord = word.length > LONGEST_ACRONYM || SHORT_WORDS.test(lower) || LINKING_WORDS.test(lower);
    return isWord ? spelt(lower) : word;
  };
  // After a comma, "IN" and "OR" are states.
  return title.replace(
    CAPITALS,
    (run) => SHOUTED.test(run) ? run.replace(/\p{L}+(?![\p{L}\p{N}])(?<!, (?:IN|OR))/gu, quieter) : run,
  );
}

function spelt(lower: string): string {
  if (LINKING_WORDS.test(lower)) return lower;
  if (ACRONYMS.test(lower)) return lower.toUpperCase();
  const skill = findSkill(lower)?.name;
  return skill?.toLowerCase() === lower ? skill : lower.charAt(0).toUpperCase() + lower.slice(1);
}
