import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Miriam Albrecht", email: "miriam@korbwerk.example", isVerified: true },
  profile: {
    name: "Korbwerk",
    url: "https://korbwerk.example",
    industry: "Online grocery",
    foundedYear: 2015,
    employeeCount: "501-1,000",
    description: `
      Korbwerk delivers groceries from regional farms to 900,000 households in Germany, Austria and Poland. Good
      predictions are why we throw away under one percent of our fresh food.`,
  },
  currency: "EUR",
  jobs: [
    {
      title: "Senior ML Engineer, Recommendations",
      daysAgo: 5,
      type: "full-time",
      level: "senior",
      workplace: "hybrid",
      location: "Berlin, Germany",
      salary: [90_000, 112_000],
      visaSponsorship: "yes",
      requiredYearsOfExperience: 5,
      skills: "Recommender Systems, Learning to Rank, PyTorch, A/B Testing, Spark",
      levels: { mlSkillLevel: 8, deepLearningLevel: 6, dataEngineeringLevel: 6, mlOpsLevel: 5 },
      description: `
        Groceries break the usual rules of recommendation. People want the same milk every week, never want a second
        jar of cumin, and are upset if we suggest what has just sold out.

        ## Your mission
        Fill four fifths of a customer's basket before they start, and make the last fifth interesting.

        ## Your tools
        - Ten years of orders
        - A sequence model that is due for its second version
        - Enough traffic to finish an experiment in a week`,
      requirements: `
        - Ranking or recommendation in production
        - An experiment that you ended although the offline figures were good`,
      qualifyingQuestions: [{
        question: "What is your notice period, in weeks?",
        type: "number",
        minValue: 0,
        maxValue: 52,
        correctAnswer: 13,
        filterCriteria: "maximum",
      }],
    },
    {
      title: "Search Relevance Engineer",
      daysAgo: 14,
      type: "full-time",
      level: "mid",
      workplace: "remote",
      location: "Remote (EU)",
      salary: [70_000, 88_000],
      remoteCountries: "EU",
      requiredYearsOfExperience: 3,
      skills: "Semantic Search, Elasticsearch, Embeddings, Java, NLP",
      levels: { nlpLevel: 7, mlSkillLevel: 6, llmDevelopmentLevel: 4 },
      description: `
        Someone in Vienna types "Paradeiser", someone in Berlin "Tomaten", and someone in a hurry "tomtaen". All three
        should get tomatoes.

        You will add embedding retrieval to a well-tuned keyword engine, in three languages, and teach it that
        "gluten-free" is a constraint and not a mood.`,
    },
    {
      title: "Demand Forecasting Analyst",
      daysAgo: 8,
      type: "full-time",
      level: "entry",
      workplace: "hybrid",
      location: "Warsaw, Poland",
      salary: [13_000, 17_000],
      salaryPeriod: "month",
      salaryCurrency: "PLN",
      requiredYearsOfExperience: 1,
      skills: "Forecasting, SQL, pandas, Looker",
      levels: { mlSkillLevel: 4, dataEngineeringLevel: 4 },
      description: `
        How many strawberries will Warsaw want on Saturday? You will watch the model that answers, explain its misses
        to our buyers, and feed it what it cannot know, such as a heat wave or a cup final. Within a year you will be
        changing the model yourself.`,
    },
    {
      title: "Growth Data Scientist",
      daysAgo: 12,
      type: "full-time",
      level: "mid",
      workplace: "hybrid",
      location: "Vienna, Austria",
      salary: [64_000, 78_000],
      fate: "suspended",
      requiredYearsOfExperience: 3,
      skills: "Causal Inference, A/B Testing, Python",
      levels: { mlSkillLevel: 6 },
      description: `
        Find out which of our vouchers win a customer, and which only pay people for what they would have bought
        anyway. You will design regional experiments and set next year's budget from them.`,
    },
  ],
} satisfies DemoCompany;
