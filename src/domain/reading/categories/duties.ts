// What a posting's work is mostly about. A list of tools says little: nearly every ML job asks for some of each kind.
import { type SectionKind, sectionsOf, sentencesIn } from "../sections/sections.ts";
import { isDemand, isTask } from "../sections/statements.ts";

const MODEL = "(?:models?|algorithms?|classifiers?|networks)";
const OF_ML = "(?:ml|learning|ml ?ops|training|inferenc(?:e|ing))";

/** `defining` words name the job itself. `usual` ones come up in neighbouring jobs too. */
const SUBJECTS = {
  modelling: {
    defining: "(?:develop|build|design|train|creat|research|invent|improv|tun|enhanc)\\w*,? " +
      "(?:(?!infra|platform|tool|pipeline)[\\w/-]+,? ){0,6}?" +
      `${MODEL}(?<!\\b(?:for|(?<!ment )of|to|support|language|(?<!and )(?:deploy|serve)) (?:\\S+ ){0,2}\\w+)` +
      "(?! (?:deploy|serv|monitor|regist|life|train))|(?:pre|post).?training|rlhf|" +
      "(?:fine.?tun|train|distill)\\w*,? (?:[\\w/-]+,? ){0,4}?(?:llms?|large language models?)|" +
      "model (?:development|architectures?|selection)|computer vision|reinforcement learning|recommend(?:er|ation) \\w+",
    usual: "fine.?tun\\w+|deep learning|neural|nlp|natural language processing|ranking|forecasting|predictive|" +
      "classification|detection|segmentation|hyperparameters?|(?:ml|learning) (?:techniques|algorithms|solutions|systems)|" +
      "feature engineering|statistical|data science|experiments?|datasets?|pytorch|tensorflow",
  },
  llms: {
    defining: "rag|retrieval.augmented|lang ?(?:chain|graph)|llama.?index|prompt(?:s|ing)?|agentic|multi.agent|" +
      "(?:ai|llm|autonomous|intelligent|coding|voice) agents?|agent (?:frameworks?|orchestration|workflows?|systems)|mcp|guardrails|chat ?(?:bots?|gpt)|open ?ai|vector (?:databases?|dbs?|stores?|search)|" +
      "(?:llm|gen ?ai|generative ai).(?:powered|based|driven|app\\w*|workflows?)|(?:tool|function) calling|" +
      "(?:virtual|ai) assistants?|conversational ai|" +
      "(?:integrat|incorporat|leverag|using|appl[yi])\\w* (?:\\S+ ){0,2}?(?:llms?|large language models?)",
    usual: "llms?|large language models?|generative ai|gen ?ai|gpt\\w*|llama\\w*|co-?pilots?|claude|bedrock|evals",
  },
  systems: {
    defining: `${OF_ML} (?:platforms?|infra(?:structures?)?|tooling|engines?|services|clusters?)|feature stores?|` +
      "model (?:serving|registry)|serve (?:\\S+ )?models|(?:deployment|ci/cd) pipelines?|infrastructure.as.code|" +
      "runtimes?|hpc|mlir|hardware accelerat\\w+|" +
      "gpus?|cuda|kernels?|compilers?|tensorrt|vllm|triton|quantiz\\w+|distributed (?:training|systems)|accelerators|" +
      "(?:model|llm|optimi[sz]\\w+) inferenc\\w+|inferenc\\w+ (?:latency|optimi\\w+|systems?|pipelines?|workloads?)",
    usual: "ml ?ops|(?:ml|learning) operations|devops|ci ?/? ?cd|continuous (?:integration|delivery|deployment)|" +
      "kubernetes|k8s|docker|terraform|containeri[sz]\\w+|kubeflow|ml ?flow|sagemaker|infrastructure|inference|serving|" +
      "model (?:monitoring|deployment|governance|versioning)|observability|alerting|orchestrat\\w+|high availability|" +
      "(?:ml|learning|training) (?:pipelines?|workflows?)|argo|airflow|tooling|microservices|distributed|" +
      "deploy\\w* (?:\\S+ ){0,3}?models|deployed models|model drift|on.call|latency|uptime|throughput",
  },
  research: {
    defining:
      "publish\\w*|publications?|papers|neurips|icml|iclr|cvpr|emnlp|research (?:agenda|directions?|questions)|" +
      "(?:conduct|lead|driv|do|pursu|perform)\\w* (?:\\S+ ){0,3}?research|scientific",
    usual: "research|novel|state.of.the.art|ph\\.?d|hypothes[ie]s|breakthroughs?",
  },
  customers: {
    defining: "(?:pre|post).?sales|trusted (?:technical )?advis[eo]rs?|forward.deployed|professional services|" +
      "customer (?:success|onboarding|implementations?|sites?)|(?:customer|client).facing (?:role|engineer|position)",
    usual:
      "(?:with|advis\\w+|guid\\w+|assist|support|onboard) (?:our |enterprise |strategic )*(?:customers|clients|prospects)|" +
      "customer (?:engagements|meetings|projects|deployments)|(?:sales|account) (?:teams?|executives?)|demos",
  },
} as const;

