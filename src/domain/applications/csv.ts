import type { Context } from "../context.ts";
import type { Question } from "../jobs/questions.ts";
import { type Cell, spreadsheet } from "../spreadsheet.ts";
import { selectApplicants } from "./applicants.ts";
import { answerText, APPLICATION_STATUSES, SCREENING_RESULTS, STAGES } from "./labels.ts";
import { type ReceivedApplication, receivedViews } from "./received.ts";
import { applications } from "./store.ts";

const READ_AT_ONCE = 100;

/** Every applicant who passes the query's filters, one to a row. */
export async function exportApplications(ctx: Context, jobId: string, input: unknown) {
  const { job, ids } = await selectApplicants(ctx, jobId, input);
  const received: ReceivedApplication[] = [];
  for (let n = 0; n < ids.length; n += READ_AT_ONCE) {
    received.push(...await receivedViews(ctx, await ctx.store.getMany(applications, ids.slice(n, n + READ_AT_ONCE))));
  }
  const columns = columnsFor(ctx.config.baseUrl, [...job.qualifyingQuestions, ...received.flatMap((a) => a.questions)]);
  const rows = received.map((application) => columns.map(([, cellOf]) => cellOf(application)));
  return { title: job.title, csv: spreadsheet([columns.map(([heading]) => heading), ...rows]) };
}

type Column = [heading: string, cellOf: (application: ReceivedApplication) => Cell];

function columnsFor(baseUrl: string, asked: Pick<Question, "question">[]): Column[] {
  // By their wording, since a question may have been rewritten between one application and the next.
  const answers = [...new Set(asked.map(({ question }) => question))].map((heading): Column => [heading, (a) => {
    const { answer = null, type = "" } = a.questions.find(({ question }) => question === heading) ?? {};
    return answer === null || typeof answer === "number" ? answer : answerText(answer, type);
  }]);
  return [
    ["Name", (a) => a.applicantName],
    ["Email", (a) => a.applicant.email],
    ["Applied (UTC)", (a) => a.createdAt.slice(0, 16).replace("T", " ")],
    ["Status", (a) => APPLICATION_STATUSES[a.status]],
    ["Stage", (a) => a.stage && STAGES[a.stage]],
    ["Screening", (a) => a.screening && SCREENING_RESULTS[a.screening.result]],
    ["Match", (a) => a.match?.score],
    ["Profile title", (a) => a.talentProfile?.title],
    ["Years of experience", (a) => a.talentProfile?.yearsOfExperience],
    ["Skills", (a) => a.talentProfile?.skills.join(", ")],
    ...answers,
    ["Resume", (a) => a.resumeUrl && new URL(a.resumeUrl, baseUrl).href],
    ["Cover letter", (a) => a.coverLetter],
    ["Notes", (a) => a.notes.map(({ author, text }) => `${author}: ${text}`).join("\n\n")],
  ];
}
