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
