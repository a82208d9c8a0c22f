import { TEST_ACCOUNTS } from "#domain/accounts/labels.ts";
import { setJobStatus } from "#domain/admin/job-status.ts";
import { reportJob } from "#domain/reports/report.ts";
import { ADMIN_NAME, COMPANIES } from "../cast.ts";
import { REPORTS } from "../board.ts";
import { join } from "./people.ts";
import type { Scene } from "./stage.ts";

const suspended = COMPANIES.flatMap(({ jobs }) => jobs).filter(({ fate }) => fate === "suspended");

export const moderationScenes: Scene[] = [
  { daysAgo: 60, play: (stage) => join(stage, "admin", { name: ADMIN_NAME, email: TEST_ACCOUNTS.Admin }) },
  ...suspended.map(({ title, daysAgo }): Scene => ({
    daysAgo: daysAgo / 2,
    play: (stage) => setJobStatus(stage.as(ADMIN_NAME), stage.jobs.named(title).id, { status: "suspended" }),
  })),
  ...REPORTS.map(({ by, job, daysAgo, ...report }): Scene => ({
    daysAgo,
    play: (stage) => reportJob(stage.as(by), stage.jobs.named(job).id, report),
  })),
];
