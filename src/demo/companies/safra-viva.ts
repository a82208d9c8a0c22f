import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Camila Duarte", email: "camila@safraviva.example", isVerified: false },
  profile: {
    name: "Safra Viva",
    url: "https://safraviva.example",
    industry: "Agriculture",
    foundedYear: 2019,
    employeeCount: "11-50",
    description: `
      Safra Viva turns satellite and drone images into advice for coffee and soy growers: where to spray, when to
      harvest, and proof for buyers that no forest was cleared.`,
  },
  currency: "BRL",
  listing: "granted",
  jobs: [
    {
      title: "Remote Sensing Data Scientist",
      daysAgo: 4,
      type: "full-time",
      level: "mid",
      workplace: "hybrid",
      location: "São Paulo, Brazil",
      salary: [16_000, 22_000],
      salaryPeriod: "month",
      requiredYearsOfExperience: 3,
      skills: "Semantic Segmentation, Time Series, PyTorch, Google Cloud",
      levels: { computerVisionLevel: 7, mlSkillLevel: 6, dataEngineeringLevel: 5 },
      description: `
        During the months that matter, clouds hide our fields four days in five. You will combine radar with optical
        images to follow nine million hectares through the rainy season.

        Twice a year the whole team visits the farms to compare the maps with the ground. It is humbling, and the
        coffee is excellent. We work in Portuguese and English.`,
    },
    {
      title: "Junior ML Engineer, Mobile",
      daysAgo: 9,
      type: "full-time",
      level: "entry",
      workplace: "remote",
      location: "Remote (Latin America)",
      salary: [2200, 3000],
      salaryPeriod: "month",
      salaryCurrency: "USD",
      remoteCountries: "Latin America",
      requiredYearsOfExperience: 1,
      skills: "Image Classification, TensorFlow, Kotlin, Edge AI",
      levels: { computerVisionLevel: 4, deepLearningLevel: 4, mlSkillLevel: 4 },
      description: `
        A grower photographs a leaf, and our app names the disease, with no signal and on a six-year-old phone. Help
        us to go from 12 diseases to 30 while keeping the model under 8 MB.

        You will pair daily with a senior engineer. One finished project of your own is all the experience that we ask
        for.`,
    },
    {
      title: "Geospatial Data Engineer",
      daysAgo: 28,
      type: "contract",
      level: "senior",
      workplace: "remote",
      location: "Remote (Brazil)",
      salary: [180, 240],
      salaryPeriod: "hour",
      remoteCountries: "BR",
      requiredYearsOfExperience: 5,
      skills: "Data Pipelines, PostgreSQL, DuckDB, Airflow",
      levels: { dataEngineeringLevel: 8, mlOpsLevel: 4 },
      description: `
        A six-month project to rebuild our imagery pipeline before the next harvest. It takes in two terabytes a day
        and has outgrown its cron jobs. Done means that a new image reaches the grower within three hours, at half of
        today's cost.`,
    },
  ],
} satisfies DemoCompany;
