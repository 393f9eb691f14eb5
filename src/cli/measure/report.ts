// The JSON that `measure` prints. Programs rely on these names: add to them, and never change one.

import type { Size } from '../../combat/rules/tables';
import { centreOf } from '../../geometry/body';
import { type Box, cm, type ImagePoint } from '../../geometry/units';
import { type Call, callShot } from '../../referee/measure/call';
import type { Calibration } from '../../vision/calibrate/calibration';
import { type Cure, type Reading, readGap } from '../../vision/reconstruct/gap-reading';
import { type Sighting, unmeasuredHill } from '../../vision/reconstruct/sighting';
import type { SegmenterName } from '../../vision/segment/segmenter';
import { rounded } from '../print';

export interface MeasuredItem {
  readonly tap: ImagePoint;
  readonly sighting: Sighting;
}

export interface ItemPair {
  readonly a: number;
  readonly b: number;
  readonly reading: Reading;
  readonly call: Call;
}

export interface Measurement {
  readonly calibration: Calibration;
  readonly items: readonly MeasuredItem[];
  readonly pairs: readonly ItemPair[];
  readonly found?: readonly Sighting[];
  /** Only where toys were outlined. */
  readonly segmenter?: SegmenterName;
}

interface PlaceJson {
  readonly cm: readonly number[];
  readonly box?: Box;
  readonly footprintCm?: readonly (readonly number[])[];
  readonly heightCm?: number;
  readonly size?: Size;
  readonly onUnmeasuredHill?: boolean;
}

/** To a hundredth of a millimetre, which keeps four figures even between two marks of a close-up ruler. */
const printed = (value: number): number => rounded(value, 3);

/** Where the app asks the players, the command names its flag. */
const FLAG_ADVICE: Partial<Record<Cure, string>> = {
  'confirm-spot': 'No toy was found there: give --toy a pixel well inside one, or --point for a spot on the floor.',
  'choose-scale': 'The sheet and the tape disagree: say which is right with --trust sheet or --trust tape.',
};

export const pairsOf = (items: readonly Sighting[]): ItemPair[] =>
  items.flatMap((first, a) =>
    items.slice(a + 1).map((second, offset) => {
      const exact = readGap(first, second);
      // The call is made on the printed figures, so that a reader who checks it comes to the same band.
      const reading = { ...exact, lengthCm: cm(printed(exact.lengthCm)), plusMinusCm: cm(printed(exact.plusMinusCm)) };
      const call = callShot(reading, { shooter: 'figure', micro: false, isPhoto: true });
      return {
        a,
        b: a + 1 + offset,
        reading,
        call: { ...call, advice: FLAG_ADVICE[reading.cure] ?? call.advice },
      };
    }),
  );

export function placeJson(sighting: Sighting): PlaceJson {
  const { body, outline, size, kind } = sighting;
  const { x, y, z } = centreOf(body);
  const centre = [x, y, z].map(printed);
  if (!outline) return { cm: centre };
  return {
    cm: centre,
    box: outline.box,
    footprintCm: body.footprint.map((corner) => [corner.x, corner.y].map(printed)),
    heightCm: printed(body.heightCm),
    size,
    onUnmeasuredHill: kind !== 'terrain' && unmeasuredHill(sighting) !== null,
  };
}

export const pairJson = ({ a, b, reading, call }: ItemPair): object => ({
  a,
  b,
  centreCm: printed(reading.centreCm),
  gapCm: reading.lengthCm,
  plusMinusCm: reading.plusMinusCm,
  band: call.band,
  tooClose: call.tooClose,
  confident: call.confident,
  advice: call.advice,
});

export const referenceJson = ({ camera, kind, unit, warnings }: Calibration): object => ({
  kind,
  focalPx: printed(camera.focalPx),
  unit,
  cameraHeightCm: printed(camera.position.z),
  warnings,
});

export function reportOf({ calibration, items, pairs, found, segmenter }: Measurement): object {
  const { camera } = calibration;
  return {
    width: camera.width,
    height: camera.height,
    reference: referenceJson(calibration),
    segmenter,
    items: items.map(({ tap, sighting }) => ({
      kind: sighting.kind === 'point' ? 'point' : 'toy',
      px: [tap.x, tap.y],
      ...placeJson(sighting),
    })),
    pairs: pairs.map(pairJson),
    found: (found ?? []).map((sighting) => ({
      kind: sighting.kind,
      ...placeJson(sighting),
      size: sighting.kind === 'unit' ? sighting.size : undefined,
    })),
  };
}
