import { counted } from "#domain/labels.ts";
import type { Advice } from "#domain/matching/for-candidate.ts";
import { Notice } from "#ui/Notice.tsx";

export function MatchAdvice({ advice: { hasProfile, skillsToAdd, isMailOn } }: { advice: Advice }) {
  if (!hasProfile) return null;
  const openings = skillsToAdd.map(({ skill, jobs }) => `${skill} would open ${counted(jobs, "more job")}`).join(
    ", and ",
  );
  return (
    <Notice>
      Ranked by your <a href="/talent-profile" className="link">talent profile</a>. {openings && `${openings}. `}
      {!isMailOn && <a href="/dashboard?tab=settings" className="link">Get strong new matches by mail</a>}
    </Notice>
  );
}
