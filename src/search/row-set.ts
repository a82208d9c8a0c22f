/** Rowids, a bit each. A clause's matches among 100,000 rows take 12 kB, and two such sets meet in microseconds. */
export class RowSet {
  readonly #words: Int32Array;

  private constructor(words: Int32Array) {
    this.#words = words;
  }

  static of(rowids: readonly number[]): RowSet {
    return new RowSet(new Int32Array()).replacedFrom(0, rowids);
  }

  get bytes(): number {
    return this.#words.byteLength;
  }

  get isEmpty(): boolean {
    return this.#words.every((word) => word === 0);
  }

  has(rowid: number): boolean {
    return rowid >> 5 < this.#words.length && ((this.#words[rowid >> 5] ?? 0) & 1 << rowid) !== 0;
  }

  and(other: RowSet): RowSet {
    return new RowSet(this.#words.map((word, n) => word & (other.#words[n] ?? 0)));
  }

  or(other: RowSet): RowSet {
    if (other.bytes > this.bytes) return other.or(this);
    return new RowSet(this.#words.map((word, n) => word | (other.#words[n] ?? 0)));
  }

  /** The rows below `first` as they are, and from there on only `rowids`. */
  replacedFrom(first: number, rowids: readonly number[]): RowSet {
    const words = new Int32Array((rowids.reduce((max, rowid) => Math.max(max, rowid), first) >> 5) + 1);
    words.set(this.#words.subarray(0, first >> 5));
    words[first >> 5] = (this.#words[first >> 5] ?? 0) & ~(-1 << first);
    for (const rowid of rowids) words[rowid >> 5] = (words[rowid >> 5] ?? 0) | 1 << rowid;
    return new RowSet(words);
  }
}
