// Who a title asks for. In "Counsel, AI Research" that is a lawyer, whatever follows.
import { anyOf } from "./subjects.ts";

export type Role =
  | "annotator"
  | "deployer"
  | "adviser"
  | "productManager"
  | "researcher"
  | "scientist"
  | "dataScientist"
  | "dataEngineer"
  | "mlEngineer"
  | "engineer"
  | "analyst"
  | "outsider";

/** Wherever it stands, since these jobs are named for a trade first: "Lawyer - AI Trainer". */
const ANNOTATOR = anyOf(
  "annotators?|label+ers?|taggers?|raters?|transcri(?:ber|ptionist)|teleoperators?|data (?:collector|curator)",
  "(?:ai|llm|model|data) (?:\\w+ )?(?:trainers?|tutors?)|language specialist|(?<!natural )(?:language|linguistic) engineer",
  "(?:search|ads?|ai|llm|content|internet) (?:\\w+ )?(?:evaluator|assessor|reviewer)s?|(?:ai|prompt) (?:content )?writer",
  "(?<=for |[,(–—-] ?)ai training(?! (?:infra|platform|system|perf|cluster|data))",
);

const OFFICE_WORK = anyOf(
  "sales|business development|partnerships?|partner manager|go to market|gtm|marketing|growth(?! engineering)|social media",
  "recruit(?:ing|ment)|talent|human resources|hr|people (?:partner|operations)|legal|accounting|finance|financial|payroll",
  "tax|treasury|investment|procurement|supply chain|communications|community|customer (?:support|service)",
  "(?:business|revenue) operations|account (?:manager|director)|office manager|administrative",
);

/** Words for a person. Of those in one part of a title, the first listed counts. */
const PEOPLE: [Role, RegExp][] = [
  [
    "deployer",
    anyOf(
      "forward deploy(?:ed|ment)?|deployed|fde|deployment (?:strategist|lead)|agent strategist|ai deployment engineer",
    ),
  ],
  [
    "adviser",
    anyOf(
      "solutions? (?:engineer(?:ing)?|architect(?:ure)?|consultant)s?|pre ?sales|technical account manager|field cto",
      "(?:sales|customer|success|field|implementation|(?<!it )support|partner) engineer|(?:field|learning|ml) applications? engineer",
      "devrel|developer (?:advocate|relations)|evangelist",
    ),
  ],
  [
    "outsider",
    anyOf(
      "(?:market|equity|clinical|investment|legal) research\\w*|developer (?:marketing|community)",
      "(?:marketing|recruiting|sales|people) program(?:me)? manager",
    ),
  ],
  [
    "productManager",
    anyOf(
      "product (?:manager|owner|lead|director|designer)|(?:head|director|vp|president) (?:of )?(?:ai )?products?(?! (?:market|eng))",
      "chief product|program(?:me)? manager|tpm|pm(?= |$)|(?:ux|conversation) (?:designer|researcher)|user researcher",
    ),
  ],
  ["dataScientist", anyOf("quant(?:itative)? (?:researcher|analyst|developer)|operations research")],
  [
    "researcher",
    anyOf(
      "research (?:scientist|engineer|fellow|intern|lead|manager|director)s?|researchers?|(?:applied|chief) scientist",
      "post ?doc(?:toral)?|professor|lecturer|(?:phd|doctoral) (?:student|candidate|position)|doktorand(?:in)?",
      "wissenschaftliche\\w*|chercheu(?:r|se)|investigadora?|(?:ai|ml|learning) (?:fellow(?:ship)?|residen(?:t|cy))",
    ),
  ],
  [
    "mlEngineer",
    anyOf(
      "(?:ml|machine learning|deep learning)\\)?(?: ?/ ?ai| software)? (?:engineer|developer|scientist ?/ ?engineer)|mle",
    ),
  ],
  [
    "dataScientist",
    anyOf(
      "(?:data|decision|bioinformatics) scientists?|data science engineer|(?:bio)?statistician|econom(?:etrician|ist)",
      "bioinformatician|(?:risk|statistical|predictive) model+er|data (?:and|&) \\w+ analyst",
      "(?:data|product|insights?|bi|intelligence(?<=business intelligence)|growth|forecasting) (?!entry)(?:\\w+ )?analyst",
      "(?<!(?:financial|sec|treasury|regulatory) )reporting (?:\\w+ )?analyst",
    ),
  ],
  [
    "dataEngineer",
    anyOf(
      "(?:data|analytics|etl|bi|business intelligence|database) (?:quality |product )?(?:engineer|architect|developer)s?",
      "database administrator|dba|data model+er",
    ),
  ],
  [
    "outsider",
    anyOf(
      "(?:mechanical|electrical|civil|chemical|structural|manufacturing|process|industrial|hardware|facilities|fea|rf|optical" +
        "|asic|rtl|fpga|silicon|thermal|mechatronics|field service|it support|design verification) (?:design |development |verification |test )?engineer",
    ),
  ],
  [
    "engineer",
    anyOf(
      "engineers?|enginee|developers?|programmers?|architects?|swe|sde|sdet|sre|technical staff|mts|tech(?:nical)? lead|cto",
      "(?:systems?|network|hpc|linux) administrator|(?:software)?entwickler(?:in)?|ingenieur|developpeur|ingenier[oa]",
    ),
  ],
  ["scientist", anyOf("scientists?|research (?:associate|assistant)")],
  ["analyst", anyOf("analysts?")],
  [
    "outsider",
    anyOf(
      "account executive|sdr|bdr|marketer|recruiter|sourcer|counsel|attorney|lawyer|paralegal|accountant|controller",
      "(?:executive|administrative) assistant|chief of staff|copywriter|teacher|nurse|clinician|therapist",
      "instructor|reporter|journalist|editor|creator|investor|technician|coordinator|(?:vehicle|safety) operator|driver",
    ),
  ],
];

/** Lines of work, for a title that names only a rank: "Director, Data Science". */
const FIELDS: [Role, RegExp][] = [
  ["dataScientist", anyOf("(?:data|decision) science|analytics|business intelligence|quantitative|head of data$")],
  ["dataEngineer", anyOf("data (?:engineering|platform|infrastructure)")],
  ["outsider", OFFICE_WORK],
  ["productManager", anyOf("product (?:management|design|discovery|strategy)|product$")],
  ["researcher", anyOf("(?:ml|ai|learning) (?:research|science)|applied science|(?:pre|post) ?training")],
  ["scientist", anyOf("research")],
  ["engineer", anyOf("engineering|software|devops|full ?stack|back ?end|front ?end")],
];

/** It names no trade, so one that follows it counts. */
const BEFORE_A_TRADE = /\b(?:technical staff|mts)\b(?=.*(?:scientist|researcher|engineer)\b)/i;
const BETWEEN_PARTS = /[,(|:]| [-–—] |- /;

/** The role, and the words that name it. The first part of the title that has one decides. */
export function roleIn(title: string): { role: Role; words: string } | null {
  const annotator = ANNOTATOR.exec(title)?.[0];
  if (annotator) return { role: "annotator", words: annotator };
  const parts = title.replace(BEFORE_A_TRADE, "").split(BETWEEN_PARTS).map((part) => part.trim());
  for (const roles of [PEOPLE, FIELDS]) {
    for (const part of parts) {
      const [role, pattern] = roles.find(([, pattern]) => pattern.test(part)) ?? [];
      if (role && pattern) return { role, words: pattern.exec(part)?.[0] ?? "" };
    }
  }
  return null;
}
