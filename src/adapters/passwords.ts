import { Buffer } from "node:buffer";
import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Turns } from "#kv/turns.ts";

export interface Passwords {
  hash(password: string): Promise<string>;
  /** With no hash it does the same work and says no, so that timing does not tell who has an account. */
  matches(password: string, hash: string | null): Promise<boolean>;
}

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** One of OWASP's recommended settings. A hash records its own cost, so this can rise later. */
const RECOMMENDED: Cost = { N: 2 ** 14, r: 8, p: 5 };

export function scryptPasswords(cost: Cost = RECOMMENDED): Passwords {
  // One at a time: each takes a core and 16 MB, and a flood of logins must leave both to the pages.
  const turns = new Turns();
  const derive = (password: string, salt: string, { N, r, p }: Cost) =>
    turns.take(() =>
      new Promise<Uint8Array>((resolve, reject) => {
        const options = { N, r, p, maxmem: 256 * r * (N + p) };
        scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) => error ? reject(error) : resolve(key));
      })
    );

  return {
    async hash(password) {
      const salt = randomBytes(16).toString("hex");
      return ["scrypt", cost.N, cost.r, cost.p, salt, Buffer.from(await derive(password, salt, cost)).toString("hex")]
        .join("$");
    },
    async matches(password, hash) {
      const [, N = cost.N, r = cost.r, p = cost.p, salt = "none", expected] = hash?.split("$") ?? [];
      const key = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
      return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, "hex"));
    },
  };
}
