import { succeeded } from "./client.ts";

export const applies = (candidate, job, details = {}) => candidate.post(`/api/jobs/${job.id}/apply`, details);

export async function anApplication(candidate, job, details?) {
  return succeeded(await applies(candidate, job, details));
}

/** `{ q1: true }` as the API takes it. */
export const answering = (answers) => ({
  qualifyingAnswers: Object.entries(answers).map(([questionId, answer]) => ({ questionId, answer })),
});

export async function applicationsTo(job, employer, query = {}) {
  return succeeded(await employer.get(`/api/jobs/${job.id}/applications?${new URLSearchParams(query)}`));
}
