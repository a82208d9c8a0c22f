/** Where a scenario puts what it counts. */
export interface Report {
  figure(what: string, value: unknown): void;
  /** A figure that has one right value. */
  check(what: string, value: unknown, expected: unknown): void;
}
