import { succeeded } from "./client.ts";

export const aRow = (details = {}) => ({
  title: "Vision Engineer",
  company: "Tessel Robotics",
  location: "Lyon, France",
  description: "Teach our robots to see what they pick up.",
  ...details,
});

export function csvOf(rows) {
  const headers = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headers, ...rows.map((row) => headers.map((header) => row[header] ?? ""))];
  return lines.map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(",")).join("\n");
}

export const aJobFile = (rows = [aRow()]) => new File([csvOf(rows)], "jobs.csv");

/** Resolves to the id of an import that waits in its preview. */
export async function anUpload(admin, rows?) {
  const { status, location, text } = await admin.submit("/admin/imports", { file: aJobFile(rows) });
  if (status !== 303) throw new Error(`The upload was refused: ${text}`);
  return location.split("/").at(-1);
}

/** Imports the rows to the end, and resolves to the import. */
export async function anImport(board, admin, rows?, form?) {
  const id = await anUpload(admin, rows);
  await admin.submit(`/admin/imports/${id}/start`, form);
  await board.runTasks();
  return succeeded(await admin.get(`/api/admin/imports/${id}`));
}
