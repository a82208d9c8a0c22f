import fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf } from "#reading/postings/facts.ts";
import { excerptAboutTheWork } from "#reading/sections/excerpt.ts";
import { sectionsOf } from "#reading/sections/sections.ts";
import { readAll } from "#tests/support/postings.ts";

const read = (text, { title = "ML Engineer", location = "Denver, CO", ...fields } = {}) =>
  factsOf({ location, ...fields }, { title, text }, "USD");
const payOf = (facts) =>
  facts.salaryPeriod && `${facts.salaryMin}-${facts.salaryMax} ${facts.salaryCurrency} ${facts.salaryPeriod}`;

test.each([
  ["Compensation includes a $5,000 per year wellness stipend.", null],
  ["The base range for this position is $125,000 - $179,000 plus equity.", "125000-179000 USD year"],
  [
    "Salaries depend on the office, and are listed here.\nCambridge, MA: $161,800 - $184,600 for AI Engineer",
    "161800-184600 USD year",
  ],
  [
    "Pay\nZone A: $190,000 - $260,000\nZone B: $170,000 - $240,000\nCanada: CAD 200,000 - 280,000",
    "170000-260000 USD year",
  ],
  ["Base salary: $150k-$180k\nTotal compensation: $200k-$300k", "150000-180000 USD year"],
  ["The salary, excluding bonus and equity, is $140,000 to $160,000.", "140000-160000 USD year"],
  ["The expected base salary is 110k - 125k, with a bonus.", "110000-125000 USD year"],
  ["Minimum Salary: (USD) 99,500\nMaximum Salary: (USD) 139,500", "99500-139500 USD year"],
  ["Annual Salary:\n$280,000—$405,000 USD", "280000-405000 USD year"],
  ["Salary: $130,000 +", "130000-null USD year"],
  ["Salary: $130,000 + bonus", "130000-130000 USD year"],
  ["Pay Range\n$50—$60 USD", "50-60 USD hour"],
  ["Lunch is monthly.\nCompensation: $120,000 - $250,000", "120000-250000 USD year"],
  ["Earn $40+ per hour rating answers.", "40-null USD hour"],
  ["Interns receive a salary of $8,000 per month and a $2,000 monthly housing stipend.", "8000-8000 USD month"],
  ["We pay 100% of premiums for 25,000 members.", null],
  ["You will grow revenue from $100K to $900K a year.", null],
  ["We pay up to $10,000 in relocation costs.", null],
  ["Benefits\n- $20,000 - $30,000 fertility coverage", null],
  ["Our payments platform moves $50,000 per hour.", null],
  ["We help nurses who earn $60,000 a year to save.", null],
  ["CTC: 20-30 LPA depending on experience.", "2000000-3000000 INR year", "Hyderabad, India"],
  ["Salary: Up to £85,000 + 10% bonus", "null-85000 GBP year", "London, UK"],
  ["Grade 7: £38,205 - £44,263 per annum", "38205-44263 GBP year", "Leeds, UK"],
  ["Das Jahresgehalt liegt zwischen 70.000 und 85.000 €.", "70000-85000 EUR year", "Berlin, Germany"],
  [
    "A gross salary of €4.200 - €5.600 per month, based on 40 hours a week.",
    "4200-5600 EUR month",
    "Utrecht, Netherlands",
  ],
])("pay in %j is %s", (text, pay, location = undefined) => {
  expect(payOf(read(text, { location }))).toBe(pay);
});

test("a salary with no sign, or a shared one, is in the currency of the job's country", () => {
  const stated = (salary, location) => payOf(read("", { salary, location }));
  expect(stated("65,000 - 80,000", "London")).toBe("65000-80000 GBP year");
  expect(stated("55 000 - 65 000 kr/mån", "Stockholm")).toBe("55000-65000 SEK month");
  expect(stated("$60,000 - $80,000 mensuales", "Mexico City")).toBe("60000-80000 MXN month");
  expect(read("Day rate: £550 - £650 per day").payNote).toBe("£550 - £650 per day");
});

