import { formatDate } from "#basics/dates.ts";
import type { Context } from "#kernel/context.ts";
import { openQuestions } from "#dealings/tracker/ask.ts";
import { dueReminders } from "#dealings/tracker/remind.ts";
import { ButtonLink, PostButton } from "#ui/Button.tsx";
import { DidYouApply } from "#ui/DidYouApply.tsx";
import { Notice } from "#ui/Notice.tsx";

/** Of each kind. Answering one brings the next. */
const SHOWN = 3;

/** What waits for a candidate's answer, above whichever tab they open. */
export async function trackerNotices(ctx: Context) {
  const [questions, reminders] = await Promise.all([openQuestions(ctx, SHOWN), dueReminders(ctx, SHOWN)]);
  if (questions.length + reminders.length === 0) return null;
  return (
    <div className="mb-4 grid grid-cols-1 gap-2">
      {questions.map(({ jobId, title, company, leftAt }) => (
        <Notice key={jobId} title="Did you apply?" action={<DidYouApply jobId={jobId} />}>
          {title} at {company} <span className="text-muted">· Opened on {formatDate(leftAt)}</span>
        </Notice>
      ))}
      {reminders.map(({ id, title, company, remindOn, ended }) => (
        <Notice
          key={id}
          title={`Your reminder for ${formatDate(remindOn)}`}
          action={
            <div className="flex gap-2">
              <ButtonLink href={`/tracked-jobs/${id}`} size="small">Open</ButtonLink>
              <PostButton action={`/tracked-jobs/${id}/reminded`} values={{ remindOn }} size="small" variant="quiet">
                Done
              </PostButton>
            </div>
          }
        >
          {title} at {company} {ended && <span className="text-muted">· {ended}</span>}
        </Notice>
      ))}
    </div>
  );
}
