// npm runs this before it packs the package or installs it from git, with the dependencies already in place.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildIfStale, root, VITE } from "./toolchain.js";

if (existsSync(join(root, ...VITE))) buildIfStale();
