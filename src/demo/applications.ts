export interface DemoApplication {
  candidate: string;
  job: string;
  daysAgo: number;
  coverLetter?: string;
  /** In the order of the job's questions. */
  answers?: (boolean | number | string | string[])[];
  /** With none, it is pending. */
  outcome?: "reviewing" | "accepted" | "rejected" | "withdrawn";
  /** To the candidate, with the decision. */
  message?: string;
  /** The employer's own. */
  notes?: string;
}

const RETRIEVAL = "Senior Machine Learning Engineer, Retrieval";
const EVALUATION = "LLM Evaluation Engineer";
const DOCUMENTS = "Applied Scientist, Document Understanding";

export const APPLICATIONS: DemoApplication[] = [
  {
    candidate: "Priya Raman",
    job: RETRIEVAL,
    daysAgo: 5,
    coverLetter: `
      At Brieflight we found what you found: most wrong answers were retrieval failures. I spent a year on that, and
      took correct citations from 71% to 89%. The largest gain came from treating a footnote as part of the sentence
      that cites it.

      I would love to try the same on documents that are messier than court opinions.`,
    answers: [6, true, ["Dense retrieval", "Rerankers", "Hybrid search"], 70, "In one to three months"],
    outcome: "reviewing",
    notes: "Has solved our exact problem on legal text. First call is being arranged.",
  },
  {
    candidate: "Sofia Marchetti",
    job: RETRIEVAL,
    daysAgo: 3,
    coverLetter: "I run search over 80 million articles in five languages, and I live four stops from your office.",
    answers: [7, true, ["Dense retrieval", "Query rewriting"], 60, "Within a month"],
  },
  {
    candidate: "Jamal Whitaker",
    job: RETRIEVAL,
    daysAgo: 8,
    coverLetter: "I know that I am early for a senior role, but I built our retrieval feature alone and I learn fast.",
    answers: [1, false, ["Hybrid search"], 90, "Within a month"],
    outcome: "rejected",
    message: "Thank you, Jamal. We need more years in production for this role, but please do try our mid-level ones.",
    notes: "Promising. Keep in mind for the evaluation team.",
  },
  {
    candidate: "Amara Nwosu",
    job: RETRIEVAL,
    daysAgo: 1,
    coverLetter: "I am in Toronto and could come to New York one week a month, if that could work for you.",
    answers: [4, false, ["Dense retrieval", "Rerankers"], 75, "In one to three months"],
  },
  {
    candidate: "Owen Gallagher",
    job: RETRIEVAL,
    daysAgo: 7,
    answers: [5, true, ["Dense retrieval"], 80, "Later"],
    outcome: "withdrawn",
  },
  {
    candidate: "Amara Nwosu",
    job: EVALUATION,
    daysAgo: 0.1,
    coverLetter:
      "This is the job that I have been doing unofficially for two years. I have also retired a spreadsheet.",
    answers: [true],
  },
  {
    candidate: "Marcus Bell",
    job: "Staff Engineer, Inference Platform",
    daysAgo: 6,
    coverLetter:
      "I merged a batch fleet with an interactive one last year, and can tell you what I would do differently.",
    outcome: "reviewing",
    notes: "His employer does not know that he is looking. No references before an offer.",
  },
  {
    candidate: "Rachel Stein",
    job: "Product Manager, AI Agents",
    daysAgo: 2,
    coverLetter:
      "I handled claims for two years before I built software for them. I know which letters nobody should automate.",
  },
  {
    candidate: "Mei Lin Zhou",
    job: "Machine Learning Intern, Summer",
    daysAgo: 0.7,
    coverLetter:
      "My model reads 300 recipe cards in two scripts, through soy sauce stains. Rubber stamps sound like fun.",
  },
  {
    candidate: "Elena Petrova",
    job: DOCUMENTS,
    daysAgo: 14,
    coverLetter:
      "Tables that change their columns halfway were the subject of my last paper, and I did not solve them.",
    outcome: "accepted",
    message: "Everyone who met you wants to work with you. Our written offer follows today.",
    notes: "Unanimous. Offer at the top of the band.",
  },
  { candidate: "Lucia Herrera", job: DOCUMENTS, daysAgo: 19, outcome: "withdrawn" },
  {
    candidate: "Diego Fuentes",
    job: "Data Engineer, Training Corpora",
    daysAgo: 22,
    coverLetter: "I have built deletion that reaches every derived table, and proved it to an auditor.",
    outcome: "accepted",
    message: "Welcome aboard, Diego!",
  },
  { candidate: "Jamal Whitaker", job: "Solutions Engineer, Insurance", daysAgo: 30, outcome: "rejected" },
  {
    candidate: "Priya Raman",
    job: "Search Relevance Engineer",
    daysAgo: 12,
    outcome: "rejected",
    message: "A strong application, but we can only employ people who live in the EU. We are sorry.",
  },
  {
    candidate: "Priya Raman",
    job: "Developer Advocate, Fine-tuning",
    daysAgo: 11,
    coverLetter: "I write up every failed run for my team. It would be a pleasure to do that for everyone.",
    outcome: "accepted",
    message: "Your sample guide was the best that we received. We would like to make you an offer.",
  },
  { candidate: "Priya Raman", job: "Clinical NLP Engineer", daysAgo: 1, answers: [false] },
  { candidate: "Priya Raman", job: "AI Safety Fellow", daysAgo: 16, outcome: "withdrawn" },
  { candidate: "Noah Feldman", job: "Research Scientist, Interpretability", daysAgo: 1 },
  {
    candidate: "Owen Gallagher",
    job: "Research Engineer, Post-training",
    daysAgo: 4,
    answers: [256],
    outcome: "reviewing",
  },
  { candidate: "Henrik Dahl", job: "Senior Data Scientist, Wind Forecasting", daysAgo: 3, outcome: "reviewing" },
  { candidate: "Hannah Lindqvist", job: "MLOps Engineer", daysAgo: 15, outcome: "accepted" },
  { candidate: "Tomasz Zielinski", job: "Computer Vision Engineer, Perception", daysAgo: 0.4, answers: ["Yes"] },
  { candidate: "Kwame Mensah", job: "Robot Learning Researcher", daysAgo: 6, outcome: "reviewing" },
  { candidate: "Callum Reid", job: "Graduate Data Scientist", daysAgo: 9 },
  { candidate: "Ravi Deshmukh", job: "Speech Recognition Engineer", daysAgo: 2 },
  { candidate: "Isabela Costa", job: "Remote Sensing Data Scientist", daysAgo: 3 },
  { candidate: "Anouk Vermeer", job: "Algorithmic Auditor", daysAgo: 2, outcome: "reviewing" },
  { candidate: "Yuki Nakamura", job: "Generative Video Researcher", daysAgo: 1 },
  { candidate: "Samuel Otieno", job: "Annotation Quality Lead", daysAgo: 13, outcome: "accepted" },
];

/** Titles, by candidate. */
export const SAVED_JOBS: Record<string, string[]> = {
  "Priya Raman": [
    EVALUATION,
    "Research Engineer, Post-training",
    "Senior ML Engineer, Recommendations",
    "AI Agent Engineer, Customs",
    "Solutions Engineer, Insurance",
  ],
  "Chen Yuxuan": ["GPU Kernel Engineer", "Staff Engineer, Inference Platform"],
  "Fatima Al-Sayed": ["Senior Data Scientist, Fraud", "Model Risk Manager"],
  "Victoria Lang": ["VP of Engineering"],
};