test.each([
  ["Visa sponsorship is available, but relocation is not covered.", "yes"],
  ["Visa sponsorship is available and relocation is not covered.", "yes"],
  ["No relocation, visa sponsorship available.", "yes"],
  ["We handle H-1B transfers for the right person.", "yes"],
  ["We do sponsor visas! However, we can't get one for every role and every candidate.", "yes"],
  ["We sponsor visas, though we cannot guarantee that sponsorship succeeds.", "yes"],
  ["If you need a visa, we will sponsor it.", "yes"],
  ["We are a licensed sponsor and can offer Skilled Worker visas.", "yes"],
  ["Benefits\n- Relocation and visa support", "yes"],
  ["Visa Sponsorship Available:\nNo", "no"],
  ["Is this role eligible for immigration sponsorship? No", "no"],
  ["Relocation is offered, but we can’t sponsor visas.", "no"],
  ["We do not offer relocation, visa support or housing.", "no"],
  ["We will not, now or in the future, provide visa sponsorship.", "no"],
  ["Candidates who require visa sponsorship, now or later, will not be considered.", "no"],
  ["Candidates who need sponsorship now and in the future are not eligible.", "no"],
  ["We sponsor visas for many jobs. Sponsorship is not available for this role.", "no"],
  ["You must be able to work in the U.S. without current or future sponsorship.", "no"],
  ["US citizens or green card holders only.", "no"],
  ["Requirements\n- U.S. Citizenship\n- Rust", "no"],
  ["Our clearance requires US citizenship.", "no"],
  ["US citizenship and a badge are required.", "no"],
  ["Only U.S. citizens can apply, since badges may only go to them.", "no"],
  ["GC/USC", "no"],
  ["Requirements\n- US Citizen or Green Card holder", "no"],
  ["GC/USC/OPT", "unknown"],
  ["Some teams may require US citizenship.", "unknown"],
  ["Will you now or in the future require visa sponsorship?", "unknown"],
  ["You must be authorized to work in the US.", "unknown"],
  ["We do not sponsor security clearances.", "unknown"],
  ["We offer company-sponsored health plans and conference sponsorship.", "unknown"],
  ["We will provide the government with your Form I-9 to confirm work authorization.", "unknown"],
  ["We help Visa and other banks to catch fraud.", "unknown"],
])("sponsorship in %j is %s", (text, answer) => {
  expect(read(text).visaSponsorship).toBe(answer);
});

test.each([
  ["Join our team. You have 4+ years of experience.", 4],
  ["Korbwerk has 12 years of experience in speech products. You bring 3+ years of experience in NLP.", 3],
  ["With 15 years of experience in retail, we know shops.\nYou have at least two (2) years in ML.", 2],
  ["The ideal candidate has 6-8 years of industry experience.", 6],
  ["1+ years of experience after a PhD, or 3+ years of experience after a master's", 3],
  ["Requirements\n- PhD and 2+ years of experience, or\n- BSc and 6+ years of experience", 6],
  ["A degree and 4 years of experience, or 8 years of experience in lieu of a degree", 4],
  ["Those with 6 years of experience elsewhere will be considered.\nAt least two years of experience in ML", 2],
  ["Almeno 3 anni di esperienza", 3],
  ["Experiencia de 2 a 4 años", 2],
  ["Requirements\n- 2+ years of cloud work\n- 5+ years of experience in software\n- 1+ year of mentoring", 5],
  ["Requirements\n- 4 years of experience\n- 8 years of experience in lieu of a degree", 4],
  ["An MSc or equivalent experience with 2+ years, or a BSc or equivalent experience with 4+ years", 4],
  ["3-5 (mid-career) years of experience", 3],
  ["NLP: 3 YOE\nRequirements\n- At least 5 years of experience in MLOps", 5],
  ["Experience with robots (ideally 3+ years in a lead role)", null],
  ["Typically has 7-10 years of work experience.", 7],
  ["Nice to have\n- 6+ years of Rust\nRequirements\n- 3+ years building models", 3],
  ["2+ years as a data scientist, with 5 years of overall experience", 5],
  ["Experience:\n4 - 9 Yrs", 4],
  ["Requirements\nMaster’s degree (preferred)\nThree+ years of IT experience", 3],
  ["Mindestens 3 Jahre Berufserfahrung", 3],
  ["We turn 20+ years of claims into models.\nRequirements\n- 2 years of experience", 2],
  ["We want 5+ years of experience", 5],
  ["7+ years of combined academic and industry experience", 7],
  ["The position requires 5-7 equivalent years of experience.", 5],
  ["An MSc and 3+ or a PhD and 1+ years of experience", 3],
  ["Requirements\n- 3+ years of building models\n- A PhD, or an MSc and 6+ years of experience", 6],
  ["Minimum of 7 years of experience preferred.", null],
  ["You have shipped models (2+ years preferred) and have experience of Go.", null],
  ["Exp: 7+", 7],
  ["Relevant experience (in yrs)\n5-8", 5],
  ["Openings: 3\nTeam size\n12", null],
  ["A four-year degree and some experience. You must be 18 years of age.", null],
  ["Benefits\n- A sabbatical after 5 years\n- 4 year vesting", null],
])("years in %j are %s", (text, years) => {
  expect(read(text).requiredYearsOfExperience).toBe(years);
});

