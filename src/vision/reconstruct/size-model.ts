// R9's sizes go by what a toy is more than by its length. A very small network guesses that from its silhouette.
import layers from '../../../models/body-shape/sizes.json';
import type { Body } from '../../geometry/body';
import { extentOf, reachesOf } from '../../geometry/compass';
import { maxBy, mean, sum } from '../../geometry/statistics';
import { outputsFor } from './perceptron';
import type { ShapeFeatures } from './shape-features';
import type { View } from './view';

export const LEARNED_SIZES = ['figure', 'steed', 'vehicle'] as const;
export type SizeClass = (typeof LEARNED_SIZES)[number] | 'titan';

/** Anything longer or taller than this, in centimetres, is a titan (R9). */
const TITAN_FROM_CM = 20;
/** A silhouette of this mean radius, in centimetres, is of a middling toy. */
const USUAL_RADIUS_CM = 3;

/** `clearanceCm` is the camera's height above the toy's base. */
export const sizeInputsOf = ({ values, radius }: ShapeFeatures, clearanceCm: number): number[] => [
  ...values,
  2 * Math.log((radius * clearanceCm * Math.cos(values[values.length - 1])) / USUAL_RADIUS_CM),
];

/** How likely each size is. They add up to 1. */
function sizeChances(views: readonly View[], body: Body): Record<SizeClass, number> {
  if (Math.max(extentOf(reachesOf(body.footprint)).length, body.heightCm) >= TITAN_FROM_CM)
    return { figure: 0, steed: 0, vehicle: 0, titan: 1 };
  const logits = views.map(({ shape, estimate }) =>
    outputsFor(layers, sizeInputsOf(shape, estimate.camera.position.z - body.baseCm)),
  );
  const odds = LEARNED_SIZES.map((_, size) => Math.exp(mean(logits.map((each) => each[size])) || 0));
  const [figure, steed, vehicle] = odds.map((each) => each / sum(odds));
  return { figure, steed, vehicle, titan: 0 };
}

/** A size is doubtful while those with other bands have this chance together. */
const DOUBTFUL_CHANCE = 0.25;

export interface SizeGuess {
  readonly size: SizeClass;
  /** Another that it may well be, whose bands differ. */
  readonly rivalSize?: SizeClass;
}

/** A suggestion: only its owner knows what a toy is. */
export function guessSize(views: readonly View[], body: Body): SizeGuess {
  const chances = sizeChances(views, body);
  const size = maxBy([...LEARNED_SIZES, 'titan' as const], (each) => chances[each]) ?? 'figure';
  const others = LEARNED_SIZES.filter((other) => (other === 'vehicle') !== (size === 'vehicle'));
  const isDoubtful = sum(others.map((other) => chances[other])) >= DOUBTFUL_CHANCE;
  return { size, rivalSize: isDoubtful ? maxBy(others, (other) => chances[other]) : undefined };
}
