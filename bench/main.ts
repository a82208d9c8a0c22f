// `npm run bench -- NAME` runs bench/NAME/main.ts with the arguments that follow. With no name, it is the speed benchmark.
import { existsSync } from "node:fs";
import process from "node:process";

const name = /^\w/.test(process.argv[2] ?? "") ? process.argv.splice(2, 1)[0] : "speed";
const entry = new URL(`./${name}/main.ts`, import.meta.url);
if (existsSync(entry)) {
  await import(entry.href);
} else {
  console.error(`There is no benchmark called "${name}".`);
  process.exitCode = 1;
}
