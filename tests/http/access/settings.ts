import { users } from "#domain/accounts/store.ts";
import { unsubscribePath } from "#domain/mail/unsubscribe.ts";
import { everyone } from "#tests/support/access.ts";

async function unsubscribeLink({ board, candidate }) {
  const path = unsubscribePath(await board.services.store.get(users, candidate.id), "unreadMessages");
  return { query: new URL(path, board.url).searchParams };
}

export default {
  "GET /unsubscribe": [everyone(200), unsubscribeLink],
  "POST /unsubscribe": [everyone(200), unsubscribeLink],
};
