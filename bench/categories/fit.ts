import { type Input, type Layer, softmax, UNIT } from "#reading/categories/model/layer.ts";

export interface Example extends Input {
  /** The chance that each outcome should get. */
  wanted: number[];
}

const STEPS = 120;
const FIRST_RATE = 0.4;
/** A weight whose slope is far below this moves slowly, where Adam would throw it about. */
const SMALL_SLOPE = 0.3;

/** The weights that fit best, with `penalty` on their squares. It uses Adam on the whole set, so it needs no seed. */
export function fit(examples: Example[], penalty: number): Layer {
  const outcomes = examples[0]?.wanted.length ?? 0;
  const names = [...new Set(examples.flatMap(({ features }) => features.map(({ name }) => name)))].sort();
  const places = new Map(names.map((name, n) => [name, n * outcomes]));
  const rows = examples.map(({ features, ...rest }) => ({
    ...rest,
    features: features.map(({ name, value }) => ({ at: places.get(name) as number, value })),
  }));
  const zeros = () => new Float64Array(names.length * outcomes);
  const [weights, means, squares] = [zeros(), zeros(), zeros()];

  for (let step = 1; step <= STEPS; step++) {
    const slopes = weights.map((weight) => penalty * weight);
    for (const { features, start, wanted } of rows) {
      const scores = [...start];
      for (const { at, value } of features) {
        for (let n = 0; n < outcomes; n++) (scores[n] as number) += value * (weights[at + n] as number);
      }
      const errors = softmax(scores).map((got, n) => got - (wanted[n] as number));
      for (const { at, value } of features) {
        for (let n = 0; n < outcomes; n++) (slopes[at + n] as number) += value * (errors[n] as number);
      }
    }
    const rate = FIRST_RATE * (1 - step / STEPS);
    slopes.forEach((slope, at) => {
      const mean = means[at] = 0.9 * (means[at] as number) + 0.1 * slope;
      const square = squares[at] = 0.95 * (squares[at] as number) + 0.05 * slope ** 2;
      (weights[at] as number) -= rate * mean / (Math.sqrt(square / (1 - 0.95 ** step)) + SMALL_SLOPE);
    });
  }
  const inUnits = (at: number) => [...weights.subarray(at, at + outcomes)].map((weight) => Math.round(weight / UNIT));
  return new Map([...places].map(([name, at]) => [name, inUnits(at)]));
}
