import { expect, test } from "vitest";
import { aBoard } from "#tests/support/board.ts";

test("a write from another site is refused, and one from ours or from a script is served", async () => {
  await using board = await aBoard();
  const person = await board.aCandidate();
  const edit = async (headers) =>
    (await person.send("PUT", "/api/users/profile", { json: { bio: "x" }, headers })).status;

  expect(await edit({ origin: "https://elsewhere.example" })).toBe(403);
  expect(await edit({ origin: "null" })).toBe(403);
  expect(await edit({ origin: board.url })).toBe(200);
  expect(await edit({})).toBe(200);
});

test("pages forbid inline script, and a signed-in user's are never stored", async () => {
  await using board = await aBoard();
  const { headers } = await (await board.aCandidate()).get("/");
  expect(headers.get("content-security-policy")).toMatch(/script-src 'self';.*frame-ancestors 'none'/);
  expect(headers.get("cache-control")).toMatch(/^private/);
});

test("a body that is broken or too large is refused by name, with or without a declared length", async () => {
  await using board = await aBoard();
  const send = (body) => board.aVisitor().send("POST", "/api/auth/login", { body });
  const large = JSON.stringify({ email: "x".repeat(1024 * 1024) });

  expect(await send("{")).toMatchObject({ status: 400, json: { message: "The request body is not valid JSON" } });
  expect((await send("[]")).status).toBe(400);
  expect(await send(large)).toMatchObject({ status: 413, json: { message: expect.stringContaining("1 MB") } });
  expect((await send(new Blob([large]).stream())).status).toBe(413);
});

test("an unknown path is a page or JSON, as fits", async () => {
  await using board = await aBoard();
  expect(await board.aVisitor().get("/nothing")).toMatchObject({
    status: 404,
    text: expect.stringContaining("404 Page Not Found"),
  });
  expect(await board.aVisitor().get("/api/nothing")).toMatchObject({
    status: 404,
    json: { message: expect.any(String) },
  });
});

test("a bug is logged with its request's id, and tells the user nothing of itself", async () => {
  const passwords = { hash: () => Promise.reject(new Error("a secret detail")) };
  await using board = await aBoard({ passwords });
  const form = { username: "ada", email: "ada@example.com", password: "long enough", termsAccepted: "true" };
  const { status, text, headers } = await board.aVisitor().submit("/signup", form);

  expect(status).toBe(500);
  expect(text).toContain("Failed to create account");
  expect(text).toContain('value="ada@example.com"');
  expect(text).not.toContain("secret detail");
  expect(board.log.splice(0)).toMatchObject([
    { level: "error", requestId: headers.get("x-request-id"), error: expect.stringContaining("a secret detail") },
    { message: "request", method: "POST", path: "/signup", status: 500 },
  ]);
  const { json } = await board.aVisitor().post("/api/auth/register", form);
  expect(json).toEqual({ message: "Server error. Please try again later." });
  board.log.length = 0;
});

test("a forwarded address counts only as far as proxies are trusted", async () => {
  for (const [TRUST_PROXY, afterMoving] of [["0", 429], ["1", 401]]) {
    await using board = await aBoard({ env: { TRUST_PROXY } });
    const guess = async (forwarded) => {
      const json = { email: "ada@example.com", password: "a wrong guess" };
      return (await board.aVisitor().send("POST", "/api/auth/login", {
        json,
        headers: { "x-forwarded-for": forwarded },
      })).status;
    };
    for (let n = 0; n < 10; n++) await guess(`claimed-${n}, client-a`);
    expect([await guess("claimed, client-a"), await guess("claimed, client-b")]).toEqual([429, afterMoving]);
  }
});

test("links in mail come from BASE_URL, and cookies are secure when it is", async () => {
  await using board = await aBoard({ env: { BASE_URL: "https://jobs.example" } });
  const person = await board.aCandidate();
  const { headers } = await person.post("/api/auth/login", { email: person.email, password: "correct horse" });

  expect((await board.mail(person))[0].text).toContain("https://jobs.example/verify-email?token=");
  expect(headers.get("set-cookie")).toContain("; Secure");
});

test("metrics count requests, and need their token", async () => {
  const token = "a token for the metrics";
  await using board = await aBoard({ env: { METRICS_TOKEN: token } });
  await board.aCandidate();
  expect((await board.aVisitor().get("/metrics", { authorization: "Bearer a guess" })).status).toBe(401);

  const lines = (await board.aVisitor().get("/metrics", { authorization: `Bearer ${token}` })).text.split("\n");
  expect(lines).toEqual(expect.arrayContaining([
    'latent_requests_total{status="201"} 1',
    'latent_requests_total{status="401"} 1',
    'latent_request_duration_seconds_bucket{le="+Inf"} 2',
    "latent_mail_queued 1",
  ]));
});
