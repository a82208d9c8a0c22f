const ID = /\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{32,64})\b/g;
// OpenAPI's `operationId` names no record.
const ID_FIELD = /"(?:id|slug|(?!operation)\w+Id)":"([^"]+)"/g;
const LINK = /(?:href="|src="|Url":"|"url":")(\/[^"#]*)/g;
const PARAMETER = /:\w+(\{[^}]*\})?/g;
const MAX_REQUESTS = 3000;

/**
 * Everything that one person can read: each GET route of the app with each id that they come across, each link, and
 * their mail. A route added later is crawled with no change here. Resolves to a map from path to headers and body.
 */
export async function crawl(board, person) {
  const patterns = board.app.routes.filter(({ method }) => method === "GET").map(({ path }) => path);
  const read = new Map([["their mail", JSON.stringify(await board.mail(person))]]);
  const paths = new Set(patterns.filter((pattern) => !pattern.includes(":")));

  function learnFrom(text) {
    const ids = [...text.match(ID) ?? [], ...[...text.matchAll(ID_FIELD)].map(([, id]) => id)];
    for (const id of new Set(ids)) {
      for (const pattern of patterns) paths.add(pattern.replace(PARAMETER, encodeURIComponent(id)));
    }
    for (const [, link] of text.matchAll(LINK)) paths.add(link.replaceAll("&amp;", "&"));
  }

  learnFrom(read.get("their mail"));
  // A set's iterator also visits what is added on the way.
  for (const path of paths) {
    if (read.size > MAX_REQUESTS) throw new Error(`The crawl does not end: it has come to ${path}`);
    const headers = { cookie: person.cookieHeader };
    const response = await fetch(board.url + path, { headers, redirect: "manual" });
    const body = await bodyOf(response);
    read.set(path, `${JSON.stringify([...response.headers])}\n${body}`);
    if (response.ok) learnFrom(body);
  }
  return read;
}

/** A stream of events never ends, so it is read up to its first data. */
async function bodyOf(response) {
  if (!response.headers.get("content-type")?.includes("event-stream")) return await response.text();
  let text = "";
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    if ((text += piece).includes("data:")) break;
  }
  return text;
}

/** "path: secret", for each place where one shows, in any case. */
export function leaksIn(read, secrets) {
  return [...read].flatMap(([path, text]) =>
    secrets.filter((secret) => text.toLowerCase().includes(secret.toLowerCase())).map((secret) => `${path}: ${secret}`)
  );
}
