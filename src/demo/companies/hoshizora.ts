import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Kenji Morita", email: "kenji@hoshizora.example", isVerified: false },
  profile: {
    name: "Hoshizora Motion",
    url: "https://hoshizora.example",
    industry: "Creative tools",
    foundedYear: 2023,
    employeeCount: "11-50",
    description: `
      Hoshizora makes tools for animation studios. Our models draw in-between frames and flat colour, trained only on
      work that the studios have licensed to us, and the artists share in the revenue.`,
  },
  currency: "JPY",
  listing: "granted",
  jobs: [
    {
      title: "Generative Video Researcher",
      daysAgo: 1.5,
      type: "full-time",
      level: "senior",
      workplace: "hybrid",
      location: "Tokyo, Japan",
      salary: [12_000_000, 18_000_000],
      visaSponsorship: "yes",
      requiredYearsOfExperience: 4,
      skills: "Video Generation, Diffusion Models, PyTorch, Distributed Training",
      levels: {
        generativeAILevel: 9,
        computerVisionLevel: 8,
        deepLearningLevel: 8,
        multimodalAILevel: 7,
        aiResearchLevel: 7,
      },
      description: `
        Video models want everything to move smoothly. Animators do not: they hold, smear and snap, and the timing is
        the art. You will build models that follow a key animator's chart and produce clean lines that can still be
        edited.

        Your reviewers will be people who have drawn for thirty years. Japanese is not required, and we arrange the
        visa and your first two months of housing.`,
    },
    {
      title: "Full-stack Engineer, AI Tools",
      daysAgo: 10,
      type: "full-time",
      level: "mid",
      workplace: "remote",
      location: "Remote (APAC)",
      salary: [8_000_000, 11_000_000],
      remoteCountries: "APAC",
      requiredYearsOfExperience: 3,
      skills: "TypeScript, React, Rust, Human-AI Interaction",
      levels: { generativeAILevel: 4, aiProductLevel: 5 },
      description: `
        Build the canvas on which artists correct the model. A stroke must appear at once, a suggestion within a
        second, and Undo must always work.

        The stack is TypeScript and WebGPU, with a Rust core. You need not have trained a model, but you should have
        opinions about pen pressure.`,
    },
    {
      title: "Multimodal Data Curator",
      daysAgo: 19,
      type: "part-time",
      level: "entry",
      workplace: "onsite",
      location: "Kyoto, Japan",
      salary: [2800, 3500],
      salaryPeriod: "hour",
      skills: "Dataset Curation, Image Annotation, CVAT",
      levels: { dataAnnotationLevel: 6, multimodalAILevel: 3 },
      description: `
        Partner studios have lent us four decades of drawings in cardboard boxes. Three days a week, you will scan
        them, match each to its timing sheet and record who drew it, so that the right person is paid. You need to
        read Japanese and have careful hands.`,
    },
  ],
} satisfies DemoCompany;
