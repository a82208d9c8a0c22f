import type { Identified } from "#kv/collection.ts";
import { type Client, succeeded } from "./client.ts";

export const pays = (employer: Client, job: Identified, details = {}) =>
  employer.post("/api/payments", { jobId: job.id, nonce: "fake-valid-nonce", ...details });

export async function aPromoCode(admin: Client, details = {}) {
  const code = `CODE${crypto.randomUUID().slice(0, 8)}`;
  return succeeded(await admin.post("/api/admin/promotional-codes", { code, ...details }));
}
