import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Ananya Rao", email: "ananya@vaanika.example", isVerified: false },
  profile: {
    name: "Vaanika Speech",
    url: "https://vaanika.example",
    industry: "Speech technology",
    foundedYear: 2020,
    employeeCount: "51-200",
    description: `
      Vaanika builds speech recognition and voices for fourteen Indian languages, as they are really spoken: mixed
      together, over a poor line, beside a busy road. Farmers, clinics and banks make two million calls a day through
      us.`,
  },
  currency: "INR",
  listing: "granted",
  jobs: [
    {
      title: "Speech Recognition Engineer",
      daysAgo: 5,
      type: "full-time",
      level: "mid",
      workplace: "hybrid",
      location: "Bengaluru, India",
      salary: [3_200_000, 4_800_000],
      payNote: "Plus stock options",
      requiredYearsOfExperience: 3,
      skills: "Speech Recognition, PyTorch, Transformers, Self-Supervised Learning",
      levels: { deepLearningLevel: 8, nlpLevel: 7, transformersLevel: 7, multimodalAILevel: 4 },
      description: `
        A caller starts a sentence in Kannada, gives the amount in English and ends in Hindi. Our streaming model has
        300 ms to keep up.

        You will train it on 90,000 hours of telephone audio and bring four more languages to production, the smallest
        with only 200 transcribed hours. You will also listen to a great many calls.`,
      requirements: `
        - You have trained speech or other sequence models from scratch
        - Speaking any Indian language helps, but is not required`,
    },
    {
      title: "Conversational AI Lead",
      daysAgo: 17,
      type: "full-time",
      level: "lead",
      workplace: "hybrid",
      location: "Bengaluru, India; Hyderabad, India",
      salary: [6_000_000, 8_500_000],
      requiredYearsOfExperience: 8,
      skills: "Conversational AI, AI Agents, LLMs, Function Calling, Speech Synthesis",
      levels: { llmDevelopmentLevel: 8, nlpLevel: 8, promptEngineeringLevel: 7, aiProductLevel: 6 },
      description: `
        Many of our callers have never used an app. For them a voice agent is the whole bank, so it has to cope with
        interruptions, long pauses and a relative taking over the phone.

        Lead the seven engineers who build it. We measure one thing: did the caller get done what they rang for?`,
    },
    {
      title: "Computational Linguist, Tamil and Malayalam",
      daysAgo: 25,
      type: "freelance",
      level: "mid",
      workplace: "remote",
      location: "Remote (India)",
      salary: [1800, 2600],
      salaryPeriod: "hour",
      remoteCountries: "IN",
      requiredYearsOfExperience: 2,
      skills: "Computational Linguistics, Annotation Guidelines, Tokenization",
      levels: { nlpLevel: 6, dataAnnotationLevel: 7 },
      description: `
        Our voices stumble over dates, addresses and borrowed words. Help us to fix that by writing normalisation
        rules, extending the pronunciation dictionary and judging samples. About 15 hours a week, for a native speaker
        of either language with training in phonetics.`,
    },
  ],
} satisfies DemoCompany;
