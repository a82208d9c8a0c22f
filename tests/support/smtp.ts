import { Buffer } from "node:buffer";
import { once } from "node:events";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { portOf } from "./loopback.ts";

/**
 * A real SMTP server on loopback, which wants the login `board` with the password `p@ss`. To make it refuse, set
 * `refuses.sender`, `refuses.message` or `refuses[address]` to a reply such as "550 No such user".
 */
export async function anSmtpServer(options: SMTPServerOptions = {}) {
  const received: { to: string[]; source: string }[] = [];
  const logins: { username?: string; secure: boolean }[] = [];
  const recipientsTried: string[] = [];
  const refuses: Record<string, string> = {};
  const refusal = (reply?: string) =>
    reply ? Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) }) : undefined;
  let server: SMTPServer;
  let port = 0;

  async function start() {
    server = new SMTPServer({
      disabledCommands: ["STARTTLS"],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 1,
      logger: false,
      onAuth({ username, password }, { secure }, done) {
        logins.push({ username, secure });
        done(username === "board" && password === "p@ss" ? null : refusal("535 Wrong password"), { user: username });
      },
      onMailFrom: (_address, _session, done) => done(refusal(refuses.sender)),
      onRcptTo({ address }, _session, done) {
        recipientsTried.push(address);
        done(refusal(refuses[address]));
      },
      async onData(stream, { envelope }, done) {
        const source = Buffer.concat(await stream.toArray()).toString();
        if (!refuses.message) received.push({ to: envelope.rcptTo.map(({ address }) => address), source });
        done(refusal(refuses.message));
      },
      ...options,
    });
    // A client that hangs up on a certificate is an error to the server.
    server.on("error", () => {});
    await once(server.listen(port, "127.0.0.1"), "listening");
    port = portOf(server.server);
  }
  const stop = () => new Promise<void>((resolve) => server.close(resolve));

  await start();
  const settings = { SMTP_URL: `smtp://board:p%40ss@127.0.0.1:${port}`, MAIL_FROM: "Jobs <jobs@example.com>" };
  return { settings, received, logins, recipientsTried, refuses, start, stop, [Symbol.asyncDispose]: stop };
}
