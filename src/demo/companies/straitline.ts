import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Wei Ling Tan", email: "weiling@straitline.example", isVerified: true },
  profile: {
    name: "Straitline Freight",
    url: "https://straitline.example",
    industry: "Logistics",
    foundedYear: 2012,
    employeeCount: "1,001-5,000",
    description: `
      Straitline moves containers between 46 ports in Asia and Oceania. Our 30-person decision science group plans
      where the ships, the boxes and the cranes should be next.`,
  },
  currency: "SGD",
  listing: "granted",
  jobs: [
    {
      title: "Operations Research Scientist",
      daysAgo: 6,
      type: "full-time",
      level: "senior",
      workplace: "hybrid",
      location: "Singapore",
      salary: [150_000, 190_000],
      visaSponsorship: "yes",
      payNote: "Plus a bonus of two to three months",
      requiredYearsOfExperience: 5,
      skills: "Operations Research, Forecasting, Python, Reinforcement Learning",
      levels: { mlSkillLevel: 7, reinforcementLearningLevel: 5, aiResearchLevel: 5 },
      description: `
        One in three containers that we carry is empty, on its way to where it is needed. Each point that you take off
        that figure saves 9,000 tonnes of fuel a year.

        You will join demand forecasts to a network optimiser, then do the harder thing: persuade planners with twenty
        years at sea to try its advice. They will often be right, and you will put what they know into the model.`,
    },
    {
      title: "AI Agent Engineer, Customs",
      daysAgo: 0.9,
      type: "full-time",
      level: "mid",
      workplace: "hybrid",
      location: "Sydney, Australia",
      salary: [150_000, 180_000],
      salaryCurrency: "AUD",
      payNote: "Plus superannuation",
      visaSponsorship: "no",
      requiredYearsOfExperience: 3,
      skills: "AI Agents, RAG, Model Context Protocol, TypeScript, LLM Evaluation",
      levels: { llmDevelopmentLevel: 7, promptEngineeringLevel: 7, generativeAILevel: 5 },
      description: `
        Is a heated dog bed furniture, bedding or an electrical appliance? The duty depends on it. You will build the
        agent that reads an invoice, searches past rulings and drafts the declaration for a licensed broker to sign.

        It is a new team of three, with 400,000 past declarations to test against and its first users across the
        corridor.`,
    },
    {
      title: "Head of Data and AI",
      daysAgo: 17,
      type: "full-time",
      level: "executive",
      workplace: "onsite",
      location: "Singapore",
      requiredYearsOfExperience: 12,
      skills: "AI Strategy, Data Governance, Data Engineering, MLOps",
      levels: { aiProductLevel: 8, dataEngineeringLevel: 7, mlOpsLevel: 6, aiEthicsLevel: 5 },
      description: `
        Reporting to the chief operating officer, you will bring our data platform, analytics and decision science
        under one roof.

        The board has approved a three-year budget and a list of 31 possible projects. Your first task is to cross out
        25 of them.`,
    },
    {
      title: "Computer Vision Engineer, Terminals",
      daysAgo: 20,
      type: "full-time",
      level: "mid",
      workplace: "onsite",
      location: "Kuala Lumpur, Malaysia",
      salary: [12_000, 16_000],
      salaryPeriod: "month",
      salaryCurrency: "MYR",
      fate: "closed",
      requiredYearsOfExperience: 3,
      skills: "Object Tracking, OCR, YOLO, OpenCV",
      levels: { computerVisionLevel: 7, deepLearningLevel: 5 },
      description: `
        Cameras on our gates photograph every container from five sides. Teach them to read its number and spot a
        dent, at night and in monsoon rain, so that drivers need not stop and clerks need not stand among the lorries.`,
    },
  ],
} satisfies DemoCompany;
