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
    "Data Scientist, Safeguards | Quantitative Researcher | Member of Technical Staff (Data Scientist, Search)",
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