test.each([
  ["We spend three days a week in our office.", "hybrid"],
  ["Location: Hybrid/Remote", "remote"],
  ["We have opened in Leeds, and are hiring there for in-person roles only.", "onsite"],
  ["We expect all staff to be in one of our offices at least 25% of the time.", "hybrid"],
  ["We work from the office on Mondays, Tuesdays and Thursdays.", "hybrid"],
  ["#LI-Hybrid", "hybrid"],
  ["The work is done in a normal office environment.", "onsite"],
  ["The job is done in a normal office environment.\nWe are a remote-first company.", "remote"],
  ["Our employees are based out of our main office in Leeds.", "onsite"],
  ["The work can be performed remotely or at our offices, whichever suits you better.", "remote"],
  ["Bis zu zwei Tage mobiles Arbeiten pro Woche", "hybrid"],
  ["Potential for Remote Work No", "onsite"],
  ["Modalidad: presencial", "onsite"],
  ["We are a remote-first company.\nThis role is on-site in our lab.", "onsite"],
  ["This is not a remote position.", "onsite"],
  ["The team is in the office 5 days a week.", "onsite"],
  ["This role is based in our Leeds office.", "onsite"],
  ["This role is based in our Leeds office.\nWe offer hybrid working.", "hybrid"],
  ["Remote Type\nFully Remote", "remote"],
  ["This position can be based in Austin or remote.", "remote"],
  ["We are fully remote, and meet in person twice a year.", "remote"],
  ["You will build hybrid search for remote sensing data.", null],
  ["Benefits\n- On-site gym\n- Work from anywhere for 4 weeks a year\n- Home office stipend", null],
  ["The last step is an onsite interview.", null],
  ["6 remote weeks each year, to work from anywhere.", null],
  ["The commuter pass does not apply to remote roles.", null],
  ["Unless marked as fully remote, a job includes a parking space.", null],
  ["Most positions at Tessel are hybrid, with a desk kept for everyone who wants one.", "hybrid"],
  ["Location: Denver (work from home 6 days every two weeks)", "hybrid"],
  ["Role is hybrid, and candidates must live within an hour of the Denver depot.", "hybrid"],
])("the workplace in %j is %s", (text, workplace) => {
  expect(read(text).workplace).toBe(workplace);
});

test.each([
  ["Junior ML Engineer, Office of the CTO", "entry"],
  ["Junior Data Scientist - Lead Scoring", "entry"],
  ["Senior Scientist, ML for Lead Optimization", "senior"],
  ["Data Scientist, Lead Scoring", null],
  ["ML Engineer (Staff)", "lead"],
  ["Applied Scientist II", "mid"],
])("the level of %j is %s", (title, level) => {
  expect(read("", { title }).level).toBe(level);
});

test.each([
  ["ML Engineer", 2, "entry"],
  ["ML Engineer", 5, null],
  ["Staff ML Engineer", 1, "lead"],
  ["Junior ML Engineer", 3, "entry"],
])("a site's “Entry level” for %j, asking for %i years, is read as %s", (title, years, level) => {
  expect(read(`You bring ${years}+ years of experience.`, { title, level: "Entry level" }).level).toBe(level);
});

const POSTING = `About Korbwerk

Korbwerk is a leading maker of Computer Vision products, and has been for years.

What you'll do

- Train ranking models in PyTorch
- Serve them with C\\+\\+ and scikit\\-learn

Requirements

- 3+ years of experience with Python and Excel

Benefits

- Lunch on Fridays. We sponsor visas. The salary is $120,000 - $150,000.`;

test("each fact comes from its own section, with its words, unless a field states it", () => {
  expect(sectionsOf(POSTING).map(({ kind }) => kind)).toEqual(["other", "company", "work", "requirements", "benefits"]);
  expect(excerptAboutTheWork(POSTING)).toBe("Train ranking models in PyTorch · Serve them with C++ and scikit-learn");
  const { skills, evidence } = read(POSTING, { title: "Senior Engineer" });
  expect(skills).toEqual(expect.arrayContaining(["PyTorch", "C++", "scikit-learn", "Python"]));
  expect(skills.filter((skill) => ["Excel", "Computer Vision"].includes(skill))).toEqual([]);
  expect(evidence).toMatchObject({
    pay: "The salary is $120,000 - $150,000.",
    visa: "We sponsor visas.",
    years: "3+ years of experience with Python and Excel",
    level: "Senior Engineer",
  });
  const fields = { salary: "$90k", visaSponsorship: "no", experience: "5", skills: "Go", workplace: "hybrid" };
  expect(read(POSTING, fields).evidence).toEqual({});
});

