// A thing is remembered as coloured dots on the level plane through its middle, so that any camera can look for it.
import { type Camera, dropToFloor, isInView, project } from '../../geometry/camera';
import { mean } from '../../geometry/statistics';
import { raise, type TablePoint, tablePoint, type Vec2 } from '../../geometry/units';
import type { Outline } from '../outline/outliner';
import { covers } from '../outline/overlap';
import type { Picture } from '../runtime/picture';
import { brightnessOf, type Colour, colourAt, contrastOf, type Palette, paletteOf, tinted, untinted } from './colour';
import { enlarged, type Frame, reduced, type Shot } from './frame';
import { type Region, regionOf, silhouetteCm2, spotOf } from './region';

export interface Dot {
  readonly place: TablePoint;
  /** In the light of the first frame. */
  readonly colour: Colour;
}

export interface Likeness {
  readonly dots: readonly Dot[];
  readonly centre: TablePoint;
  /** Where the camera was. */
  readonly seenFrom: TablePoint;
  readonly palette: Palette;
  readonly areaCm2: number;
}

/** A shot, and how much brighter each channel is than in the first frame. */
export interface LitShot extends Shot {
  readonly light: Colour;
}

export interface Presence {
  /** The dots that are no longer as they were, and their share. */
  readonly lost: readonly Dot[];
  readonly lostShare: number;
  /** Where it fits best, in `small`'s pixels from where it was expected. */
  readonly shift: Vec2;
}

/** A dot has changed when it is off by this many levels, plus a share of its brightness. */
const LOST_LEVELS = 22;
const LOST_SHARE = 0.15;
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

export const coloursOf = ({ frame, light }: LitShot, pixels: readonly number[]): Colour[] =>
  pixels.map((pixel) => untinted(colourAt(frame.small, pixel), light));

export function likenessOf(shot: LitShot, region: Region, heightCm: number): Likeness {
  const { frame, camera } = shot;
  const colours = coloursOf(shot, region.pixels);
  const dots = region.pixels.flatMap((pixel, index) => {
    const place = dropToFloor(camera, enlarged(spotOf(pixel, frame.small.width), frame.scale), heightCm);
    return place ? [{ place: raise(place, heightCm), colour: colours[index] }] : [];
  });
  const centre = tablePoint(mean(dots.map(({ place }) => place.x)), mean(dots.map(({ place }) => place.y)), heightCm);
  return { dots, centre, seenFrom: camera.position, palette: paletteOf(colours), areaCm2: silhouetteCm2(shot, region) };
}

export function shiftLikeness(likeness: Likeness, by: Vec2): Likeness {
  const shifted = ({ x, y, z }: TablePoint): TablePoint => tablePoint(x + by.x, y + by.y, z);
  const dots = likeness.dots.map(({ place, colour }) => ({ place: shifted(place), colour }));
  return { ...likeness, dots, centre: shifted(likeness.centre), seenFrom: shifted(likeness.seenFrom) };
}

export function spotAt({ frame, camera }: Shot, place: TablePoint): Vec2 | null {
  const pixel = project(camera, place);
  return pixel && reduced(pixel, frame.scale);
}

export const sampled = (dots: readonly Dot[]): Dot[] =>
  dots.filter((_, index) => index % Math.ceil(dots.length / MOST_SAMPLES) === 0);

/** Whether nearly all of a thing is in the picture. */
export function isMostlyInView(camera: Camera, { dots }: Likeness): boolean {
  const samples = sampled(dots);
  return samples.filter(({ place }) => isInView(camera, project(camera, place))).length > 0.8 * samples.length;
}

/** The pixels that a thing should cover. */
export function regionAt(shot: Shot, { dots }: Pick<Likeness, 'dots'>, shift: Vec2 = { x: 0, y: 0 }): Region {
  const { small } = shot.frame;
  const pixels = new Set<number>();
  for (const { place } of dots) {
    const spot = spotAt(shot, place);
    const [x, y] = spot ? [Math.round(spot.x + shift.x), Math.round(spot.y + shift.y)] : [-1, -1];
    if (isInView(small, { x, y })) pixels.add(y * small.width + x);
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

/** How unlike the picture some dots are, each counting for at most 1. */
function misfitOf(
  { frame: { small }, light }: LitShot,
  dots: readonly Dot[],
  spots: readonly (Vec2 | null)[],
  shift: Vec2,
): number {
  return mean(
    dots.map(({ colour }, index) => {
      const spot = spots[index];
      const at = spot && { x: Math.round(spot.x + shift.x), y: Math.round(spot.y + shift.y) };
      if (!at || !isInView(small, at)) return 1;
      return Math.min(
        1,
        contrastOf(colourAt(small, at.y * small.width + at.x), tinted(colour, light)) / (3 * LOST_LEVELS),
      );
    }),
  );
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
export function presenceOf(shot: LitShot, { dots }: Likeness, reachPx: number): Presence {
  const samples = sampled(dots);
  const spots = samples.map(({ place }) => spotAt(shot, place));
  const { shift } = bestShift((tried) => misfitOf(shot, samples, spots, tried), reachPx);
  const lost = dots.filter(({ place, colour }) => {
    const spot = spotAt(shot, place);
    const expected = tinted(colour, shot.light);
    const contrast = spot ? contrastNear(shot.frame.small, spot.x + shift.x, spot.y + shift.y, expected) : 0;
    return contrast > LOST_LEVELS + LOST_SHARE * brightnessOf(expected);
  });
  return { lost, lostShare: lost.length / dots.length, shift };
}
