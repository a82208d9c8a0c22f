import process from "node:process";
import { readDocument } from "./read.ts";

process.on("message", async (bytes: Uint8Array) => process.send?.(await readDocument(bytes)));
