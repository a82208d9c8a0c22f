import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { request } from "node:https";
import { dirname, join } from "node:path";
import process from "node:process";
import { expect, onTestFinished, test, vi } from "vitest";
import { aBoard } from "#tests/support/board.ts";
import { PASSWORD } from "#tests/support/client.ts";
import { aFolder } from "#tests/support/folders.ts";
import { freePort } from "#tests/support/loopback.ts";
import { programPath, PROGRAMS } from "../../scripts/programs.js";

const nginx = programPath(PROGRAMS.nginx);

/** Runs the example configuration with only its addresses, its certificate and its log file changed. */
async function aProxy(folder, port, boardUrl) {
  const subject = [
    "-subj",
    "/CN=localhost",
    "-addext",
    "subjectAltName=IP:127.0.0.1",
    "-addext",
    "basicConstraints=CA:FALSE",
  ];
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", folder.at("privkey.pem")];
  execFileSync(join(dirname(nginx), "../bin/openssl"), [
    "req",
    "-x509",
    ...key,
    ...subject,
    "-out",
    folder.at("fullchain.pem"),
  ], { stdio: "ignore" });
  const site = (await readFile("deploy/nginx.conf", "utf8"))
    .replace("listen 443", `listen 127.0.0.1:${port}`).replaceAll("http://127.0.0.1:8000", boardUrl).replaceAll(
      /\/etc\/ssl\/latent|\/var\/log\/nginx/g,
      folder.path,
    );
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) =>
    `${kind}_temp_path ${folder.at(kind)};`
  ).join("");
  await writeFile(
    folder.at("nginx.conf"),
    `${process.getuid() === 0 ? "user root;" : ""} daemon off; master_process off; pid ${
      folder.at("pid")
    }; events {} http { access_log off; ${temporary} ${site} }`,
  );
  const proxy = spawn(nginx, ["-e", "stderr", "-c", folder.at("nginx.conf")], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  onTestFinished(() => void proxy.kill());

  const ca = await readFile(folder.at("fullchain.pem"), "utf8");
  const send = async (path, { json, ...options } = {}) => {
    const sent = request({
      host: "127.0.0.1",
      port,
      path,
      ca,
      agent: false,
      method: json ? "POST" : "GET",
      ...options,
    });
    return (await once(sent.end(json && JSON.stringify(json)), "response"))[0];
  };
  await vi.waitFor(async () => (await send("/healthz")).resume(), { timeout: 20_000 });
  return send;
}

test.skipIf(!nginx)(
  "behind the example nginx, cookies are secure, events stream, and clients have their own addresses",
  async () => {
    await using folder = await aFolder();
    const port = await freePort();
    const origin = `https://127.0.0.1:${port}`;
    await using board = await aBoard({ env: { BASE_URL: origin, TRUST_PROXY: "1" } });
    const send = await aProxy(folder, port, board.url);
    const [candidate, admin] = [await board.aCandidate(), await board.anAdmin()];
    const logIn = async (password, localAddress, headers = {}) =>
      (await send("/api/auth/login", {
        json: { email: candidate.email, password },
        localAddress,
        headers: { origin, ...headers },
      })).resume();

    for (let n = 0; n < 10; n++) await logIn("a wrong guess", "127.0.0.2", { "x-forwarded-for": `made-up-${n}` });
    expect((await logIn(PASSWORD, "127.0.0.2")).statusCode).toBe(429);
    const [cookie] = (await logIn(PASSWORD, "127.0.0.3")).headers["set-cookie"];
    expect(cookie).toContain("; Secure");

    const stream = await send("/api/events", { headers: { cookie: cookie.split(";")[0] } });
    let events = "";
    stream.on("data", (chunk) => events += chunk).on("error", () => {});
    await admin.post("/api/messages", { toUserId: candidate.id, subject: "Hello", message: "Welcome aboard" });
    await vi.waitFor(() => expect(events).toContain('"unreadMessages":1'), { timeout: 20_000 });
    stream.destroy();

    (await send("/reset-password?token=from-a-mail")).resume();
    const logged = () => readFile(folder.at("latent.log"), "utf8");
    await vi.waitFor(async () => expect(await logged()).toContain("/reset-password"), { timeout: 20_000 });
    expect(await logged()).not.toContain("from-a-mail");
  },
);
