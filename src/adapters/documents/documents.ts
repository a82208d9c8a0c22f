import type { Worker } from "node:worker_threads";
import { startWorker } from "#adapters/workers.ts";
import { formatOf } from "./format.ts";
import { failure, type Reading, READING_SECONDS } from "./reading.ts";

export type { Reading };

/** "doc" is whatever Word saves under that name: its binary format, Word XML or RTF. */
export type DocumentKind = "pdf" | "docx" | "doc";

export const MEDIA_TYPES: Record<DocumentKind, string> = {
  pdf: "application/pdf",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  doc: "application/msword",
};

export interface Documents {
  /** Judged by content, never by name. Null for anything that is not a PDF or a Word document. */
  kindOf(bytes: Uint8Array): Promise<DocumentKind | null>;
  /** The text in reading order, one paragraph or bullet a line. A bad file is an answer, not an exception. */
  read(bytes: Uint8Array): Promise<Reading>;
  close(): Promise<void>;
}

const KINDS = { pdf: "pdf", docx: "docx", lockedDocx: "docx", doc: "doc", wordXml: "doc", rtf: "doc" } as const;

/** Reads one file at a time in a worker, which can be ended when a file takes too long and gives its memory back. */
export function workerDocuments({ timeLimitMs = READING_SECONDS * 1000, idleMs = 30_000 } = {}): Documents {
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function start(): Worker {
    const started = startWorker("adapters/documents/documents.worker.ts");
    const forget = () => {
      if (worker === started) worker = undefined;
    };
    return started.on("error", forget).on("exit", forget);
  }

  async function stop() {
    clearTimeout(idleTimer);
    const stopping = worker;
    worker = undefined;
    await stopping?.terminate();
  }

  async function readNow(bytes: Uint8Array): Promise<Reading> {
    clearTimeout(idleTimer);
    const reader = worker ??= start();
    reader.ref();
    try {
      const reading = await ask(reader, bytes, timeLimitMs);
      if (!reading.ok && reading.reason === "too_slow") await stop();
      return reading;
    } finally {
      reader.unref();
      idleTimer = setTimeout(stop, idleMs);
      idleTimer.unref();
    }
  }

  return {
    async kindOf(bytes) {
      const format = await formatOf(bytes);
      return format && KINDS[format];
    },
    read(bytes) {
      const reading = queue.then(() => readNow(bytes));
      queue = reading.catch(() => {});
      return reading;
    },
    close: () => queue.then(stop),
  };
}

function ask(worker: Worker, bytes: Uint8Array, timeLimitMs: number): Promise<Reading> {
  const { promise, resolve, reject } = Promise.withResolvers<Reading>();
  const timer = setTimeout(() => resolve(failure("too_slow")), timeLimitMs);
  worker.on("message", resolve).on("error", reject);
  // Copied, because a view would take the whole of its buffer along.
  const copy = new Uint8Array(bytes);
  worker.postMessage(copy, [copy.buffer]);
  return promise.finally(() => {
    clearTimeout(timer);
    worker.off("message", resolve).off("error", reject);
  });
}
