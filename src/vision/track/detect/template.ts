// Learns a thing's template from a frame, and looks for it in another.

import type { Body } from '../../../geometry/body';
import { type Camera, dropToFloor, isInView, project } from '../../../geometry/camera';
import { meanPoint } from '../../../geometry/polygon';
import { clamp, evenSample, median } from '../../../geometry/statistics';
import { type Box, type ImagePoint, raise, type TablePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import { brightnessOf, type Colour, colourAt, contrastOf, tinted, untinted } from '../../image/colour';
import type { Picture } from '../../image/picture';
import { type Region, regionOf, rimOf, spotOf } from '../../image/regions';
import { enlarged, reduced } from '../../image/shrink';
import { colourModelOf } from '../../recognise/colouring';
import type { Outline } from '../../segment/outline';
import { covers } from '../../segment/overlap';
import type { Frame, Keyframe, LitKeyframe } from '../frame';
import type { Appearance, Template, TemplatePixel } from '../objects/track';
import { silhouetteCm2 } from '../region';

interface Presence {
  /** The share of its pixels that are no longer as they were. */
  readonly lostShare: number;
  /** Where it fits best, in `small`'s pixels from where it was expected. */
  readonly shift: Vec2;
}

/** A pixel has changed when it is off by this many levels, plus a share of its brightness. */
const LOST_LEVELS = 22;
const LOST_SHARE = 0.15;
/** A pixel that is off by this many levels is on something else altogether. */
const WRONG_LEVELS = 3 * LOST_LEVELS;
/** With less than this share in the picture, a thing cannot be judged. */
const IN_VIEW_SHARE = 0.8;
/** Searches compare no more pixels than this. */
const MOST_SAMPLES = 160;

/** The pixels of `small` that lie in a box of the full picture and that `holds` accepts, or else the box's middle. */
export function regionWhere({ small, scale }: Frame, box: Box, holds: (pixel: ImagePoint) => boolean): Region {
  const [left, top, right, bottom] = box.map((edge, side) =>
    clamp(Math.floor(edge / scale), 0, (side % 2 ? small.height : small.width) - 1),
  );
  const pixels: number[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) if (holds(enlarged({ x, y }, scale))) pixels.push(y * small.width + x);
  }
  return regionOf(
    pixels.length > 0 ? pixels : [((top + bottom) >> 1) * small.width + ((left + right) >> 1)],
    small.width,
  );
}

export const regionUnder = (frame: Frame, outline: Outline): Region =>
  regionWhere(frame, outline.box, (pixel) => covers(outline, pixel));

export const coloursOf = ({ frame, light }: LitKeyframe, pixels: readonly number[]): Colour[] =>
  pixels.map((pixel) => untinted(colourAt(frame.small, pixel), light));

/** The floor round a thing is sampled within this many pixels of it. */
const SURROUND_PX = 4;

function surroundOf(keyframe: LitKeyframe, { pixels }: Region): Colour {
  const colours = coloursOf(keyframe, evenSample(rimOf(keyframe.frame.small, pixels, SURROUND_PX), MOST_SAMPLES));
  const [red, green, blue] = [0, 1, 2].map((channel) => 1 + median(colours.map((colour) => colour[channel])));
  return [red, green, blue];
}

export const appearanceOf = (keyframe: LitKeyframe, region: Region): Appearance => ({
  colours: colourModelOf(coloursOf(keyframe, region.pixels)),
  areaCm2: silhouetteCm2(keyframe, region),
});

export function templateOf(keyframe: LitKeyframe, region: Region, { baseCm, heightCm }: Body): Template {
  const { frame, camera } = keyframe;
  const middleCm = baseCm + heightCm / 2;
  const colours = coloursOf(keyframe, region.pixels);
  const pixels = region.pixels.flatMap((pixel, index) => {
    const place = dropToFloor(camera, enlarged(spotOf(pixel, frame.small.width), frame.scale), middleCm);
    return place ? [{ place: raise(place, middleCm), colour: colours[index] }] : [];
  });
  const { x, y } = meanPoint(pixels.map(({ place }) => place));
  const seen = { pixels, centre: tablePoint(x, y, middleCm), seenFrom: camera.position };
  return { ...appearanceOf(keyframe, region), ...seen, surround: surroundOf(keyframe, region) };
}

export function spotAt({ frame, camera }: Keyframe, place: TablePoint): Vec2 | null {
  const pixel = project(camera, place);
  return pixel && reduced(pixel, frame.scale);
}

/** With fewer pixels than this, a template fits by chance at some turn. */
const LEAST_DETAILED_PIXELS = 200;

export const isDetailed = ({ pixels }: Template): boolean => pixels.length >= LEAST_DETAILED_PIXELS;

export const sampled = (pixels: readonly TemplatePixel[]): TemplatePixel[] => evenSample(pixels, MOST_SAMPLES);

/** Whether nearly all of a thing is in the picture. */
export function isMostlyInView(camera: Camera, { pixels }: Template): boolean {
  const samples = sampled(pixels);
  return (
    samples.filter(({ place }) => isInView(camera, project(camera, place))).length > IN_VIEW_SHARE * samples.length
  );
}

/** The pixels that a thing should cover. */
export function regionAt(
  keyframe: Keyframe,
  { pixels }: Pick<Template, 'pixels'>,
  shift: Vec2 = { x: 0, y: 0 },
): Region {
  const { small } = keyframe.frame;
  const covered = new Set(pixels.map(({ place }) => pixelNear(small, spotAt(keyframe, place), shift)));
  covered.delete(-1);
  return regionOf([...covered], small.width);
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

function presenceIn(keyframe: Keyframe, light: Colour, { pixels }: Template, reachPx: number): Presence {
  const { small } = keyframe.frame;
  const samples = sampled(pixels);
  const spots = samples.map(({ place }) => spotAt(keyframe, place));
  const colours = samples.map(({ colour }) => tinted(colour, light));
  const { shift } = bestShift((tried) => misfitOf(small, colours, spots, tried), reachPx);
  const lost = pixels.filter(({ place, colour }) => {
    const spot = spotAt(keyframe, place);
    const expected = tinted(colour, light);
    const contrast = spot ? contrastNear(small, spot.x + shift.x, spot.y + shift.y, expected) : 0;
    return contrast > LOST_LEVELS + LOST_SHARE * brightnessOf(expected);
  });
  return { lostShare: lost.length / pixels.length, shift };
}

/** A floor that is this many times brighter or darker round a thing has had a shadow come or go. */
const SHADOW_FACTOR = 1.15;

/** How much of a thing is still within `reachPx` of where it was: in the room's light, or in that of the floor round it. */
export function presenceOf(keyframe: LitKeyframe, template: Template, reachPx: number): Presence {
  const gain = untinted(surroundOf(keyframe, regionAt(keyframe, template)), template.surround);
  const presence = presenceIn(keyframe, keyframe.light, template, reachPx);
  if (!(Math.abs(Math.log(brightnessOf(gain))) > Math.log(SHADOW_FACTOR))) return presence;
  const shaded = presenceIn(keyframe, tinted(keyframe.light, gain), template, reachPx);
  return shaded.lostShare < presence.lostShare ? shaded : presence;
}
