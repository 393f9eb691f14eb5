// One view cannot tell a tall, thin toy from a low, deep one by geometry alone. A very small network, trained on our
// own toys, guesses from the silhouette's shape, and says how far off it usually is.
import layers from '../../../models/body-shape/weights.json';
import { KINDS, type Kind } from '../segment/outline';
import { outputsFor } from './perceptron';
import { type ShapeFeatures, SIDE_COUNT } from './shape-features';

/** A height above the toy's base, for each centimetre that the camera is above that base. */
export interface Rise {
  readonly share: number;
  readonly deviation: number;
}

export interface ShapeGuess {
  /** Where the tangent on each of `BEARINGS` touches the toy. */
  readonly touches: readonly Rise[];
  readonly top: Rise;
}

/** The model gives a mean absolute error, with Laplace tails. This is the standard deviation with the same 95% interval. */
const DEVIATIONS_PER_ERROR = Math.log(20) / 1.96;

export const inputsOf = (shape: ShapeFeatures, kind: Kind): number[] => [
  ...shape.values,
  ...KINDS.map((known) => Number(known === kind)),
];

export function guessShape(shape: ShapeFeatures, kind: Kind): ShapeGuess {
  const { radius, sides } = shape;
  // Each side's height and then the top's, in radii; and after them the logarithms of their errors.
  const outputs = outputsFor(layers, inputsOf(shape, kind));
  const riseOf = (output: (offset: number) => number): Rise => ({
    share: radius * Math.max(0, output(0)),
    deviation: radius * DEVIATIONS_PER_ERROR * Math.exp(output(SIDE_COUNT + 1)),
  });
  const between = (side: number, offset: number): number =>
    (1 - (side % 1)) * outputs[offset + Math.floor(side)] +
    (side % 1) * outputs[offset + (Math.ceil(side) % SIDE_COUNT)];
  return {
    touches: sides.map((side) => riseOf((offset) => between(side, offset))),
    top: riseOf((offset) => outputs[offset + SIDE_COUNT]),
  };
}
