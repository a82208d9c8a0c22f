/** Raise it when a change to `src/domain/reading` should reach the jobs that are already stored. */
export const READING_VERSION = 6;
