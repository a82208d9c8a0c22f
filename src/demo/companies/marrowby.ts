import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Grace Adeyemi", email: "grace@marrowby.example", isVerified: true },
  profile: {
    name: "Marrowby Health",
    url: "https://marrowby.example",
    industry: "Healthcare",
    foundedYear: 2018,
    employeeCount: "51-200",
    description: `
      Marrowby makes software that helps pathologists and nurses catch what is easy to miss. Our products are used in
      70 hospitals, and each was tested in a prospective study before we sold it.`,
  },
  currency: "USD",
  listing: "granted",
  jobs: [
    {
      title: "Machine Learning Scientist, Pathology",
      daysAgo: 7,
      type: "full-time",
      level: "senior",
      workplace: "hybrid",
      location: "Boston, MA",
      salary: [180_000, 220_000],
      visaSponsorship: "yes",
      requiredYearsOfExperience: 4,
      skills: "Medical Imaging, Self-Supervised Learning, Vision Transformers, PyTorch",
      levels: { computerVisionLevel: 9, deepLearningLevel: 8, aiResearchLevel: 7, transformersLevel: 6 },
      description: `
        One slide is ten billion pixels, and the cells that matter may cover a few hundred. You will develop the
        foundation model behind our next diagnostic, trained on four million slides.

        The hard part is not the benchmark. It is holding the same accuracy in a rural lab with an older scanner and a
        different stain. You will design the studies that prove it, with our pathologists and regulatory team.`,
      requirements: `
        - Graduate research or equal work in computer vision
        - Experience of distribution shift outside a paper
        - No medical background needed: we will teach you`,
    },
    {
      title: "Clinical NLP Engineer",
      daysAgo: 3,
      type: "full-time",
      level: "mid",
      workplace: "remote",
      location: "Remote (US)",
      salary: [150_000, 185_000],
      remoteCountries: "US",
      visaSponsorship: "no",
      requiredYearsOfExperience: 3,
      skills: "NLP, Information Extraction, LLMs, Fine-tuning, Python",
      levels: { nlpLevel: 8, llmDevelopmentLevel: 6, finetuningLevel: 6, aiEthicsLevel: 4 },
      description: `
        "Recommend repeat CT in six months." About a third of such sentences are never acted on. Our follow-up product
        finds them in radiology reports and makes sure that someone calls the patient.

        You will:

        - Fine-tune small language models that run inside a hospital's network
        - Handle negation, hedging and forty ways to abbreviate the same word
        - Review the misses every Friday with two nurses`,
      qualifyingQuestions: [{
        question: "Have you worked with protected health information?",
        type: "yes_no",
        required: false,
      }],
    },
    {
      title: "Biostatistician, Model Validation",
      daysAgo: 15,
      type: "part-time",
      level: "senior",
      workplace: "remote",
      location: "Remote (US)",
      salary: [95, 125],
      salaryPeriod: "hour",
      remoteCountries: "US",
      payNote: "20 hours a week, with health cover",
      requiredYearsOfExperience: 6,
      skills: "R, Statistics, Causal Inference, Algorithmic Fairness",
      levels: { mlSkillLevel: 5, aiEthicsLevel: 7, aiResearchLevel: 6 },
      description: `
        Be the independent check on our models. You will write analysis plans before anyone sees the data, size the
        studies, and report performance by age, sex, race and site. You report to the chief medical officer, not to
        engineering.

        The hours are yours to arrange, apart from one meeting on Wednesdays.`,
    },
    {
      title: "Healthcare Data Engineer",
      daysAgo: 22,
      type: "full-time",
      level: "entry",
      workplace: "hybrid",
      location: "Pittsburgh, PA",
      salary: [92_000, 112_000],
      requiredYearsOfExperience: 1,
      skills: "SQL, Python, dbt, ETL",
      levels: { dataEngineeringLevel: 5, mlSkillLevel: 2 },
      description: `
        No two hospitals export their records alike. You will connect new ones to our platform, write the tests that
        catch a changed unit or a shifted date, and learn the trade from two senior engineers who like to teach. A
        good first or second job for someone who enjoys a puzzle.`,
    },
  ],
} satisfies DemoCompany;
