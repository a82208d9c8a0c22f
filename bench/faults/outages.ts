import { pays } from "#tests/support/billing.ts";
import { aBraintree } from "#tests/support/braintree.ts";
import { aFolder } from "#tests/support/folders.ts";
import { aPostedJob, aPublishedJob } from "#tests/support/jobs.ts";
import { aBucket, aFlakyLink, type LinkState } from "#tests/support/outage.ts";
import { uploads } from "#tests/support/resumes.ts";
import { anSmtpServer } from "#tests/support/smtp.ts";
import { anInstance, browsing, eventually } from "./instance.ts";
import type { Report } from "./report.ts";

/** S3, the mail server and the gateway, all at once. */
export async function outages({ figure, check }: Report) {
  await using folder = await aFolder();
  await using bucket = await aBucket();
  await using smtp = await anSmtpServer();
  await using braintree = await aBraintree({ duplicateCheck: false });
  const smtpUrl = new URL(smtp.settings.SMTP_URL);
  await using toBucket = await aFlakyLink(bucket.port);
  await using toSmtp = await aFlakyLink(Number(smtpUrl.port));
  await using toGateway = await aFlakyLink(braintree.port);
  const allBecome = (state: LinkState) => Promise.all([toBucket, toSmtp, toGateway].map((link) => link.become(state)));
  smtpUrl.port = String(toSmtp.port);
  const keys = { AWS_ACCESS_KEY_ID: "key", AWS_SECRET_ACCESS_KEY: "secret" };
  const env = { ...smtp.settings, SMTP_URL: smtpUrl.href, S3_BUCKET: "board", S3_ENDPOINT: toBucket.url, ...keys };
  await using server = await anInstance(folder.path, { env, braintreePort: toGateway.port, timeoutMs: 3000 });

  const employer = await server.anEmployer();
  const job = await aPublishedJob(employer);
  const stopBrowsing = browsing(employer, ["/", "/jobs?search=research", `/jobs/${job.id}`, "/dashboard"]);
  for (const outage of ["down", "hanging"] as const) {
    await allBecome(outage);
    const candidate = await server.aCandidate();
    const [upload, payment] = await Promise.all([uploads(candidate), pays(employer, await aPostedJob(employer))]);
    check(`${outage}: an upload gets`, upload.status, 503);
    check(`${outage}: a payment gets`, payment.status, outage === "down" ? 503 : 202);

    await allBecome("up");
    check("back: an upload gets", (await uploads(candidate)).status, 200);
    check("back: a payment gets", (await pays(employer, await aPostedJob(employer))).status, 200);
    const mailed = () => smtp.received.filter(({ to }) => to.includes(candidate.email)).length;
    await eventually(mailed);
    check("back: mails to someone who signed up meanwhile", mailed(), 1);
  }

  await stopBrowsing({ figure, check });
  check("answers of 500", server.bugs(), 0);
}
