import { Buffer } from "node:buffer";
import { afterAll, beforeAll, expect, test } from "vitest";
import { aBoard } from "#tests/support/board.ts";
import { aDoc, aDocx, aLockedPdf, aPdf, aScannedPdf } from "#tests/support/documents.ts";
import { anUploadedResume, plainDocuments, uploads } from "#tests/support/resumes.ts";

// One board, because each starts a process of its own to read documents.
let board, ada;
beforeAll(async () => ada = await (board = await aBoard()).aCandidate());
afterAll(() => board[Symbol.asyncDispose]());

test("an uploaded PDF comes back as it was, and only the board's pages may frame it", async () => {
  const { url } = await anUploadedResume(ada, aPdf(), "Åda's résumé.pdf");
  const { bytes, headers } = await ada.get(url);
  expect(bytes).toEqual(aPdf());
  expect(headers.get("content-type")).toBe("application/pdf");
  expect(headers.get("content-security-policy")).toContain("frame-ancestors 'self'");
  expect(headers.get("content-disposition"))
    .toBe(`inline; filename="Ada_s resume.pdf"; filename*=UTF-8''%C3%85da%27s%20r%C3%A9sum%C3%A9.pdf`);
  expect((await ada.get(`${url}?download`)).headers.get("content-disposition")).toMatch(/^attachment/);
});

test.each([["docx", aDocx], ["doc", aDoc]])("a %s file is judged by its content, and read", async (kind, aFile) => {
  const resume = await anUploadedResume(ada, aFile(), "../../cv.pdf");
  expect(resume).toMatchObject({ kind, fileName: `cv.${kind}`, text: expect.stringContaining("PyTorch") });
  expect(resume.url.endsWith(`.${kind}`)).toBe(true);
  expect((await ada.get(resume.url)).headers.get("content-disposition")).toMatch(/^attachment/);
  expect((await ada.get(resume.url.replace(kind, "pdf"))).status).toBe(404);
});

test("a scan and a locked file are resumes too, and their owner is told what they are", async () => {
  expect((await anUploadedResume(ada, aScannedPdf())).notice).toContain("scan");
  expect((await anUploadedResume(ada, aLockedPdf())).notice).toContain("password");
});

test("anything else is refused, whatever its name", async () => {
  for (const content of ["<html><script>1</script>", ""]) {
    const { status, json } = await uploads(ada, content);
    expect([status, json.message]).toEqual([400, "Invalid file type - Please upload a PDF or Word document"]);
  }
  expect((await ada.submit("/api/upload/resume", { resume: "text" })).json.errors).toHaveProperty("resume");
});

test("a file over 10 MB is refused", async () => {
  const { status, json } = await uploads(ada, Buffer.concat([aPdf()], 10 * 1024 * 1024 + 1));
  expect([status, json.message]).toEqual([413, "File too large - Please upload a file smaller than 10MB"]);
});

test("the hundred and first upload of a day is refused", async () => {
  await using quick = await aBoard({ documents: plainDocuments, files: { put() {} } });
  const ben = await quick.aCandidate();
  for (let n = 0; n < 100; n++) await anUploadedResume(ben);
  expect((await uploads(ben)).status).toBe(429);
  quick.clock.advance({ days: 1 });
  expect((await uploads(await ben.logsIn(ben.email))).status).toBe(200);
});
