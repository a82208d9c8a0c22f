import { parentPort } from "node:worker_threads";
import { readDocument } from "./read.ts";

parentPort?.on("message", async (bytes: Uint8Array) => parentPort?.postMessage(await readDocument(bytes)));
