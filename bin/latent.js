#!/usr/bin/env node
import { join } from "node:path";
import process from "node:process";
import { ensureBuilt, handOverToDeno, LEAN_HEAP, root } from "../scripts/toolchain.js";

ensureBuilt();
handOverToDeno([LEAN_HEAP, join(root, "dist/server/main.js"), ...process.argv.slice(2)]);
