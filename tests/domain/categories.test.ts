import { expect, test } from "vitest";
import { categoryOf } from "#reading/categories/infer.ts";

const TITLES = {
  research:
    "Research Engineer, Robotics | Senior Applied Scientist | ML Scientist II | Member of Technical Staff, Pre-training | " +
    "PhD Position in Deep Learning | Research Engineer, Inference | Head of Research | Applied Scientist, Road Safety",
  "ml-engineering": "Sr. AI/ML Engineer | Software Engineer, Perception | ML Engineer, Causal Inference | " +
    "Machine Learning Engineer (LLM) | Machine Learning Engineer, Ads Platform | ML Engineer / Data Scientist | " +
    "ML Engineer, Trust & Safety | SLAM Engineer | Machine Learning Co-op",
  "ai-engineering": "AI Engineer | GenAI Developer | Software Engineer, Agents | Prompt Engineer | KI-Entwickler | " +
    "Evals Engineer | Software Engineer, Agent Runtime",
  "ai-infrastructure":
    "ML Ops Engineer | Software Engineer, Inference | Deep Learning Compiler Engineer | AI Platform Engineer | " +
    "Head of ML Infrastructure | Performance Engineer, TPU | ML Systems Engineer | ML Engineer, GenAI Platform | Research Engineer, ML Infrastructure | Feature Platform Engineer",
  "data-science":
    "Data Scientist, Marketing | Sales Data Analyst | Biostatistician | Manager, Business Intelligence | " +
    "Data Scientist, Safeguards | Quantitative Researcher",
  "data-engineering": "Analytics Engineer | Data Engineer II, MLOps | Software Engineer, Data Platform | " +
    "Data / ML Engineer | Software Engineer - AI Training Data | Staff Engineer, Data Lakehouse",
  "ai-product":
    "Product Manager, AI Agents | AI Product Owner | Technical Program Manager, ML | Product Manager, Human Data",
  "ai-solutions":
    "Forward-Deployed Engineer | AI Solutions Architect | Developer Advocate, Fine-tuning | AI Consultant | " +
    "Solutions Engineer | AI Deployment Manager | Customer Success ML Engineer | Pre-Sales ML Engineer | Forward Deploy Engineer",
  "ai-safety-policy": "AI Policy Lead | Research Scientist, Alignment | Head of Responsible AI | " +
    "Researcher, Safety Systems | Head of Public Policy",
  "data-annotation": "AI Trainer, Legal | Data Annotator | Search Quality Rater | Data Labelling Specialist | " +
    "Accounting Expert - AI Tutor | LLM Evaluator (German) | AI Language Engineer | Data Annotation Engineer",
  "software-engineering": "Front-End Engineer | Site Reliability Engineer | Web Developer with AI experience | " +
    "Backend Engineer, Trust and Safety | QA Engineer, AI | Web Developer (AI-Assisted)",
  other: "Account Executive, Generative AI | Recruiter, ML Research | Counsel, AI Products | Mechanical Engineer | " +
    "Business Analyst | Real Estate Agent | Speech Therapist | Insurance Policy Analyst | Market Researcher | Barista | " +
    "Operations Manager, AI Lab | Developer Marketing Manager | AI Reporter",
};

test.each(Object.entries(TITLES))("a title alone tells %s", (category, titles) => {
  const wrong = titles.split(" | ").map((title) => [title, categoryOf({ title }).category]);
  expect(wrong.filter(([, found]) => found !== category)).toEqual([]);
});

test("the department and the text settle what a title leaves open, and the company does not", () => {
  const title = "Software Engineer";
  expect(categoryOf({ title, department: "Machine Learning" }))
    .toEqual({ category: "ml-engineering", evidence: ["Machine Learning", "Engineer"] });
  expect(categoryOf({ title, text: "Build RAG on a vector database, with LangChain and evals." })).toEqual({
    category: "ai-engineering",
    evidence: ["Engineer", "rag", "vector database", "langchain", "evals"],
  });
  const text = "We are an AI lab that trains large language models.";
  expect(categoryOf({ title, text }).category).toBe("software-engineering");
  const selling = (duty) => `## About us\n${text} We ship RAG.\n## Responsibilities\n${`- ${duty}\n`.repeat(5)}`;
  const architects = ["Plan AI pilots with our customers", "Plan storage with our customers"]
    .map((duty) => categoryOf({ title: "Solutions Architect", text: selling(duty) }).category);
  expect(architects).toEqual(["ai-solutions", "other"]);
  expect(categoryOf({ title: "Workplace Coordinator", department: "AI Research", text }).category).toBe("other");
});

