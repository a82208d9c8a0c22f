import { signedIn } from "#tests/support/access.ts";
import { aPdf } from "#tests/support/documents.ts";
import { anUploadedResume } from "#tests/support/resumes.ts";

export default {
  "POST /api/upload/resume": [signedIn(200), () => ({ form: { resume: new File([aPdf()], "resume.pdf") } })],
  "GET /resumes/:file": [
    [302, 200, 404, 404, 404, 404],
    async ({ candidate }) => ({ params: { file: (await anUploadedResume(candidate)).url.split("/").at(-1) } }),
  ],
};
