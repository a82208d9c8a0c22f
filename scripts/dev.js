import { ensureInstalled, handOverToDeno, VITE } from "./toolchain.js";

ensureInstalled();
handOverToDeno(VITE);
