// Time, randomness and logging are passed around, so that tests can move the clock and read the log.
import { randomBytes } from "node:crypto";
import process from "node:process";
import { v7 as timeOrderedUuid } from "uuid";

export interface Clock {
  now(): Date;
}

export interface Random {
  /** A UUID. Later ones sort after earlier ones, which also means that it tells when it was made. */
  id(): string;
  /** 256 unguessable bits, safe in a URL or a cookie. */
  secret(): string;
}

export type LogFields = Record<string, string | number | boolean | null | undefined>;

export interface Logger {
  info(message: string, fields?: LogFields): void;
  error(message: string, error: unknown, fields?: LogFields): void;
}

export const systemClock: Clock = { now: () => new Date() };

let lastWritten = { ms: NaN, iso: "" };

/** `toISOString` is slow, and a busy server asks for the same millisecond many times. */
export function isoOf(time: Date): string {
  if (time.getTime() !== lastWritten.ms) lastWritten = { ms: time.getTime(), iso: time.toISOString() };
  return lastWritten.iso;
}

export const systemRandom: Random = {
  id: () => timeOrderedUuid(),
  secret: () => randomBytes(32).toString("base64url"),
};

/** Writes one JSON object a line. */
export function jsonLogger(clock: Clock, write: (line: string) => void): Logger {
  const log = (level: string, message: string, fields?: LogFields) =>
    write(JSON.stringify({ time: isoOf(clock.now()), level, message, ...fields }));
  return {
    info: (message, fields) => log("info", message, fields),
    error: (message, error, fields) =>
      log("error", message, { ...fields, error: error instanceof Error ? error.stack : String(error) }),
  };
}

const BATCH_MS = 20;

/** Gathers lines and writes them together, since a write costs more than serving a cached page. */
export function inBatches(write: (lines: string) => void): (line: string) => void {
  const waiting: string[] = [];
  function flush() {
    try {
      if (waiting.length > 0) write(waiting.splice(0).join("\n"));
    } catch {
      // A log on a full disk loses these lines. Thrown from a timer, the error would end the server.
    }
  }
  process.on("exit", flush);
  return (line) => {
    if (waiting.push(line) === 1) setTimeout(flush, BATCH_MS);
  };
}
