import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Sanne de Wit", email: "sanne@plumbline.example", isVerified: true },
  profile: {
    name: "Plumbline Institute",
    url: "https://plumbline.example",
    industry: "Non-profit",
    foundedYear: 2020,
    employeeCount: "11-50",
    description: `
      Plumbline is an independent non-profit that audits the algorithms used in hiring, welfare and credit. We take no
      money from the companies that we examine, and publish every method.`,
  },
  currency: "EUR",
  listing: { promotionalCode: "NONPROFIT" },
  jobs: [
    {
      title: "Algorithmic Auditor",
      daysAgo: 3,
      type: "full-time",
      level: "mid",
      workplace: "hybrid",
      location: "Amsterdam, Netherlands",
      salary: [5200, 6400],
      salaryPeriod: "month",
      payNote: "Plus 8% holiday allowance",
      requiredYearsOfExperience: 3,
      skills: "Algorithmic Fairness, Explainable AI, Statistics, Python",
      levels: { aiEthicsLevel: 9, mlSkillLevel: 6, aiResearchLevel: 5 },
      description: `
        A city uses a model to choose which benefit claims to investigate. Whom does it choose, and is it right? You
        will get the code and the data, find out, and write it down so clearly that a councillor can act on it.

        Each audit takes about four months, with a lawyer and a field researcher. Of our last nine, five changed a
        system and two ended one.`,
      requirements: `
        - Applied statistics on messy administrative data
        - The temperament to report "we found nothing wrong" when that is so`,
    },
    {
      title: "AI Policy Lead",
      daysAgo: 11,
      type: "full-time",
      level: "lead",
      workplace: "hybrid",
      location: "Brussels, Belgium",
      salary: [88_000, 104_000],
      requiredYearsOfExperience: 8,
      skills: "AI Policy, EU AI Act, AI Governance, Responsible AI",
      levels: { aiEthicsLevel: 9, aiProductLevel: 3 },
      description: `
        The law is written; the standards that give it meaning are not. You will represent us in the committees that
        draft them, and bring evidence from our audits into rooms that mostly hear from vendors.

        You know how Brussels works and enough about models to tell a real obstacle from an excuse. Fluent English and
        one other EU language.`,
    },
    {
      title: "Red Team Researcher",
      daysAgo: 18,
      type: "freelance",
      level: "senior",
      workplace: "remote",
      location: "Remote (EU)",
      salary: [85, 110],
      salaryPeriod: "hour",
      remoteCountries: "EU",
      requiredYearsOfExperience: 4,
      skills: "Red Teaming, LLM Evaluation, Prompt Engineering, AI Safety",
      levels: { promptEngineeringLevel: 8, aiEthicsLevel: 7, llmDevelopmentLevel: 6 },
      description: `
        Public bodies are putting chatbots in front of tenants, patients and asylum seekers. With their consent, we
        test whether the advice is correct, and whether it stays correct in Polish, Arabic or Turkish. We are forming
        a pool of researchers for assignments of four to six weeks.`,
    },
  ],
} satisfies DemoCompany;
