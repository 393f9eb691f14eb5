// Finds a toy among some pixels by its colours alone, so it may be turned any way, or half hidden in a hand.

import { meanPoint } from '../../../geometry/polygon';
import { evenSample } from '../../../geometry/statistics';
import type { Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { spotOf } from '../../image/regions';
import { colourDensity, colourModelOf, colourPoint } from '../../recognise/colouring';
import type { Keyframe, LitKeyframe } from '../frame';
import type { Appearance } from '../objects/track';
import { pixelsPerCmIn } from '../region';
import { coloursOf } from './template';

interface Speck extends Vec2 {
  readonly point: readonly number[];
  /** How common its colour is among all the pixels. */
  readonly commonness: number;
}

/** An even sample of some pixels. */
export interface Specks {
  readonly specks: readonly Speck[];
  readonly pixelsEach: number;
}

export interface Peak {
  readonly spot: Vec2;
  /** Of the toy, the share that seems to show there. */
  readonly share: number;
  readonly specks: readonly Speck[];
}

/** A colour speaks for the toy when it is this many times commoner on the toy than among all the pixels. */
const TELLING_FACTOR = 1.5;
/** A colour that covers less of the toy than this says nothing, however rare it is elsewhere. */
const LEAST_DENSITY = 0.03;
/** Of the toy, the share that must show. */
const LEAST_SHOWING_SHARE = 0.15;
/** A toy lies within this radius of its middle, in sides of a square of its own area. */
const RADIUS_PER_SIDE = 0.8;
const MOST_SEEDS = 60;

export const radiusCmOf = ({ areaCm2 }: Appearance): number => RADIUS_PER_SIDE * Math.sqrt(areaCm2);

export function specksOf(keyframe: LitKeyframe, pixels: readonly number[], most: number): Specks {
  const sample = evenSample(pixels, most);
  const colours = coloursOf(keyframe, sample);
  const all = colourModelOf(colours);
  const specks = colours.map(colourPoint).map((point, index) => {
    const { x, y } = spotOf(sample[index], keyframe.frame.small.width);
    return { x, y, point, commonness: colourDensity(point, all) };
  });
  return { specks, pixelsEach: pixels.length / sample.length };
}

/** The places where a toy's colours gather, the fullest first. */
export function peaksOf(keyframe: Keyframe, { specks, pixelsEach }: Specks, toy: Appearance, most: number): Peak[] {
  if (specks.length === 0) return [];
  const wholeAt = (spot: Vec2): number => (toy.areaCm2 * pixelsPerCmIn(keyframe, spot) ** 2) / pixelsEach;
  // Where the toy is most of the pixels, its colours cannot be much commoner on it than among them.
  const factor = Math.min(TELLING_FACTOR, specks.length / wholeAt(meanPoint(specks)) / 2);
  const telling = specks.filter(
    ({ point, commonness }) => colourDensity(point, toy.colours) > Math.max(LEAST_DENSITY, factor * commonness),
  );
  const peaks = evenSample(telling, MOST_SEEDS).map((seed) => {
    const radiusPx = radiusCmOf(toy) * pixelsPerCmIn(keyframe, seed);
    const around = (middle: Vec2): Speck[] => telling.filter((speck) => distance2(speck, middle) < radiusPx);
    const group = around(meanPoint(around(seed)));
    return { spot: meanPoint(group), share: group.length / wholeAt(seed), specks: group, radiusPx };
  });
  const kept: Peak[] = [];
  for (const peak of peaks.filter(({ share }) => share >= LEAST_SHOWING_SHARE).sort((a, b) => b.share - a.share))
    if (kept.every(({ spot }) => distance2(spot, peak.spot) > peak.radiusPx / 2)) kept.push(peak);
  return kept.slice(0, most);
}
