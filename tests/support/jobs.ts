import { succeeded } from "./client.ts";

export const jobInput = (details = {}) => ({
  title: "Research Engineer",
  company: "Halden Systems",
  companyUrl: "https://halden.example",
  location: "Oslo, Norway",
  description: "Train and ship the models behind our forecasts.",
  type: "full-time",
  level: "senior",
  ...details,
});

/** A job that awaits payment, or with `status: "draft"` a draft. */
export async function aPostedJob(employer, details?) {
  return succeeded(await employer.post("/api/jobs", jobInput(details)));
}

/** The nonce is for boards that charge. A free one ignores it. */
export async function aPublishedJob(employer, details?) {
  const { id } = await aPostedJob(employer, details);
  succeeded(await employer.post("/api/payments", { jobId: id, nonce: "fake-valid-nonce" }));
  return succeeded(await employer.get(`/api/jobs/${id}`));
}
