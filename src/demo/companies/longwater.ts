import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Daniel Reiss", email: "daniel@longwater.example", isVerified: true },
  profile: {
    name: "Longwater Research",
    url: "https://longwater.example",
    industry: "AI research",
    foundedYear: 2022,
    employeeCount: "51-200",
    description: `
      Longwater trains open language models and studies what happens inside them. We release weights, data recipes and
      the experiments that failed. Our funding comes from licensing and a ten-year endowment, which lets us work on
      slow questions.`,
  },
  currency: "USD",
  listing: "granted",
  jobs: [
    {
      title: "Research Scientist, Interpretability",
      daysAgo: 2,
      type: "full-time",
      level: "senior",
      workplace: "onsite",
      location: "San Francisco, CA",
      salary: [280_000, 380_000],
      visaSponsorship: "yes",
      payNote: "Plus equity",
      requiredYearsOfExperience: 4,
      skills: "Mechanistic Interpretability, PyTorch, Transformers, AI Alignment",
      levels: { aiResearchLevel: 9, transformersLevel: 9, deepLearningLevel: 8, aiEthicsLevel: 5 },
      description: `
        We keep a checkpoint every thousand steps of every model that we have trained. That archive lets us ask
        something that few labs can: not only what a circuit does, but when it formed and which data put it there.

        Questions that we would like to answer this year:

        - Can a capability be predicted from a model's features before it shows in benchmarks?
        - What does fine-tuning change, and what does it merely hide?
        - Which of our explanations survive a change of random seed?

        You will set your own agenda within these, with an engineer as a partner and a standing allocation of 128
        GPUs.`,
      requirements: `
        Show us one piece of research that you are proud of. A paper, a blog post and a notebook count equally. A PhD
        is common here but not required.`,
    },
    {
      title: "Research Engineer, Post-training",
      daysAgo: 6,
      type: "full-time",
      level: "mid",
      workplace: "hybrid",
      location: "San Francisco, CA; London, UK",
      salary: [230_000, 320_000],
      visaSponsorship: "yes",
      requiredYearsOfExperience: 3,
      skills: "RLHF, GRPO, Reward Modeling, PyTorch, Distributed Training",
      levels: { reinforcementLearningLevel: 8, finetuningLevel: 8, llmDevelopmentLevel: 8, transformersLevel: 7 },
      description: `
        Turn a base model into one that people want to use. You will write reinforcement-learning environments, find
        out how the policy cheats in them, and fix the reward.

        ## A typical week
        - Monday: a run's maths score jumped overnight. Is it real?
        - Tuesday: it is not. The grader accepts an empty proof.
        - Wednesday to Friday: a better grader, an ablation, and a note so that nobody repeats it

        If that sounds like a good week, we should talk.`,
      requirements: `
        - Strong software engineering, and experience of training on more than one machine
        - Care with experiments`,
      qualifyingQuestions: [{
        question: "What is the largest number of GPUs you have trained on?",
        type: "number",
        minValue: 0,
        correctAnswer: 8,
        filterCriteria: "minimum",
      }],
    },
    {
      title: "Pre-training Data Lead",
      daysAgo: 13,
      type: "full-time",
      level: "lead",
      workplace: "hybrid",
      location: "San Francisco, CA",
      salary: [300_000, 400_000],
      visaSponsorship: "yes",
      requiredYearsOfExperience: 7,
      skills: "Pre-training, Dataset Curation, Spark, Scaling Laws, Rust",
      levels: { dataEngineeringLevel: 9, llmDevelopmentLevel: 8, aiResearchLevel: 7, nlpLevel: 7 },
      description: `
        The gap between our last two models came almost entirely from data. You will lead the four people who decide
        what the next one reads: 20 trillion tokens in 60 languages, each with a known licence.

        The work is half systems and half science. You will run small models to predict what a mixture does to a large
        one, and defend the result in a public report.`,
    },
    {
      title: "AI Safety Fellow",
      daysAgo: 19,
      type: "contract",
      level: "entry",
      workplace: "remote",
      location: "Remote",
      salary: [8000, 8000],
      salaryPeriod: "month",
      payNote: "Six months, with a compute budget",
      skills: "AI Safety, LLM Evaluation, Red Teaming, Python",
      levels: { aiResearchLevel: 5, aiEthicsLevel: 6, llmDevelopmentLevel: 4 },
      description: `
        A paid route into safety research for people from other fields. Past fellows came from physics, law and
        compiler engineering, and four of the nine now work here.

        You get a mentor, a weekly reading group and one aim: a published result by the end. In your cover letter,
        describe an experiment that you would run in your first month.`,
    },
  ],
} satisfies DemoCompany;
