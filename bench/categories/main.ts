// Trains the category model, and says how it does on companies left out. See docs/building/categories-model.md.
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import type { Category } from "#reading/categories/labels.ts";
import { type Labelled, train } from "./train.ts";

const WEIGHTS = new URL("../../src/domain/reading/categories/model/weights.json", import.meta.url);

const path = process.argv[2];
if (!path) {
  console.error("Usage: npm run bench -- categories LABELLED");
  process.exit(1);
}
const labelled: Labelled = JSON.parse(readFileSync(path, "utf8"));
const { model: { sentence, posting }, unseen } = train(labelled);
const right = labelled.postings.filter(({ chances }, n) =>
  chances[unseen[n] as Category] === Math.max(...Object.values(chances))
);
console.log(`${right.length} of ${unseen.length} postings are read rightly by a model that has not met their company.`);

const json = JSON.stringify({ sentence: Object.fromEntries(sentence), posting: Object.fromEntries(posting) }, null, 2);
const onOneLine = (list: string) => list.replace(/\s+/g, "").replaceAll(",", ", ");
writeFileSync(WEIGHTS, `${json.replace(/\[[^\]]*\]/g, onOneLine)}\n`);
