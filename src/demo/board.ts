// What the demo's admin looks after.
export const REPORTS = [
  {
    by: "Isabela Costa",
    job: "Geospatial Data Engineer",
    daysAgo: 1,
    reason: "inaccurate",
    details: "They told me by email that this project was filled last week.",
  },
  {
    by: "Victoria Lang",
    job: "Head of Data and AI",
    daysAgo: 3,
    reason: "other",
    details: "No salary is given. Could you ask them for a range?",
  },
];

export const PROMO_CODES = [
  { code: "WELCOME", description: "For trying a free listing in the demo" },
  { code: "NONPROFIT", description: "Charities and public-interest research", usageLimit: 25 },
  { code: "LAUNCH", description: "Launch week", isActive: false },
];
