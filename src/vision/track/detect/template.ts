// A thing is remembered as coloured dots on the level plane through its middle, so that any camera can look for it.

import { type Camera, dropToFloor, isInView, project } from '../../../geometry/camera';
import { meanPoint } from '../../../geometry/polygon';
import { evenSample } from '../../../geometry/statistics';
import { raise, type TablePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import { brightnessOf, type Colour, colourAt, contrastOf, tinted, untinted } from '../../image/colour';
import type { Picture } from '../../image/picture';
import { enlarged, reduced } from '../../image/shrink';
import { type Histogram, histogramOf } from '../../recognise/histogram';
import type { Outline } from '../../segment/outline';
import { covers } from '../../segment/overlap';
import type { Frame, Keyframe } from '../frame';
import { type Region, regionOf, silhouetteCm2, spotOf } from '../region';

export interface TemplatePixel {
  readonly place: TablePoint;
  /** In the light of the first frame. */
  readonly colour: Colour;
}

export interface Template {
  readonly dots: readonly TemplatePixel[];
  readonly centre: TablePoint;
  /** Where the camera was. */
  readonly seenFrom: TablePoint;
  readonly palette: Histogram;
  readonly areaCm2: number;
}

/** A shot, and how much brighter each channel is than in the first frame. */
export interface LitKeyframe extends Keyframe {
  readonly light: Colour;
}

interface Presence {
  /** The share of its dots that are no longer as they were. */
  readonly lostShare: number;
  /** Where it fits best, in `small`'s pixels from where it was expected. */
  readonly shift: Vec2;
}

/** A dot has changed when it is off by this many levels, plus a share of its brightness. */
const LOST_LEVELS = 22;
const LOST_SHARE = 0.15;
/** A dot that is off by this many levels is on something else altogether. */
const WRONG_LEVELS = 3 * LOST_LEVELS;
/** With less than this share in the picture, a thing cannot be judged. */
const IN_VIEW_SHARE = 0.8;
/** Searches compare no more dots than this. */
const MOST_SAMPLES = 160;

export function regionUnder({ small, scale }: Frame, outline: Outline): Region {
  const [left, top, right, bottom] = outline.box.map((edge) => Math.floor(edge / scale));
  const pixels: number[] = [];
  for (let y = Math.max(0, top); y <= Math.min(small.height - 1, bottom); y++) {
    for (let x = Math.max(0, left); x <= Math.min(small.width - 1, right); x++) {
      if (covers(outline, enlarged({ x, y }, scale))) pixels.push(y * small.width + x);
    }
  }
  const middle =
    Math.min(small.height - 1, (top + bottom) >> 1) * small.width + Math.min(small.width - 1, (left + right) >> 1);
  return regionOf(pixels.length > 0 ? pixels : [middle], small.width);
}

export const coloursOf = ({ frame, light }: LitKeyframe, pixels: readonly number[]): Colour[] =>
  pixels.map((pixel) => untinted(colourAt(frame.small, pixel), light));

export function templateOf(shot: LitKeyframe, region: Region, heightCm: number): Template {
  const { frame, camera } = shot;
  const colours = coloursOf(shot, region.pixels);
  const dots = region.pixels.flatMap((pixel, index) => {
    const place = dropToFloor(camera, enlarged(spotOf(pixel, frame.small.width), frame.scale), heightCm);
    return place ? [{ place: raise(place, heightCm), colour: colours[index] }] : [];
  });
  const { x, y } = meanPoint(dots.map(({ place }) => place));
  const centre = tablePoint(x, y, heightCm);
  return {
    dots,
    centre,
    seenFrom: camera.position,
    palette: histogramOf(colours),
    areaCm2: silhouetteCm2(shot, region),
  };
}

export function shiftTemplate(likeness: Template, by: Vec2): Template {
  const shifted = ({ x, y, z }: TablePoint): TablePoint => tablePoint(x + by.x, y + by.y, z);
  const dots = likeness.dots.map(({ place, colour }) => ({ place: shifted(place), colour }));
  return { ...likeness, dots, centre: shifted(likeness.centre), seenFrom: shifted(likeness.seenFrom) };
}

export function spotAt({ frame, camera }: Keyframe, place: TablePoint): Vec2 | null {
  const pixel = project(camera, place);
  return pixel && reduced(pixel, frame.scale);
}

export const sampled = (dots: readonly TemplatePixel[]): TemplatePixel[] => evenSample(dots, MOST_SAMPLES);

/** Whether nearly all of a thing is in the picture. */
export function isMostlyInView(camera: Camera, { dots }: Template): boolean {
  const samples = sampled(dots);
  return (
    samples.filter(({ place }) => isInView(camera, project(camera, place))).length > IN_VIEW_SHARE * samples.length
  );
}

/** The pixels that a thing should cover. */
export function regionAt(shot: Keyframe, { dots }: Pick<Template, 'dots'>, shift: Vec2 = { x: 0, y: 0 }): Region {
  const { small } = shot.frame;
  const pixels = new Set<number>();
  for (const { place } of dots) {
    const pixel = pixelNear(small, spotAt(shot, place), shift);
    if (pixel >= 0) pixels.add(pixel);
  }
  return regionOf([...pixels], small.width);
}

function contrastNear(picture: Picture, x: number, y: number, colour: Colour): number {
  if (!(x >= 0 && y >= 0 && x < picture.width - 1 && y < picture.height - 1)) return 0;
  const pixel = Math.floor(y) * picture.width + Math.floor(x);
  const { data, width } = picture;
  let contrast = 0;
  for (let channel = 0, at = 4 * pixel; channel < 3; channel++, at++) {
    // Between four pixels, a thing may show any blend of them.
    const lowest = Math.min(data[at], data[at + 4], data[at + 4 * width], data[at + 4 * width + 4]);
    const highest = Math.max(data[at], data[at + 4], data[at + 4 * width], data[at + 4 * width + 4]);
    contrast = Math.max(contrast, lowest - colour[channel], colour[channel] - highest);
  }
  return contrast;
}

/** The pixel nearest to a spot that has been shifted, or -1 outside the picture. */
export function pixelNear({ width, height }: Picture, spot: Vec2 | null, shift: Vec2): number {
  if (!spot) return -1;
  const x = Math.floor(spot.x + shift.x + 0.5);
  const y = Math.floor(spot.y + shift.y + 0.5);
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

/** How unlike the picture some colours are at their spots, each counting for at most 1. */
function misfitOf(picture: Picture, colours: readonly Colour[], spots: readonly (Vec2 | null)[], shift: Vec2): number {
  let total = 0;
  for (let index = 0; index < colours.length; index++) {
    const pixel = pixelNear(picture, spots[index], shift);
    total += pixel < 0 ? 1 : Math.min(1, contrastOf(colourAt(picture, pixel), colours[index]) / WRONG_LEVELS);
  }
  return total / colours.length;
}

function bestShift(misfitAt: (shift: Vec2) => number, reachPx: number): { shift: Vec2; misfit: number } {
  let best = { shift: { x: 0, y: 0 }, misfit: misfitAt({ x: 0, y: 0 }) };
  for (let y = -reachPx; y <= reachPx; y++) {
    for (let x = -reachPx; x <= reachPx; x++) {
      const misfit = misfitAt({ x, y });
      if (misfit < best.misfit) best = { shift: { x, y }, misfit };
    }
  }
  return best;
}

/** How much of a thing is still within `reachPx` of where it was. */
export function presenceOf(shot: LitKeyframe, { dots }: Template, reachPx: number): Presence {
  const samples = sampled(dots);
  const spots = samples.map(({ place }) => spotAt(shot, place));
  const colours = samples.map(({ colour }) => tinted(colour, shot.light));
  const { shift } = bestShift((tried) => misfitOf(shot.frame.small, colours, spots, tried), reachPx);
  const lost = dots.filter(({ place, colour }) => {
    const spot = spotAt(shot, place);
    const expected = tinted(colour, shot.light);
    const contrast = spot ? contrastNear(shot.frame.small, spot.x + shift.x, spot.y + shift.y, expected) : 0;
    return contrast > LOST_LEVELS + LOST_SHARE * brightnessOf(expected);
  });
  return { lostShare: lost.length / dots.length, shift };
}
