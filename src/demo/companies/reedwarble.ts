import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Niamh Corrigan", email: "niamh@reedwarble.example", isVerified: true, awaitsApproval: true },
  profile: { name: "Reedwarble", url: "https://reedwarble.example" },
  currency: "EUR",
  jobs: [
    {
      title: "Machine Learning Engineer, Bioacoustics",
      daysAgo: 0.4,
      type: "full-time",
      level: "mid",
      workplace: "hybrid",
      location: "Dublin, Ireland",
      salary: [72_000, 88_000],
      requiredYearsOfExperience: 3,
      skills: "PyTorch, Signal Processing, Active Learning, Python",
      levels: { deepLearningLevel: 7, mlSkillLevel: 7, dataAnnotationLevel: 4 },
      description: `
        Four hundred microphones listen to Ireland's bogs for us, and nobody has time to hear what they record. You
        will train the models that tell a curlew from a creaking gate, and fit them on a recorder that lives a whole
        summer on one battery.

        We are six people. Twice a year everyone puts on boots and changes the batteries.`,
    },
  ],
} satisfies DemoCompany;
