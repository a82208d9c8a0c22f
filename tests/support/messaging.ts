import type { Identified } from "#kv/collection.ts";
import { type Client, succeeded } from "./client.ts";
import { aProfile } from "./talent.ts";

export const GREETING = { subject: "A role on our ranking team", message: "Would you like to talk this week?" };

export async function contacts(employer: Client, profile: Identified, words?: object) {
  return succeeded(await employer.post(`/api/talent-profiles/${profile.id}/contact`, { ...GREETING, ...words }));
}

export async function replies(person: Client, { conversationId }: { conversationId: string }, message: string) {
  return succeeded(await person.post(`/api/conversations/${conversationId}/reply`, { message }));
}

/** Gives the candidate a profile, and resolves to the employer's first message to it. */
export async function aConversation(employer: Client, candidate: Client, profileDetails?: Record<string, unknown>) {
  return contacts(employer, await aProfile(candidate, profileDetails));
}

/** An open `GET /api/events`. `until` reads on to the first event that fits, or to the end, which is null. */
export async function anEventStream(person: Client) {
  const response = await fetch(`${person.baseUrl}/api/events`, { headers: { cookie: person.cookieHeader } });
  if (!response.body) throw new Error("The event stream has no body");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  const stream = {
    response,
    text: "",
    async until(fits = (_: unknown) => true): Promise<unknown> {
      while (true) {
        const [event = "", ...rest] = unread.split("\n\n");
        if (rest.length > 0) {
          unread = rest.join("\n\n");
          const data = JSON.parse(event.match(/^data: (.*)/)?.[1] ?? "null");
          if (data && fits(data)) return data;
          continue;
        }
        const { done, value } = await reader.read();
        if (done) return null;
        unread += value;
        stream.text += value;
      }
    },
    ended: (): Promise<unknown> => stream.until(() => false),
    [Symbol.asyncDispose]: () => reader.cancel(),
  };
  return stream;
}
