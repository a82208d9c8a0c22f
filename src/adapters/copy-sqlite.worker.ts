import process from "node:process";
import { DatabaseSync } from "node:sqlite";

// SQLite copies the file in one read transaction, while the board goes on writing to it.
process.once("message", ({ from, to }: { from: string; to: string }) => {
  const source = new DatabaseSync(from, { readOnly: true });
  source.exec("PRAGMA busy_timeout = 10000");
  source.prepare("VACUUM INTO ?").run(to);
  source.close();
  process.exit(0);
});
