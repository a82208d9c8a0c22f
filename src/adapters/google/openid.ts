import { createHash } from "node:crypto";
import { z } from "zod";
import { describeFailure, ServiceError } from "../service-error.ts";
import type { Attempt, Google, GoogleIdentity } from "./google.ts";

export interface GoogleClient {
  clientId: string;
  clientSecret: string;
  redirectUri: string;
}

const GOOGLE = {
  authorize: "https://accounts.google.com/o/oauth2/v2/auth",
  token: "https://oauth2.googleapis.com/token",
  keys: "https://www.googleapis.com/oauth2/v3/certs",
};

const ISSUERS = ["https://accounts.google.com", "accounts.google.com"];

const Claims = z.object({
  sub: z.string().min(1).max(255),
  email: z.string().max(320),
  email_verified: z.unknown().optional(),
  hd: z.string().optional(),
  name: z.string().optional(),
  nonce: z.string().optional(),
});

export interface GoogleConnection {
  endpoints?: typeof GOOGLE;
  timeoutMs?: number;
}

/** OpenID Connect's authorization-code flow. */
export function openIdGoogle(
  { clientId, clientSecret, redirectUri }: GoogleClient,
  { endpoints = GOOGLE, timeoutMs = 10_000 }: GoogleConnection = {},
): Google {
  const client = { client_id: clientId, redirect_uri: redirectUri };
  const openKeys = async () =>
    (await import("jose")).createRemoteJWKSet(new URL(endpoints.keys), { timeoutDuration: timeoutMs });
  let keys: ReturnType<typeof openKeys> | undefined;
  const signingKeys = () => keys ??= openKeys();

  async function fetchIdToken(code: string, verifier: string): Promise<string> {
    const { OAuth2RequestResult } = await import("@oslojs/oauth2");
    const grant = { grant_type: "authorization_code", code, code_verifier: verifier, client_secret: clientSecret };
    const response = await fetch(endpoints.token, {
      method: "POST",
      body: new URLSearchParams({ ...client, ...grant }),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const body = z.looseObject({}).catch({}).parse(await response.json().catch(() => null));
    const result = new OAuth2RequestResult(body);
    if (result.hasErrorCode()) {
      throw new Error(result.errorCode() + (result.hasErrorDescription() ? ` (${result.errorDescription()})` : ""));
    }
    if (typeof body.id_token !== "string") throw new Error(`the answer (${response.status}) has no id token`);
    return body.id_token;
  }

  async function identify(code: string, { verifier, nonce }: Attempt, now: Date): Promise<GoogleIdentity> {
    const { jwtVerify } = await import("jose");
    const { payload } = await jwtVerify(await fetchIdToken(code, verifier), await signingKeys(), {
      algorithms: ["RS256"],
      issuer: ISSUERS,
      audience: clientId,
      requiredClaims: ["exp", "sub", "email"],
      currentDate: now,
      clockTolerance: 60,
    });
    const claims = Claims.parse(payload);
    if (claims.nonce !== nonce) throw new Error("the id token belongs to another sign-in");
    return { googleId: claims.sub, email: claims.email, name: claims.name ?? null, emailProof: proofOf(claims) };
  }

  return {
    authorizationUrl: ({ state, nonce, verifier }) =>
      `${endpoints.authorize}?${new URLSearchParams({
        ...client,
        response_type: "code",
        scope: "openid email profile",
        prompt: "select_account",
        state,
        nonce,
        code_challenge: createHash("sha256").update(verifier).digest("base64url"),
        code_challenge_method: "S256",
      })}`,
    identify: (code, attempt, now) => identify(code, attempt, now).catch(explain),
    ping: () => signingKeys().then((keys) => keys.reload()).catch(explain),
  };
}

function proofOf({ email, email_verified, hd }: z.infer<typeof Claims>): GoogleIdentity["emailProof"] {
  if (email_verified !== true && email_verified !== "true") return "none";
  return hd || email.toLowerCase().endsWith("@gmail.com") ? "current" : "past";
}

function explain(error: unknown): never {
  throw new ServiceError(`Google sign-in: ${describeFailure(error)}`, { cause: error });
}
