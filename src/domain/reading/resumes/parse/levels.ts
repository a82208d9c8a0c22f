// A posting lists what it wants, so its levels count skills. A resume says what was done, and one sentence can be enough.
import { counted } from "#basics/labels.ts";
import { mentionsIn } from "#reading/skills/extract.ts";
import { type Inference, inferLevels } from "#reading/skills/infer.ts";
import { type Area, AREA_NAMES } from "#reading/skills/labels.ts";
import type { Skill } from "#reading/skills/skills.ts";
import { isBuilder, readTitle } from "#reading/skills/titles.ts";
import type { Paper } from "../career.ts";

const LED = /\b(?:led|leads?|leading|headed|directed|owned|own|architected|invented|pioneered|spearheaded|drove)\b/i;
const DID =
  /\b(?:buil[dt]|building|(?:pre-?|post-?)?train(?:ed)?|fine-?tuned?|design(?:ed)?|develop(?:ed)?|implemented|shipped|deployed|published|created|scaled|wrote|ran|optimi[sz]ed)\b/i;
/** Learning about a thing, or working next to it. */
const BESIDE =
  /\b(?:course(?:work)?|tutorial|reading group|interest(?:ed)?|hiring|recruit\w*|hop(?:e|ing)|would like|seeking|looking)\b/i;
const AT_SCALE =
  /(?<![$€£\d.])\d{1,4}(?:\.\d)? ?(?:B|billion)\b[ -](?:\w+[ -])?(?:param|model|LLM)|\d{3}\+? (?:GPU|TPU|[AH]100)/i;
const LEVEL = { led: 7, did: 5 };
const QUOTE_LENGTH = 70;

/** Nobody trains a language model without these. */
const UNDER_LANGUAGE_MODELS: Area[] = ["llmDevelopmentLevel", "nlpLevel", "transformersLevel", "generativeAILevel"];
const TRAINS = /train|tun(?:e|ing)|RLHF|DPO|SFT|distil/i;

const AI_VENUE =
  /\b(?:NeurIPS|NIPS|ICML|ICLR|CVPR|[IE]CCV|(?:NA|E|T)?ACL|EMNLP|COLM|AAAI|IJCAI|AISTATS|[JT]MLR|CoRL|Interspeech)\b|neural information|machine learning|learning representations|computer vision|computational linguistics|artificial intelligence/i;
/** The level in research that so many papers there earn. */
const LEVEL_FOR_PAPERS = [[10, 8], [3, 7], [1, 5]] as const;
const KINDS_OF_ML: Area[] = ["deepLearningLevel", "reinforcementLearningLevel"];

/** The levels that a resume suggests: those of its skills, raised by what the person did and published. */
export function levelsOfResume(resume: { title: string; text: string; skills: string[] }, papers: Paper[]): Inference {
  const inference = inferLevels(resume);
  const { levels, evidence } = inference;
  const raise: Raise = (area, to, because) => {
    if (to <= levels[area]) return;
    levels[area] = to;
    evidence[area] = [because, ...evidence[area]?.filter((words) => words !== because && !words.startsWith("“")) ?? []];
  };
  if (doesTheWork(resume.title)) raiseByDeeds(resume.text, raise);

  const published = papers.filter(({ venue }) => AI_VENUE.test(venue ?? "")).length;
  const level = LEVEL_FOR_PAPERS.find(([least]) => published >= least)?.[1] ?? 0;
  const because = `${counted(published, "paper")} in the field`;
  raise("aiResearchLevel", level, because);
  raise("mlSkillLevel", level - 1, because);
  for (const area of KINDS_OF_ML) raise("mlSkillLevel", levels[area], evidence[area]?.[0] ?? AREA_NAMES[area]);
  return inference;
}

type Raise = (area: Area, to: number, because: string) => void;

function raiseByDeeds(text: string, raise: Raise): void {
  for (const sentence of text.split(/\n|(?<=[.;!])\s/)) {
    const deed = LED.test(sentence) ? LEVEL.led : DID.test(sentence) ? LEVEL.did : 0;
    if (!deed || BESIDE.test(sentence)) continue;
    const level = deed + Number(AT_SCALE.test(sentence));
    const [skills, quote] = [mentionsIn(sentence).map(({ skill }) => skill), quoteOf(sentence)];
    for (const { areas } of skills) areas.forEach((area, n) => raise(area, n === 0 ? level : level - 1, quote));
    if (TRAINS.test(sentence) && isAboutLanguageModels(skills)) {
      for (const area of [...UNDER_LANGUAGE_MODELS, "deepLearningLevel", "mlSkillLevel"] as const) {
        raise(area, level - 1, quote);
      }
    }
  }
}

/** A product manager who "led the LLM launch" did not build it. */
function doesTheWork(title: string): boolean {
  if (!title || isBuilder(title) || /technical staff|postdoc|ph\.?d|fellow|professor|\bcto\b|tech lead/i.test(title)) {
    return true;
  }
  return readTitle(title).kind === "ai" && !/product|program|project|policy/i.test(title);
}

function isAboutLanguageModels(skills: Skill[]): boolean {
  const fields = skills.filter(({ name }) => name !== "Fine-tuning").map(({ areas }) => areas[0]);
  const has = (...areas: Area[]) => areas.some((area) => fields.includes(area));
  return has("llmDevelopmentLevel") || (has("finetuningLevel") && !has("computerVisionLevel", "generativeAILevel"));
}

function quoteOf(sentence: string): string {
  const words = sentence.replace(/^\W+|[.;\s]+$/g, "");
  return `“${words.length > QUOTE_LENGTH ? words.slice(0, QUOTE_LENGTH).replace(/\s*\S*$/, "…") : words}”`;
}
