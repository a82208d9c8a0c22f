import { Collection } from "#kv/collection.ts";
import type { MailKind } from "../mail/labels.ts";
import { isUnderReview } from "../review/policy.ts";
import type { Role } from "./labels.ts";

export interface User {
  id: string;
  username: string;
  /** In lower case. */
  email: string;
  emailVerifiedAt: string | null;
  name: string | null;
  bio: string | null;
  role: Role;
  /** Null for someone who signs in with Google only. */
  passwordHash: string | null;
  googleId: string | null;
  /** Sessions and reset links carry it, so raising it ends them all in one commit. */
  credentialsVersion: number;
  /** The kinds of mail that they have turned on or off. The others follow their defaults. */
  mailChoices: Partial<Record<MailKind, boolean>>;
  /** Signs their unsubscribe links. */
  unsubscribeKey: string;
  /** No record is kept of the jobs that they open. */
  browsesAnonymously: boolean;
  /** While set, they are hidden from other users and get no notifications. Their next login clears it. */
  deactivatedAt: string | null;
  /** The employers whose teams they have joined. It is here so that asking who may see a job reads nothing. */
  teamOwnerIds: string[];
  /** Signed up as an employer while review was on. An admin's approval clears it. */
  awaitsApproval: boolean;
  createdAt: string;
}

export const users = new Collection<User>("users", { logged: true });
export const userByEmail = users.unique("email", (user) => user.email);
export const userByUsername = users.unique("username", (user) => usernameKey(user.username));
export const userByGoogleId = users.unique("google", (user) => user.googleId ?? null);
export const usersWantingMatches = users.ordered("matches", {
  group: (user) => user.mailChoices.newMatches ? [] : null,
  order: (user) => user.createdAt,
});
export const usersByRole = users.ordered("role", { group: (user) => [user.role], order: (user) => user.createdAt });
export const employersToReview = users.ordered("review", {
  group: (user) => isUnderReview(user) ? [] : null,
  order: (user) => user.createdAt,
});

export function usernameKey(username: string): string {
  return username.normalize("NFKC").toLowerCase();
}

export interface Session {
  /** The digest of the token in the cookie. */
  id: string;
  userId: string;
  credentialsVersion: number;
  isRemembered: boolean;
  userAgent: string;
  createdAt: string;
  expiresAt: string;
}

export const sessions = new Collection<Session>("sessions", { expiresAt: (session) => session.expiresAt });
export const sessionsOfUser = sessions.ordered("user", {
  group: (session) => [session.userId],
  order: (session) => session.createdAt,
});

/** What a mailed or printed link proves. */
export interface Ticket {
  /** The digest of the token in the link. */
  id: string;
  purpose: "reset-password" | "verify-email" | "first-admin";
  userId: string | null;
  /** What the link was issued against. It stops working when this no longer matches the account. */
  binding: string;
  expiresAt: string;
}

export const tickets = new Collection<Ticket>("tickets", { expiresAt: (ticket) => ticket.expiresAt });
export const ticketsOfUser = tickets.ordered("user", {
  group: (ticket) => ticket.userId ? [ticket.userId] : null,
  order: (ticket) => ticket.expiresAt,
});
