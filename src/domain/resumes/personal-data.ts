import { allOf, type Holding } from "../privacy/holding.ts";
import { fileKeyOf, resumes, resumesOfUser, resumeTexts } from "./store.ts";

export const resumeData: Holding = {
  collections: [resumes, resumeTexts],
  download: async (services, { id }) => ({
    resumes: (await allOf(services, resumesOfUser, id))
      .map(({ id, fileName, size, createdAt }) => ({ id, fileName, size, createdAt })),
  }),
  files: async (services, { id }) =>
    (await allOf(services, resumesOfUser, id))
      .map((resume, n) => ({ name: `resumes/${n + 1}-${resume.fileName}`, key: fileKeyOf(resume) })),
  async erase(services, userId) {
    for (const resume of await allOf(services, resumesOfUser, userId)) {
      // The file first: its record is how a second attempt would find it.
      await services.files.delete(fileKeyOf(resume));
      await services.store.transact((tx) => {
        tx.delete(resumes, resume.id);
        tx.delete(resumeTexts, resume.id);
      });
    }
  },
};
