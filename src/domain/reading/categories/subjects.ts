// What a title says that the work is on. Hyphens have become spaces by the time that these are tried.

export const anyOf = (...patterns: string[]): RegExp => new RegExp(`(?<![a-z])(?:${patterns.join("|")})(?![a-z])`, "i");

export const LLM = anyOf(
  "llms?|gen ?ai|generative ai|large language models?|agentic|agents|agent(?= [a-z]{4})|rag|prompts?|evals|chatbots?",
  "(?:conversational|voice|applied) ai|context engineer|copilot|lang(?:chain|graph)|openai|(?:chat)?gpt|mcp",
);
export const ML = anyOf(
  "ml|mle|(?:ai|tiny|auto)ml|machine lea?r?ning|(?:deep|reinforcement|robot) learning|rl|neural|pytorch|tensorflow|diffusion|multimodal",
  "nlp|nlu|natural language|computational linguist|asr|tts|speech(?! (?:language|therap|patho|analy))|fine tuning",
  "cv|vision(?! (?:insurance|care))|image processing|perception|slam|sensor fusion|motion planning|manipulation|autonomy|autonomous|self driving",
  "recommend(?:er|ations?)|recsys|ranking|relevance|personali[sz]ation|algorithms?|(?:embedded|edge) ai",
);
export const AI = anyOf("ai|a\\.i|artificial intel(?:ligence)?|ki|ia", LLM.source);

/** Systems that exist only to train and run models. */
export const AI_SYSTEMS = anyOf(
  "(?:ml|llm|machine learning|model)[ -]{0,3}(?:ops|operations)|ai ?ops|(?<!causal |bayesian )inference|model (?:serving|deployment)",
  "hpc|supercomputing|gpus?|tpus?|accelerators|cuda|nccl|triton|vllm|tensorrt|mlir|xla|slurm|feature (?:store|platform)",
  "distributed training|(?:training|research|model|rl) (?:infra|infrastructure|platform|systems|performance|clusters?)",
);
/** Any software has these, so they are AI's only beside a word for it. */
const PLUMBING = "infra|infrastructure|sre|reliability|devops|compute|clusters?|serving|compilers?|kernels?|efficiency";
export const SYSTEMS = anyOf(
  PLUMBING,
  "(?<!agent )(?:platforms?|runtime|frameworks?)|performance(?! marketing)|accelerator|release|deployment|distributed",
);
/** Unlike "Ads Platform", which is a product. */
export const SYSTEMS_FOR_MODELS = anyOf(
  `(?:ml|(?:gen)?ai|learning|llm) (?:${PLUMBING}|platform|frameworks?|runtime|tool(?:s|ing)|performance|acceleration)`,
  "(?:ml|learning) systems|systems (?:for )?ml",
  `engineer(?: \\w+)?[ ,(–—-]+(?:${PLUMBING})`,
);
/** In an ML engineer's title these may be the work, or only the team that the models are for. */
export const MAYBE_SYSTEMS = anyOf("platforms?|infra|infrastructure|runtime|optimi[sz]ation|performance|deployment");
export const DATA_SYSTEMS = anyOf(
  "data (?:platform|infra|infrastructure|warehous(?:e|ing)|lake(?:house)?|pipelines?|acquisition|ingestion|integration|factory)|(?:big|streaming|training) data|dataops",
  "etl|snowflake|databricks|spark|crawling|(?<=[,–-] )data$",
);

/** Safety as a field of AI. */
export const SAFETY = anyOf(
  "(?:ai|model|agi|llm|frontier) (?:safety|policy|governance|ethics|ethicist|risk|assurance|control|compliance|standards)",
  "(?:ai|algorithm(?:ic)?) (?:audit(?:or)?|fairness)|alignment|interpretability|safeguards|preparedness",
  "(?:ai|llm|frontier) red team(?:er|ing)?",
);
/** Teams that keep a product safe. Their ML engineers build the same classifiers as any others. */
export const TRUST = anyOf("trust (?:and|&) safety|(?:responsible|trustworthy|ethical) ai|misuse");
/** These are about AI only beside a word for it, or when a researcher works on them. */
export const HARMS = anyOf(
  "(?<!(?:road|food|drug|patient|public|fire|vehicle|functional) )safety|policy(?! (?:learning|optimi))|(?<!data )governance|ethics|fairness|red team(?:er|ing)?|adversarial|oversight",
  "societal|dangerous|ai security",
);
export const LABELLING = anyOf("annotation|label+ing|human data|data collection|rlhf");

export const ANY_AI = anyOf(ML.source, AI.source, AI_SYSTEMS.source, "models?");
