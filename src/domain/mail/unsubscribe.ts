import { createHmac } from "node:crypto";
import type { Reader } from "#kv/transaction.ts";
import { type User, users } from "../accounts/store.ts";
import type { Services } from "../context.ts";
import { digest } from "../digest.ts";
import { notFound } from "../refusal.ts";
import { MAIL_KINDS, type MailKind } from "./labels.ts";

/** Signed rather than stored, so that it costs no record and works for as long as the account lasts. */
function tokenFor(user: User, kind: MailKind): string {
  return [user.id, kind, createHmac("sha256", user.unsubscribeKey).update(kind).digest("base64url")].join(".");
}

export function unsubscribePath(user: User, kind: MailKind): string {
  return `/unsubscribe?token=${tokenFor(user, kind)}`;
}

export async function checkUnsubscribeLink({ store }: Services, token: string): Promise<MailKind> {
  return (await readToken(store, token)).kind;
}

export function unsubscribe({ store }: Services, token: string): Promise<MailKind> {
  return store.transact(async (tx) => {
    const { user, kind } = await readToken(tx, token);
    tx.put(users, { ...user, mailChoices: { ...user.mailChoices, [kind]: false } });
    return kind;
  });
}

async function readToken(reader: Reader, token: string): Promise<{ user: User; kind: MailKind }> {
  const [userId = "", name] = token.split(".");
  const kind = (Object.keys(MAIL_KINDS) as MailKind[]).find((known) => known === name);
  const user = await reader.get(users, userId);
  if (user && kind && digest(token) === digest(tokenFor(user, kind))) return { user, kind };
  throw notFound("This link is incomplete, or its account is gone. You can also choose your mail in Settings.", {
    title: "Invalid unsubscribe link",
    back: { href: "/dashboard?tab=settings", label: "Open Settings" },
  });
}
