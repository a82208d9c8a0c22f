import type { User } from "../accounts/store.ts";

/** The accounts whose jobs and applicants the viewer handles. A job seeker keeps their own old jobs, but no team's. */
export function employerIdsOf({ id, role, teamOwnerIds }: User): string[] {
  return role === "user" ? [id] : [id, ...teamOwnerIds];
}

export function worksFor(viewer: User | null, employerId: string | null): boolean {
  return viewer !== null && employerId !== null && employerIdsOf(viewer).includes(employerId);
}
