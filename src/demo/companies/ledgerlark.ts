import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Oliver Hartley", email: "oliver@ledgerlark.example", isVerified: true },
  profile: {
    name: "Ledgerlark",
    url: "https://ledgerlark.example",
    industry: "Financial technology",
    foundedYear: 2016,
    employeeCount: "201-500",
    description: `
      Ledgerlark stops payment scams for building societies and small banks. We score nine million transfers a day,
      each in less time than a blink, and explain every one that we hold.`,
  },
  currency: "GBP",
  jobs: [
    {
      title: "Senior Data Scientist, Fraud",
      daysAgo: 2,
      type: "full-time",
      level: "senior",
      workplace: "hybrid",
      location: "London, UK",
      salary: [95_000, 120_000],
      visaSponsorship: "yes",
      payNote: "Plus share options",
      requiredYearsOfExperience: 5,
      skills: "Fraud Detection, XGBoost, Graph Neural Networks, SQL, Python",
      levels: { mlSkillLevel: 8, dataEngineeringLevel: 5, deepLearningLevel: 4 },
      description: `
        Your opponents are organised, well funded and run experiments of their own. When we close a route, they find
        another within a fortnight.

        You will lead our work on mule accounts: the networks through which stolen money leaves. Labels arrive late
        and incomplete, one transfer in 8,000 is bad, and each false alarm is somebody's house deposit held up.

        ### What we offer
        - Two days a week in Clerkenwell
        - 28 days of holiday, and six months of parental leave on full pay
        - A paid month off after four years`,
      requirements: `
        - Models in production on heavily imbalanced data
        - You can explain a threshold to a bank's board`,
    },
    {
      title: "Machine Learning Engineer, Real-time Features",
      daysAgo: 10,
      type: "full-time",
      level: "mid",
      workplace: "remote",
      location: "Remote (UK)",
      salary: [75_000, 92_000],
      remoteCountries: "GB",
      visaSponsorship: "no",
      requiredYearsOfExperience: 3,
      skills: "Flink, Kafka, Feature Stores, Kotlin, Python",
      levels: { dataEngineeringLevel: 8, mlOpsLevel: 7, mlSkillLevel: 5 },
      description: `
        "How many new payees has this account added in the last ten minutes?" We answer 600 questions like that for
        each payment, within 30 ms, and must get the same answers when we replay last year for training.

        You will build the streaming platform that does so, and make adding a feature an afternoon's work for a data
        scientist.`,
    },
    {
      title: "Graduate Data Scientist",
      daysAgo: 12,
      type: "full-time",
      level: "entry",
      workplace: "hybrid",
      location: "Edinburgh, UK",
      salary: [42_000, 46_000],
      skills: "Python, SQL, Statistics, scikit-learn",
      levels: { mlSkillLevel: 3, dataEngineeringLevel: 2 },
      description: `
        An eighteen-month programme with three rotations: investigations, modelling and platform. You start by
        listening to calls with scam victims, because the data makes more sense afterwards.

        Any numerate degree will do, or none if you can show us a project. There is no take-home test, and we pay for
        your travel to the interview.`,
    },
    {
      title: "Model Risk Manager",
      daysAgo: 20,
      type: "full-time",
      level: "lead",
      workplace: "hybrid",
      location: "London, UK",
      salary: [105_000, 130_000],
      requiredYearsOfExperience: 7,
      skills: "AI Governance, Explainable AI, Model Monitoring, Statistics",
      levels: { aiEthicsLevel: 8, mlSkillLevel: 6, aiProductLevel: 4 },
      description: `
        Forty banks, and their regulators, want to know why they should trust our models. You will build the function
        that tells them: an inventory, independent validation, and documents that people actually read. You will hire
        two analysts in your first year.`,
    },
  ],
} satisfies DemoCompany;
