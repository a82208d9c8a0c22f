import { resolvePlaces } from "#reading/places/resolve.ts";
import { careerOf } from "#reading/resumes/career.ts";
import type { Context } from "#kernel/context.ts";
import { readDraft, requireResumeFile } from "#market/talent/draft.ts";
import { tasteOf } from "../dismissals/taste.ts";
import { bestJobs } from "../matching/rank.ts";
import { inTurn } from "./turns.ts";

const JOBS_SHOWN = 10;

/** The best jobs for a resume. Neither the file nor anything read from it is stored. */
export async function matchResume(ctx: Context, file: unknown) {
  const resume = requireResumeFile(file);
  const { draft, text, isDocument } = await inTurn(ctx, () => readDraft(ctx.visitorDocuments, resume, ctx.clock.now()));
  const { title, summary, skills, levels, yearsOfExperience, location } = draft;
  const person = {
    ...{ title: title ?? "", summary: summary ?? "", skills, levels, yearsOfExperience },
    places: resolvePlaces(location ?? ""),
    // The text of a JSON Resume is its source, so its work is read from the lists.
    ...isDocument ? { resumeText: text } : careerOf(draft),
  };
  const taste = ctx.viewer ? await tasteOf(ctx, ctx.viewer.id) : {};
  return { title, skills, best: await bestJobs(ctx, person, JOBS_SHOWN, taste), carried: { text, isDocument } };
}
