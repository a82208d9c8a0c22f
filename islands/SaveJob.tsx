import { Bookmark } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { api, ApiError } from "#browser/api.ts";
import { showToast } from "#browser/toast.ts";
import { Button } from "#ui/Button.tsx";

interface SaveJobProps {
  jobId: string;
  isSaved: boolean;
  /** A visitor's click is left to the server, which takes them through login. */
  isSignedIn: boolean;
  /** The job's title, on a card, where the button must say which of many jobs it saves. */
  cardTitle?: string;
}

/** A plain form that, once hydrated, saves without leaving the page. */
export default function SaveJob({ jobId, isSaved: wasSaved, isSignedIn, cardTitle }: SaveJobProps) {
  const [isSaved, setSaved] = useState(wasSaved);
  const [isPending, setPending] = useState(false);

  async function toggle(event: SubmitEvent) {
    event.preventDefault();
    if (isPending) return;
    setPending(true);
    try {
      const { message } = await api<{ message: string }>(isSaved ? "DELETE" : "POST", `/api/saved-jobs/${jobId}`);
      setSaved(!isSaved);
      showToast({ title: message });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      showToast({ title: "Failed to update saved job", description: error.message, isError: true });
    } finally {
      setPending(false);
    }
  }

  const label = isSaved ? "Saved" : cardTitle ? "Save" : "Save Job";
  return (
    <form
      method="post"
      action={`/jobs/${jobId}/${isSaved ? "unsave" : "save"}`}
      onSubmit={isSignedIn ? toggle : undefined}
      className="grid"
    >
      <Button
        {...cardTitle && { variant: "quiet", size: "small", "aria-label": `${label}: ${cardTitle}` }}
        aria-pressed={isSaved}
        aria-disabled={isPending || undefined}
      >
        <Bookmark className={isSaved ? "fill-current text-accent" : undefined} />
        {label}
      </Button>
    </form>
  );
}
