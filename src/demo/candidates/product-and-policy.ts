import type { DemoCandidate } from "../cast.ts";

export default [
  {
    name: "Rachel Stein",
    title: "Senior Product Manager, AI",
    location: "New York, NY",
    yearsOfExperience: 9,
    salary: [185_000, 220_000, "USD"],
    skills: "AI Product Management, AI Agents, Human-in-the-Loop, SQL, A/B Testing",
    levels: { aiProductLevel: 9, llmDevelopmentLevel: 5, promptEngineeringLevel: 6, aiEthicsLevel: 5 },
    summary: `
      I turn impressive demos into products that people renew. I spent two years as a claims handler before moving
      into software.`,
    positions: [
      [
        "Group Product Manager",
        "Ledgerleaf",
        4,
        "Grew an invoice automation product from pilot to $14 million a year.",
      ],
      ["Product Manager", "Harborline Mutual", 5, "Cut the time to settle a simple claim from nine days to one."],
    ],
    education: "BA in Economics, Wexcombe College",
  },
  {
    name: "Anouk Vermeer",
    title: "Responsible AI Specialist",
    location: "Utrecht, Netherlands",
    yearsOfExperience: 6,
    salary: [70_000, 88_000, "EUR"],
    skills: "Algorithmic Fairness, EU AI Act, AI Governance, Explainable AI, R",
    levels: { aiEthicsLevel: 9, mlSkillLevel: 5, aiProductLevel: 4, aiResearchLevel: 5 },
    summary: `
      Trained in both law and statistics, I audit automated decisions and explain the findings to those who can change
      them.`,
    positions: [
      ["Senior Auditor", "Rekenlicht", 4, "Audited fourteen public-sector risk models."],
      ["Policy Officer", "Digitaal Recht Forum", 2, "Wrote guidance on impact assessments."],
    ],
    education: "LLM and BSc in Statistics, Domstad University",
  },
  {
    name: "Samuel Otieno",
    title: "Data Annotation Lead",
    location: "Nairobi, Kenya",
    remoteFrom: "KE",
    yearsOfExperience: 6,
    salary: [40_000, 55_000, "USD"],
    skills: "Annotation Guidelines, Inter-Annotator Agreement, Label Studio, Dataset Curation",
    levels: { dataAnnotationLevel: 9, promptEngineeringLevel: 5, nlpLevel: 4, aiEthicsLevel: 5 },
    summary: `
      I run labelling teams of up to eighty people, and write guidelines that survive their first contact with the
      data.`,
    positions: [
      ["Quality Manager", "Savanna Signal", 4, "Raised agreement on a safety task from 0.54 to 0.81."],
      ["Annotator", "Savanna Signal", 2, "Labelled speech in Swahili and Dholuo."],
    ],
    education: "BA in Linguistics, Rift Valley Lakes University",
  },
  {
    name: "Victoria Lang",
    title: "VP of Engineering, ML Platforms",
    location: "Seattle, WA",
    visibility: "blinded",
    yearsOfExperience: 17,
    salary: [320_000, 400_000, "USD"],
    skills: "AI Strategy, AI Infrastructure, Distributed Systems, MLOps",
    levels: { aiInfrastructureLevel: 8, mlOpsLevel: 8, aiProductLevel: 7 },
    summary: `
      I have grown two infrastructure organisations past a hundred people, and kept nine in ten of them. Open to a
      quiet conversation about a company at an earlier stage.`,
    positions: [
      [
        "Vice President of Engineering",
        "Stratuswell",
        7,
        "Led 140 engineers across compute, storage and the ML platform.",
      ],
      ["Director of Engineering", "Cartwheel Cloud", 10, "Opened three regions with 99.99% availability."],
    ],
    education: "MS in Computer Science, Puget Technical University",
  },
] satisfies DemoCandidate[];
