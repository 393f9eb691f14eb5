// The whole pipeline, from picture to band, scored on scenes that no model was trained on.

import { randomScene } from '../../fixtures/random-scene';
import type { Scene, Truth } from '../../fixtures/scene';
import { bandOf } from '../../src/combat/rules/range';
import { gapBetween } from '../../src/geometry/body';
import { mean, quantile } from '../../src/geometry/statistics';
import { callShot } from '../../src/referee/measure/call';
import { calibrate } from '../../src/vision/calibrate/calibrate';
import { findThings } from '../../src/vision/reconstruct/find';
import { readGap } from '../../src/vision/reconstruct/gap-reading';
import type { Look } from '../../src/vision/reconstruct/look';
import { sightTap } from '../../src/vision/reconstruct/sight-tap';
import { boxIoU } from '../../src/vision/segment/overlap';
import { readers } from './readers';

const FIRST_SEED = 700_000;
const SAME_THING_OVERLAP = 0.4;

export const heldOutScene = (index: number, width: number) =>
  randomScene(FIRST_SEED + index, { width, height: (width * 9) / 16, units: 6 });

export function lookAt(segmenter, { picture }: Pick<Scene, 'picture'>): Look {
  const calibration = calibrate(readers, picture, { kind: 'auto' }, {});
  if (calibration.kind === 'refused') throw new Error(calibration.advice);
  return { picture, calibration, segmenter };
}

const percent = (truths: boolean[]) => 100 * mean(truths.map(Number));
const figuresBand = (lengthCm: number) => bandOf(lengthCm, 'figure', false);

/** For every pair of units, what a method reads beside the truth. */
export function shotsIn<Seen>(scene: Scene, see: (unit: Truth) => Seen, read: (first: Seen, second: Seen) => object) {
  const units = scene.objects.filter(({ kind }) => kind === 'unit').map((unit) => ({ unit, seen: see(unit) }));
  return units.flatMap((first, index) =>
    units.slice(index + 1).map((second) => ({
      ...read(first.seen, second.seen),
      trueCm: gapBetween(first.unit.body, second.unit.body).lengthCm,
    })),
  );
}

export async function ourShots(scene: Scene, look: Look) {
  const seen = new Map();
  for (const { id, kind, tap } of scene.objects) if (kind === 'unit') seen.set(id, await sightTap(look, tap));
  const sizes = scene.objects.flatMap(({ id, size }) => (seen.has(id) ? [seen.get(id).size === size] : []));
  return Object.assign(
    shotsIn(scene, ({ id }) => seen.get(id), readGap),
    { sizes },
  );
}

export function gapFigures(shots) {
  const errors = shots.map(({ lengthCm, trueCm }) => Math.abs(lengthCm - trueCm));
  const right = shots.map(({ lengthCm, trueCm }) => figuresBand(lengthCm) === figuresBand(trueCm));
  const sure = shots.map(
    (shot) => callShot({ plusMinusCm: 0, ...shot }, { shooter: 'figure', micro: false }).confident,
  );
  return {
    medianCm: quantile(errors, 0.5),
    p90Cm: quantile(errors, 0.9),
    rightBand: percent(right),
    wrongAndSure: percent(sure.map((isSure, index) => isSure && !right[index])),
    tooClose: 100 - percent(sure),
    held: percent(shots.map(({ plusMinusCm }, index) => errors[index] <= plusMinusCm)),
  };
}

export async function findsIn(scene: Scene, look: Look) {
  const unclaimed = new Set(await findThings(look));
  const things = scene.objects.map(({ kind, box }) => {
    const match = [...unclaimed].find(({ outline }) => boxIoU(outline.box, box) >= SAME_THING_OVERLAP);
    unclaimed.delete(match);
    return { kind, foundAs: match?.kind };
  });
  return [...things, ...[...unclaimed].map(({ kind }) => ({ kind: undefined, foundAs: kind }))];
}

export function findFigures(finds) {
  const found = (wanted) =>
    percent(finds.filter(({ kind }) => kind === wanted).map(({ foundAs }) => foundAs !== undefined));
  const claims = finds.filter(({ foundAs }) => foundAs);
  return {
    units: found('unit'),
    parts: found('part'),
    real: percent(claims.map(({ kind }) => kind !== undefined)),
    rightKind: percent(claims.filter(({ kind }) => kind).map(({ kind, foundAs }) => kind === foundAs)),
  };
}
