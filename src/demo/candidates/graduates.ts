import type { DemoCandidate } from "../cast.ts";

export default [
  {
    name: "Mei Lin Zhou",
    title: "Computer Science Student",
    location: "New York, NY",
    yearsOfExperience: 0,
    skills: "Python, PyTorch, OCR, Computer Vision",
    levels: { mlSkillLevel: 4, deepLearningLevel: 4, computerVisionLevel: 4 },
    summary: `
      Third-year student looking for a summer internship. I trained a model to read my grandmother's handwritten
      recipes, and it now gets most of them right.`,
    positions: [
      ["Teaching Assistant", "Hudson Heights University", 1, "Ran weekly labs in machine learning for 40 students."],
    ],
    education: "BS in Computer Science (in progress), Hudson Heights University",
  },
  {
    name: "Callum Reid",
    title: "Graduate Data Scientist",
    location: "Glasgow, UK",
    yearsOfExperience: 1,
    salary: [38_000, 46_000, "GBP"],
    skills: "Python, SQL, Statistics, scikit-learn, pandas",
    levels: { mlSkillLevel: 4, dataEngineeringLevel: 3 },
    summary: `
      Physics graduate with a year of analytics behind me, looking for a team that reviews code and explains why.`,
    positions: [
      [
        "Data Analyst",
        "Clyde Water Trust",
        1,
        "Found leaks from night-time meter readings, saving two million litres a week.",
      ],
    ],
    education: "BSc in Physics, Kelvinbank University",
  },
] satisfies DemoCandidate[];
