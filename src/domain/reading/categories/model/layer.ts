// Logistic regression, of which the category model has two layers.
import type { Category } from "../labels.ts";

/** What the model chooses among, in the order of its weights. The other categories are told by their titles. */
export const KINDS: readonly Category[] = [
  "ml-engineering",
  "ai-engineering",
  "ai-infrastructure",
  "data-engineering",
  "data-science",
  "research",
  "ai-solutions",
  "software-engineering",
];

/** For each feature, a weight for each outcome. */
export type Layer = ReadonlyMap<string, readonly number[]>;

export interface Input {
  features: { name: string; value: number }[];
  /** Each outcome's score before any feature counts. */
  start: readonly number[];
}

/** The feature that every input has. */
export const ALWAYS = { name: "*", value: 1 };
/** Weights are kept as whole multiples of this, for a smaller file. */
export const UNIT = 0.02;

export function chancesOf({ features, start }: Input, layer: Layer): number[] {
  const scores = [...start];
  for (const { name, value } of features) {
    const weights = layer.get(name);
    if (!weights) continue;
    for (let n = 0; n < weights.length; n++) (scores[n] as number) += UNIT * value * (weights[n] as number);
  }
  return softmax(scores);
}

export function softmax(scores: number[]): number[] {
  const raised = scores.map(Math.exp);
  const sum = raised.reduce((all, one) => all + one);
  return raised.map((one) => one / sum);
}
