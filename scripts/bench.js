import { join } from "node:path";
import process from "node:process";
import { ensureBuilt, handOverToDeno, root } from "./toolchain.js";

ensureBuilt();
handOverToDeno([join(root, "bench/main.ts"), ...process.argv.slice(2)]);
