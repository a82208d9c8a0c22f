import { succeeded } from "./client.ts";

/** `details` holds the profile's own fields, and may add `assessment` and `user`. */
export const profileInput = ({ assessment, user, ...details } = {}) => ({
  profile: {
    title: "Machine Learning Engineer",
    summary: "I train ranking models and keep them healthy in production.",
    skills: ["Python", "PyTorch"],
    yearsOfExperience: 5,
    ...details,
  },
  assessment,
  user,
});

/** Gives a candidate a talent profile, and resolves to it as they see it. */
export async function aProfile(candidate, details?) {
  return succeeded(await candidate.post("/api/talent-profile", profileInput(details)));
}

export async function editsProfile(candidate, profile) {
  return succeeded(await candidate.patch("/api/talent-profile", { profile }));
}

/** Approves the anonymised resume as it was drafted, or with another text. */
export async function approvesResume(candidate, text?) {
  const path = "/api/talent-profile/anonymized-resume";
  return succeeded(await candidate.put(path, { text: text ?? succeeded(await candidate.get(path)).text }));
}

/** The titles that a search of the directory finds, in order. */
export async function titlesFound(employer, query = "") {
  return succeeded(await employer.get(`/api/talent-profiles?${query}`)).map(({ title }) => title);
}
