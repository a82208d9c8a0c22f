import { mkdir, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const SOURCE = "node_modules/@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2";
const FOLDER = ".cache/fonts";

/** Latin Extended-A, Romanian's comma letters and the currency signs, as in `src/ui/fonts.css`. */
const RANGES = [[0x100, 0x17f], [0x218, 0x21b], [0x20a0, 0x20c0]] as const;

/**
 * Inter's extended Latin file is 85 kB, so one "Łódź" would nearly double a job page. This cuts it down to what
 * European names and salaries need, as `.cache/fonts/inter-accented.woff2`.
 */
export function accentedLetters(): Plugin {
  return {
    name: "accented-letters",
    applyToEnvironment: ({ name }) => name === "client",
    async buildStart() {
      const letters = RANGES.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n));
      const font = await readFile(SOURCE);
      const subset = await subsetFont(font, String.fromCodePoint(...letters), {
        targetFormat: "woff2",
        variationAxes: { wght: { min: 400, max: 600 } },
        noLayoutClosure: true,
      });
      await mkdir(FOLDER, { recursive: true });
      await writeFile(`${FOLDER}/inter-accented.woff2`, subset);
    },
  };
}