type Subject = keyof typeof SUBJECTS;

interface Weighed {
  weight: number;
  /** The part of it that comes of defining words. */
  defined: number;
  /** One from each sentence that counted. */
  words: string[];
}

export type Duties = (subject: Subject) => Weighed;

const whole = (words: string) => new RegExp(`\\b(?:${words})\\b`);
const patternsOf = ({ defining, usual }: typeof SUBJECTS[Subject]) => ({
  defining: whole(defining),
  any: whole(`${defining}|${usual}`),
});
const PATTERNS = {
  modelling: patternsOf(SUBJECTS.modelling),
  llms: patternsOf(SUBJECTS.llms),
  systems: patternsOf(SUBJECTS.systems),
  research: patternsOf(SUBJECTS.research),
  customers: patternsOf(SUBJECTS.customers),
};
/** Whom one works beside, and what one keeps up with, are other people's work. */
const NOT_OWN_WORK =
  /\b(?:with|across|alongside) [^.;]{0,120}?\b(?:teams?|engineers)\b|\b(?:stay|keep)\w* (?:up|abreast|current|informed).*/g;
/** Whoever builds "tools for training models" does not train them. */
const USE_OF_TOOLS =
  /\b(?:infrastructure|platforms?|tools|tooling|apis?|frameworks|workbench|environment) (?:for|to|that|where|which)\b.*/;
const ABOUT_THE_JOB: SectionKind[] = ["work", "other", "requirements", "place"];
const MOST_LINES = 40;

/**
 * Weighs a posting for any subject. A duty counts twice as much as a requirement, and a defining word twice as much as
 * a usual one.
 */
export function dutiesIn(text: string): Duties {
  const lines = sectionsOf(text).filter(({ kind }) => ABOUT_THE_JOB.includes(kind))
    .flatMap(({ kind, lines }) => lines.map((line) => ({ kind, line }))).slice(0, MOST_LINES);
  const sentences = lines.flatMap(({ kind, line }) =>
    sentencesIn(line).map((sentence) => ({ kind, sentence, own: sentence.toLowerCase().replace(NOT_OWN_WORK, "") }))
  );
  const known: Partial<Record<Subject, Weighed>> = {};
  return (subject) => known[subject] ??= weigh(subject, sentences);
}

function weigh(subject: Subject, sentences: { kind: SectionKind; sentence: string; own: string }[]): Weighed {
  const { defining, any } = PATTERNS[subject];
  const weighed: Weighed = { weight: 0, defined: 0, words: [] };
  for (const { kind, sentence, own } of sentences) {
    const text = partOn(subject, sentence, own);
    const word = any.exec(text)?.[0];
    if (!word) continue;
    const strong = defining.exec(text)?.[0];
    // "Fine-tune our LLMs" is modelling, and no more.
    if (subject === "llms" && !strong && PATTERNS.modelling.defining.test(own)) continue;
    const isDuty = kind === "work" ? !isDemand(sentence) : isTask(sentence);
    const weight = (strong ? 2 : 1) * (isDuty ? 2 : 1);
    weighed.weight += weight;
    if (strong) weighed.defined += weight;
    weighed.words.push(strong ?? word);
  }
  return weighed;
}

/** The part of a sentence that can tell of a subject. For customers, whom one works with is the point. */
function partOn(subject: Subject, sentence: string, own: string): string {
  if (subject === "customers") return sentence.toLowerCase();
  return subject === "modelling" ? own.replace(USE_OF_TOOLS, "") : own;
}
