/** The secrets of one sign-in. They are made when it starts, and kept by the browser that started it. */
export interface Attempt {
  /** Ties the callback to that browser. */
  state: string;
  /** Ties the id token to this attempt. */
  nonce: string;
  /** Ties the code to this attempt (PKCE). */
  verifier: string;
}

export interface GoogleIdentity {
  /** Stays the same when the address changes. */
  googleId: string;
  email: string;
  name: string | null;
  /**
   * `current`: Google runs this mailbox (Gmail or Workspace). `past`: it checked an outside address once, which may
   * have changed hands since.
   */
  emailProof: "current" | "past" | "none";
}

/** Calls that reach Google throw a `ServiceError` when it fails, refuses, or sends a token that does not check out. */
export interface Google {
  authorizationUrl(attempt: Attempt): string;
  /** Trades the callback's code for the identity in a verified id token. */
  identify(code: string, attempt: Attempt, now: Date): Promise<GoogleIdentity>;
  /** Checks that Google can be reached. Only a sign-in can check the client's id and secret. */
  ping(): Promise<void>;
}

export const GOOGLE_CALLBACK_PATH = "/api/auth/google/callback";
