import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import { passageAboutTheWork } from "../sections/excerpt.ts";
import { textOfJob } from "../skills/inferred.ts";
import type { Posting } from "./posting.ts";

/** Two titles may be one role at two levels, which rightly share their duties. */
const TITLES_OF_BOILERPLATE = 3;

/** Learns, as a file is read, which sentences a company puts in all kinds of jobs. */
export class Repeats {
  #titles = new LRUCache<string, Set<string>>({ max: 20_000 });

  /** The checksums of the sentences that would open its excerpt, but that say nothing of this job. */
  boilerplateOf(posting: Posting): number[] {
    const { sentences } = passageAboutTheWork(textOfJob(posting));
    return sentences.map((sentence) => crc32(sentence)).filter((checksum) => {
      const key = `${checksum} ${posting.company}`;
      const titles = this.#titles.get(key) ?? new Set();
      if (titles.size < TITLES_OF_BOILERPLATE) this.#titles.set(key, titles.add(posting.title));
      return titles.size >= TITLES_OF_BOILERPLATE;
    });
  }
}
