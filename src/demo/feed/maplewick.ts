import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Élise Tremblay", email: "elise@maplewick.example", isVerified: true },
  profile: {
    name: "Maplewick Games",
    url: "https://maplewick.example",
    industry: "Games",
    foundedYear: 2014,
    employeeCount: "51-200",
    description: `
      An independent studio in Montreal, making cooperative games about small towns in large trouble. We have worked a
      four-day week since 2021.`,
  },
  currency: "CAD",
  jobs: [
    {
      title: "Reinforcement Learning Engineer, Playtesting",
      daysAgo: 7,
      type: "full-time",
      level: "mid",
      workplace: "hybrid",
      location: "Montreal, Canada",
      salary: [115_000, 145_000],
      payNote: "Four-day week, plus profit share",
      visaSponsorship: "yes",
      requiredYearsOfExperience: 3,
      skills: "Reinforcement Learning, PPO, C#, Python, Ray",
      levels: { reinforcementLearningLevel: 8, deepLearningLevel: 6, aiInfrastructureLevel: 4 },
      description: `
        Last month one of our agents discovered that you can finish the second chapter by standing on a goat. We would
        like more discoveries of this kind, before our players make them.

        You will train the bots that play each night's build, and turn their ten thousand hours into a report that a
        designer can read over breakfast: what is broken, what is too hard, and what nobody ever finds.`,
    },
    {
      title: "Narrative AI Designer",
      daysAgo: 16,
      type: "contract",
      level: "mid",
      workplace: "remote",
      location: "Remote (Canada)",
      salary: [70, 90],
      salaryPeriod: "hour",
      remoteCountries: "CA",
      requiredYearsOfExperience: 2,
      skills: "Prompt Engineering, LLMs, Natural Language Generation",
      levels: { promptEngineeringLevel: 8, generativeAILevel: 7, llmDevelopmentLevel: 4 },
      description: `
        Our writers have created sixty villagers. You will help those villagers to remember what the player did and
        gossip about it, in their own voices, using a small model that runs on the console.

        This is a job for a writer who can script, or a programmer who writes. Send us a page of dialogue.`,
    },
    {
      title: "Player Analytics Scientist",
      daysAgo: 26,
      type: "part-time",
      level: "mid",
      workplace: "hybrid",
      location: "Toronto, Canada",
      salary: [66_000, 78_000],
      payNote: "For three days a week",
      requiredYearsOfExperience: 3,
      skills: "A/B Testing, SQL, Causal Inference, Data Visualization",
      levels: { mlSkillLevel: 5, dataEngineeringLevel: 4 },
      description: `
        We sell games once and have no in-game shop, so your questions are the pleasant ones. Where do friends stop
        playing together? Which tutorial teaches, and which only delays? You will be our only analyst, with a direct
        line to the game director.`,
    },
  ],
} satisfies DemoCompany;