test.each([
  ["ai-infrastructure", "Build our ML platform", "Own model serving", "Keep GPUs busy", "Cut inference latency"],
  ["ai-engineering", "Ship LLM features", "Tune prompts with editors", "Improve our RAG service"],
  ["ml-engineering", "Write ETL jobs", "Look after the data warehouse", "Grow our data platform", "Run Kafka"],
  ["ml-engineering", "Train ranking models", "Try an LLM as a judge", "Package it with Docker"],
])("an ML engineer is in %s by most duties, whatever tools are asked for", (category, ...duties) => {
  const text = `## Responsibilities\n- ${duties.join("\n- ")}\n- Train small models\n## Requirements\n` +
    "- PyTorch, deep learning and NLP\n- MLOps\n- Terraform\n- Kubeflow\n- LangChain\n- RAG\n- OpenAI";
  expect(categoryOf({ title: "Machine Learning Engineer", text }).category).toBe(category);
  expect(categoryOf({ title: "Research Scientist", text }).category).toBe("research");
});

const withDuties = (title, ...duties) =>
  categoryOf({ title, text: `## Responsibilities\n- ${duties.join("\n- ")}` }).category;

test("a title that says AI beside ML moves on less LLM work, and one that says GenAI still needs some", () => {
  const titles = ["ML Engineer", "AI/ML Engineer", "Software Engineer - AI/ML"];
  expect(titles.map((title) => withDuties(title, "Ship a virtual assistant for tenants")))
    .toEqual(["ml-engineering", "ai-engineering", "ai-engineering"]);
  expect(withDuties("AI/ML Engineer", "Fine-tune LLMs on leases", "Distill our LLM for phones")).toBe("ml-engineering");
  const title = "Machine Learning/Gen AI Engineer";
  expect([categoryOf({ title }).category, withDuties(title, "Train churn models")])
    .toEqual(["ai-engineering", "ml-engineering"]);
});

test("systems work is judged by its share, so a long list of duties does not move an ML engineer", () => {
  const [systems, modelling] = [["Run ML pipelines on Argo", "Own model serving"], ["Train churn models"]];
  const times = (count, duties) => Array(count).fill(duties).flat();
  expect(withDuties("ML Engineer", ...times(2, systems), ...modelling)).toBe("ai-infrastructure");
  expect(withDuties("ML Engineer", ...times(6, systems), ...times(7, modelling))).toBe("ml-engineering");
});

test("whoever builds tools for training models does not train them", () => {
  const duties = ["Build a platform for training vision models", "Write tooling that tunes ranking models"];
  expect(withDuties("ML Engineer", ...duties, "Run Kubernetes", "Set up CI/CD")).toBe("ai-infrastructure");
});

test("a job that is mostly with customers is in solutions, and one that only meets them is not", () => {
  const meeting = ["Talk with customers about their data", "Give demos"];
  const advising = [...meeting, "Act as their trusted advisor", "Lead pre-sales pilots with the account team"];
  for (const [title, own] of [["ML Engineer", "ml-engineering"], ["Applied AI Engineer", "ai-engineering"]]) {
    expect([withDuties(title, ...advising), withDuties(title, ...meeting)]).toEqual(["ai-solutions", own]);
  }
});

test("a title's hint of systems counts when the duties bear it out", () => {
  const systems = ["Own model serving", "Write CUDA kernels"];
  const title = "ML Engineer, Ads Platform";
  expect([withDuties(title, "Own model serving"), withDuties(title, "Train click models")])
    .toEqual(["ai-infrastructure", "ml-engineering"]);
  expect(["Research Engineer", "Research Scientist"].map((title) => withDuties(title, ...systems)))
    .toEqual(["ai-infrastructure", "research"]);
});

test("an AI platform is a product when its duties are on LLMs, however it is shipped", () => {
  const onLlms = ["Build MCP tools for our coding agents", "Write guardrails", "Improve RAG"];
  const shipping = ["Run it on Kubernetes", "Keep CI/CD green", "Write Terraform", "Be on call"];
  const titles = ["Software Engineer, AI Platform", "AI Engineer"];
  expect(titles.map((title) => withDuties(title, ...onLlms, ...shipping))).toEqual([
    "ai-engineering",
    "ai-engineering",
  ]);
  expect(withDuties(titles[0], "Own model serving", ...shipping)).toBe("ai-infrastructure");
});

test("a research engineer whose posting speaks of no research is an ML engineer", () => {
  const duties = Array(6).fill("Train and ship the models that rank our parcels");
  expect(
    [duties, [...duties, "Conduct research, and publish it"]].map((all) => withDuties("Research Engineer", ...all)),
  )
    .toEqual(["ml-engineering", "research"]);
});

test("a software engineer's systems are AI's only if the work says so", () => {
  const duties = Array(4).fill("Build distributed systems and their runtime");
  expect([duties, [...duties, "Make ML jobs faster"]].map((all) => withDuties("Software Engineer", ...all)))
    .toEqual(["software-engineering", "ai-infrastructure"]);
});

test("shipping with the usual tools is no infrastructure for AI, and a title's AI needs some in the duties", () => {
  const shipping = ["Keep our CI/CD pipelines green", "Run Kubernetes", "Write Terraform", "Watch latency and uptime"];
  const titles = ["AI Engineer", "Full Stack Engineer, AI"];
  expect(titles.map((title) => withDuties(title, ...shipping, ...shipping)))
    .toEqual(["ai-engineering", "software-engineering"]);
  expect(withDuties("AI Engineer", ...shipping, "Own model serving")).toBe("ai-infrastructure");
});
