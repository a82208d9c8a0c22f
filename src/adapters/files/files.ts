import { ServiceError } from "../service-error.ts";

export class FilesUnreachable extends ServiceError {}

/** Where uploads are kept. Keys are made by the server, of letters, digits, `-` and `/`; never of a user's text. */
export interface Files {
  /** Once this resolves, the file survives a crash. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  get(key: string): Promise<Uint8Array<ArrayBuffer> | null>;
  /** Deleting a file that is not there succeeds. */
  delete(key: string): Promise<void>;
  list(): AsyncIterable<{ key: string; modifiedAt: Date }>;
  /** Checks that the store can be reached. */
  ping(): Promise<void>;
}

export const isFileKey = (key: string) => /^[\w-]+(\/[\w-]+)*$/.test(key);

export function checkedKey(key: string): string {
  if (!isFileKey(key)) throw new Error(`Not a file key: ${key}`);
  return key;
}
