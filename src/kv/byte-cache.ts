const ENTRY_BYTES = 150;

/** A map that never holds more than `capacity` bytes. What was read since it was last passed over is spared once. */
export class ByteCache<Value> {
  readonly #capacity: number;
  /** Oldest first. */
  readonly #entries = new Map<string, { value: Value; bytes: number; wasRead: boolean }>();
  #bytes = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get bytes(): number {
    return this.#bytes;
  }

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    if (entry) entry.wasRead = true;
    return entry?.value;
  }

  /** `valueBytes` is all that the value keeps alive. The key is counted here. */
  set(key: string, value: Value, valueBytes: number): void {
    this.delete(key);
    const bytes = valueBytes + 2 * key.length + ENTRY_BYTES;
    if (bytes > this.#capacity) return;
    this.#bytes += bytes;
    if (this.#bytes > this.#capacity) this.#evict();
    this.#entries.set(key, { value, bytes, wasRead: false });
  }

  delete(key: string): void {
    this.#bytes -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }

  #evict(): void {
    for (const [key, entry] of this.#entries) {
      if (this.#bytes <= this.#capacity) return;
      this.#entries.delete(key);
      if (entry.wasRead) this.#entries.set(key, { ...entry, wasRead: false });
      else this.#bytes -= entry.bytes;
    }
  }
}

/** Keeps texts that follow from their keys alone, and so never go stale. */
export function textCache(capacity: number): (key: string, make: () => string) => string {
  const texts = new ByteCache<string>(capacity);
  return (key, make) => {
    const known = texts.get(key);
    if (known !== undefined) return known;
    const text = make();
    // Reading a character makes V8 join a text that was built piece by piece, and let go of the pieces.
    text.charCodeAt(0);
    texts.set(key, text, 2 * text.length);
    return text;
  };
}
