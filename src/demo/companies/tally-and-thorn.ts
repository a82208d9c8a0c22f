import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Wanjiru Kamau", email: "wanjiru@tallyandthorn.example", isVerified: false },
  profile: {
    name: "Tally & Thorn",
    url: "https://tallyandthorn.example",
    industry: "Data annotation",
    foundedYear: 2018,
    employeeCount: "201-500",
    description: `
      A worker-owned data company based in Nairobi. We write and judge training data in 30 languages and a dozen
      professions, pay for every hour including training, and tell our people whom the work is for.`,
  },
  currency: "USD",
  listing: "granted",
  jobs: [
    {
      title: "AI Trainer, Mathematics",
      daysAgo: 2.5,
      type: "freelance",
      level: "mid",
      workplace: "remote",
      location: "Remote",
      salary: [45, 70],
      salaryPeriod: "hour",
      payNote: "Paid weekly",
      requiredYearsOfExperience: 2,
      skills: "Data Annotation, LLM Evaluation, Chain-of-Thought",
      levels: { dataAnnotationLevel: 6, promptEngineeringLevel: 5 },
      description: `
        Write problems that the best models cannot solve yet, and find the exact line at which their proofs go wrong.

        - Choose your own hours, from 10 to 30 a week
        - Work in your own field, from combinatorics to analysis
        - The two-hour trial is paid

        It suits doctoral students, teachers and former olympiad contestants.`,
    },
    {
      title: "Annotation Quality Lead",
      daysAgo: 15,
      type: "full-time",
      level: "lead",
      workplace: "onsite",
      location: "Nairobi, Kenya",
      salary: [380_000, 480_000],
      salaryPeriod: "month",
      salaryCurrency: "KES",
      payNote: "Membership share after a year",
      requiredYearsOfExperience: 5,
      skills: "Annotation Guidelines, Inter-Annotator Agreement, Label Studio, Active Learning",
      levels: { dataAnnotationLevel: 9, mlSkillLevel: 4, aiEthicsLevel: 5 },
      description: `
        When two careful people disagree on a label, the guideline is usually at fault. You will lead twelve
        reviewers, turn clients' vague wishes into instructions that can be followed, and push back when a task is
        unfair or harmful to those who do it.`,
    },
    {
      title: "Prompt Engineer, African Languages",
      daysAgo: 21,
      type: "contract",
      level: "entry",
      workplace: "remote",
      location: "Remote (Africa)",
      salary: [22, 32],
      salaryPeriod: "hour",
      remoteCountries: "Africa",
      requiredYearsOfExperience: 1,
      skills: "Prompt Engineering, Machine Translation, Synthetic Data",
      levels: { promptEngineeringLevel: 6, nlpLevel: 5, dataAnnotationLevel: 5 },
      description: `
        Models write Swahili like a translated manual, and Yoruba worse. Help us to build an open test set that shows
        it. You will write prompts from everyday life, grade the answers and describe the patterns that you see.
        Native fluency matters; programming does not.`,
    },
  ],
} satisfies DemoCompany;