test("an excerpt starts with neither a lead-in nor a notice", () => {
  const text =
    "Responsibilities\nWork here needs an active Secret clearance.\nIn this role you will be responsible for\n";
  expect(excerptAboutTheWork(`${text}- Improving our ranking models`)).toBe("Improving our ranking models");
  const aside = "Responsibilities\nThis role will perform other duties as assigned.\n";
  expect(excerptAboutTheWork(`${aside}\uf0b7 Improve our ranking models\n2.Write up what you have found`))
    .toBe("Improve our ranking models · Write up what you have found");
});

test("an excerpt prefers the work to demands, wherever either stands", () => {
  const about = `About us\n${"Korbwerk weaves baskets for the whole of Europe. ".repeat(14)}\n`;
  const demands =
    "Bachelor's degree in Computer Science\nWorking knowledge of Kubernetes\nExperience with ranking models";
  const excerptOf = (text) => excerptAboutTheWork(about + text);
  expect(excerptOf(`Job Description\n${demands}\n🔑 Monitor the user experience of search\n${demands}`))
    .toBe("Monitor the user experience of search");
  expect(excerptOf(`Requirements\n${demands}\nWrite the tools that grade our baskets`))
    .toBe("Write the tools that grade our baskets");
  expect(excerptOf(`Requirements\nMust hold a TS/SCI clearance with polygraph\n${demands}`))
    .toBe("Working knowledge of Kubernetes · Experience with ranking models");
});

test("what a company says in every job leaves the excerpt, and a relative date counts back from today", async () => {
  const jobs = Object.entries({ Linguist: "Posted 3 Days Ago", Designer: "vor 3 Tagen", Engineer: "Yesterday" });
  const { postings } = await readAll(jobs.map(([title, postedAt]) => ({
    ...{ title, postedAt, company: "Korbwerk" },
    description: `You will help us change how people talk. You will own the work of our first ${title}.`,
  })));
  expect(postings.map(({ postedAt }) => postedAt.slice(0, 10))).toEqual(["2026-03-07", "2026-03-07", "2026-03-09"]);
  const { description, boilerplate } = postings[2];
  expect(excerptAboutTheWork(description, boilerplate)).toBe("You will own the work of our first Engineer.");
});

test("a refusal to sponsor is never read as an offer, whatever else is offered beside it", () => {
  const refusal = fc.constantFrom("we cannot sponsor visas", "visa sponsorship is not available", "no H-1B transfers");
  const offer = fc.constantFrom("relocation is available", "we offer equity", "we support remote work");
  const joint = fc.constantFrom(", but ", "; ", ". ", " and ", ", ", "\n- ");
  fc.assert(fc.property(refusal, offer, joint, fc.boolean(), (no, yes, between, isFirst) => {
    expect(read((isFirst ? [no, yes] : [yes, no]).join(between)).visaSponsorship).toBe("no");
  }));
});

test.each([
  ["Engineer - $150k-$180k", "Build things.", [150_000, 180_000]],
  ["Engineer ($150k-$180k)", "Salary: $90,000 - $95,000", [90_000, 95_000]],
  ["Engineer", "The package for this role is £50,000 – £70,000, with travel paid.", [50_000, 70_000]],
  ["Engineer - up to $250k-$350k", "Build things.", [250_000, 350_000]],
  ["Engineer - Signing bonus $25,000", "Build things.", [null, null]],
  ["Engineer (relocation up to $30k)", "Build things.", [null, null]],
  ["Engineer, manages a budget of $900k", "Build things.", [null, null]],
  ["Engineer (Salary: $150k-$180k)", "Build things.", [150_000, 180_000]],
  ["Engineer $150,000 - $180,000", "Build things.", [150_000, 180_000]],
  ["Engineer, $20M Series A", "Build things.", [null, null]],
  ["Engineer - $25,000 signing bonus", "Build things.", [null, null]],
])("the pay of %j, which says %j, is %j", (title, text, range) => {
  const { salaryMin, salaryMax } = read(text, { title });
  expect([salaryMin, salaryMax]).toEqual(range);
});
