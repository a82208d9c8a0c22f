import { OAuth2Issuer, OAuth2Server } from "oauth2-mock-server";

export const GOOGLE_SETTINGS = { GOOGLE_CLIENT_ID: "board-client", GOOGLE_CLIENT_SECRET: "board-secret" };

let signingKey;

/** An OpenID provider on loopback, in Google's place. Whoever visits it is at once signed in as `google.user`. */
export async function aGoogle({ now = () => new Date() } = {}) {
  const server = new OAuth2Server();
  await server.issuer.keys.add(await (signingKey ??= new OAuth2Issuer().keys.generate("RS256")));
  await server.start(0, "127.0.0.1");
  const url = `http://127.0.0.1:${server.address().port}`;
  server.issuer.url = url;

  const google = {
    /** The claims of the next id tokens. */
    user: { sub: "1001", email: "ada@example.com", email_verified: true, hd: "example.com", name: "Ada Okafor" },
    endpoints: { authorize: `${url}/authorize`, token: `${url}/token`, keys: `${url}/jwks` },
    tokenRequests: [],
    service: server.service,
    /** Visits the consent page as a browser would, and gives the URL that it sends the browser back to. */
    async consent(authorizationUrl) {
      const response = await fetch(authorizationUrl, { redirect: "manual" });
      await response.body?.cancel();
      return new URL(response.headers.get("location"));
    },
    /** The next visitor presses Cancel, or meets another error. */
    refuseNext(error = "access_denied") {
      server.service.once("beforeAuthorizeRedirect", ({ url }) => {
        url.searchParams.delete("code");
        url.searchParams.set("error", error);
      });
    },
    [Symbol.asyncDispose]: () => server.stop(),
  };
  server.service.on("beforeTokenSigning", ({ payload }) => {
    const iat = Math.floor(now().getTime() / 1000);
    Object.assign(payload, { iss: "https://accounts.google.com", iat, nbf: iat, exp: iat + 3600 }, google.user);
  });
  server.service.on("beforeResponse", (_response, request) => google.tokenRequests.push(request.body));
  return google;
}
