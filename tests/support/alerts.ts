import { linkIn } from "./board.ts";
import { succeeded } from "./client.ts";

/** Saves an alert and confirms it by mail. A visitor's `details` need an `email`. */
export async function aConfirmedAlert(board, person, details = {}) {
  const alert = succeeded(await person.post("/api/alerts", details));
  if (!alert.isConfirmed) await board.aVisitor().submit(await confirmationLink(board, alert));
  return alert;
}

export async function confirmationLink(board, { email }) {
  return linkIn((await board.mail({ email })).findLast(({ subject }) => subject.startsWith("Confirm your job alert")));
}
