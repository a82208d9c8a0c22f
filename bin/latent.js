#!/usr/bin/env node
import { join } from "node:path";
import process from "node:process";
import { ensureBuilt, handOverToDeno, IMPORT_HEAP, LEAN_HEAP, root } from "../scripts/toolchain.js";

ensureBuilt();
const heap = process.argv[2] === "import" ? IMPORT_HEAP : LEAN_HEAP;
handOverToDeno([heap, join(root, "dist/server/main.js"), ...process.argv.slice(2)]);
