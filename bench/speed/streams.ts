import type { Cast, Person } from "./fill.ts";
import { send } from "./load.ts";
import type { Server } from "./server.ts";

const MESSAGES = 200;
const OPENED_AT_ONCE = 100;
const PATIENCE_MS = 120_000;

/** With a stream open for every signed-in candidate, the milliseconds from sending a message to its badge changing. */
export async function timeBadges(server: Server, { candidates, admin }: Cast) {
  const done = new AbortController();
  const signal = AbortSignal.any([done.signal, AbortSignal.timeout(PATIENCE_MS)]);
  try {
    const streams = [];
    for (let n = 0; n < candidates.length; n += OPENED_AT_ONCE) {
      streams.push(
        ...await Promise.all(candidates.slice(n, n + OPENED_AT_ONCE).map((one) => open(server, one, signal))),
      );
    }
    const times: number[] = [];
    for (const { person, until } of streams.slice(0, MESSAGES)) {
      const json = { subject: "Hello", message: "A word about your profile." };
      const startedAt = performance.now();
      await Promise.all([
        send(server, { path: `/api/admin/users/${person.id}/contact`, as: admin, json, expects: json.message }),
        until('"unreadMessages":1').then(() => times.push(performance.now() - startedAt)),
      ]);
    }
    times.sort((a, b) => a - b);
    const percentile = (share: number) => times[Math.ceil(share * times.length) - 1] ?? NaN;
    return { p50: percentile(0.5), p99: percentile(0.99), megabytes: server.megabytes() };
  } finally {
    done.abort();
  }
}

async function open({ url }: Server, person: Person, signal: AbortSignal) {
  const { body } = await fetch(`${url}/api/events`, { headers: { cookie: person.cookie }, signal });
  const reader = body?.getReader();
  async function until(text: string): Promise<void> {
    for (let seen = ""; !seen.includes(text);) {
      const chunk = (await reader?.read())?.value;
      if (!chunk) throw new Error(`A stream ended before it said ${text}`);
      seen += new TextDecoder().decode(chunk);
    }
  }
  await until('"unreadMessages":0');
  return { person, until };
}
