import type { Context } from "../context.ts";
import { notFound, tooLarge } from "../refusal.ts";
import { fileKeyOf, type Resume, resumes } from "../resumes/store.ts";
import { safeFileName } from "../resumes/upload.ts";
import { type ZipEntry, zipped } from "../zip.ts";
import { selectApplicants } from "./applicants.ts";
import { applicantName, peopleById } from "./received.ts";
import { applications } from "./store.ts";

/** A plain zip file ends at 4 GB. */
const MAX_BYTES = 2 * 1024 ** 3;

/** The uploaded resumes of all who pass the query's filters, named after their senders. Links go in `links.txt`. */
export async function zipResumes(ctx: Context, jobId: string, input: unknown) {
  const { job, ids } = await selectApplicants(ctx, jobId, input);
  const received = await ctx.store.getMany(applications, ids);
  const people = await peopleById(ctx, received.map(({ userId }) => userId));
  const uploads = await ctx.store.getMany(resumes, received.flatMap(({ resumeId }) => resumeId ?? []));
  if (uploads.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) {
    throw tooLarge("These resumes come to more than the limit of 2 GB. Please narrow the list.");
  }
  const nameOf = ({ id, userId }: { id: string; userId: string }) => applicantName(people.get(userId), id);
  const links = received.filter((a) => a.resumeUrl && !a.resumeId).map((a) => `${nameOf(a)}: ${a.resumeUrl}\r\n`);
  if (uploads.length + links.length === 0) throw notFound("None of these applicants sent a resume.");
  // Once the download has begun, it is too late to say that the files cannot be reached.
  if (uploads.length > 0) await ctx.files.ping();

  async function* files(): AsyncGenerator<ZipEntry> {
    const taken = new Map<string, number>();
    for (const resume of uploads) {
      const bytes = await ctx.files.get(fileKeyOf(resume));
      if (bytes) yield [unusedName(taken, nameOf(resume), resume), bytes];
    }
    if (links.length > 0) yield ["links.txt", new TextEncoder().encode(links.join(""))];
  }
  return { title: job.title, chunks: zipped(files()) };
}

/** Unused in any case, as Windows and macOS see names. */
function unusedName(taken: Map<string, number>, sender: string, { kind }: Resume): string {
  const name = safeFileName(sender.replace(/[/\\()]/g, " "), kind);
  const nth = (taken.get(name.toLowerCase()) ?? 0) + 1;
  taken.set(name.toLowerCase(), nth);
  return nth === 1 ? name : name.replace(/\.\w+$/, ` (${nth})$&`);
}
