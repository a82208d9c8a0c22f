import { ensureBuilt } from "./toolchain.js";

ensureBuilt();
