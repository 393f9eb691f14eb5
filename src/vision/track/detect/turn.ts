// A toy's pixels are turned every way and laid on the picture. Nothing is known of a pixel's height, but pixels of one colour
// are mostly one piece, so each colour is tried at several heights. Brightness counts for little: the lit side changes.

import { along } from '../../../geometry/compass';
import { clamp, sum } from '../../../geometry/statistics';
import { type TablePoint, tablePoint, toRadians, type Vec2, type Vec3 } from '../../../geometry/units';
import { add, scale, subtract } from '../../../geometry/vector';
import { brightnessOf, type Colour, colourAt, contrastOf, tinted } from '../../image/colour';
import type { Picture } from '../../image/picture';
import type { LitKeyframe } from '../frame';
import type { Template, TemplatePixel } from '../objects/track';
import { pixelNear, sampled, spotAt } from './template';

const TURNS_DEG = Array.from({ length: 36 }, (_, step) => 10 * step);
/** From the toy's middle, as shares of its height. */
const HEIGHT_SHARES = [-0.35, 0, 0.2, 0.4];
/** A silhouette's middle is not quite the same spot of a turned toy. In pixels. */
const SHIFTS = [-2.5, 0, 2.5].flatMap((x) => [-2.5, 0, 2.5].map((y) => ({ x, y })));
/** A side may be this many times brighter or darker once it has been turned. */
const RELIGHTING = 1.5;
/** A pixel that is off by this many levels is on something else. */
const WRONG_LEVELS = 35;
/** The best turn must fit this much better than one across it, and, to tell front from back, than its opposite. */
const CLEAR_SHARE = { axis: 0.88, front: 0.62 };
const FAR_DEG = 40;
/** Of a toy's height, the share that its side wall takes; and the grain at which its silhouette is told, in centimetres. */
const SIDE_SHARE = 0.45;
const CELL_CM = 0.5;
/** Pixels whose colours round alike, in steps of this many levels, are one layer. */
const LAYER_LEVELS = 96;

/** How unlike the picture one piece's colours are at their spots, from 0 to 1. */
function misfitAt(picture: Picture, colours: readonly Colour[], spots: readonly (Vec2 | null)[], shift: Vec2): number {
  let total = 0;
  for (let index = 0; index < colours.length; index++) {
    const pixel = pixelNear(picture, spots[index], shift);
    if (pixel < 0) {
      total++;
      continue;
    }
    const seen = colourAt(picture, pixel);
    const gain = clamp(brightnessOf(seen) / (1 + brightnessOf(colours[index])), 1 / RELIGHTING, RELIGHTING);
    total += Math.min(1, contrastOf(seen, colours[index], gain) / WRONG_LEVELS);
  }
  return total / colours.length;
}

/** The near side is in view whichever way a toy faces, so it votes for no turn at all. It is the silhouette's near edge. */
function upperPixels({ pixels, centre, seenFrom }: Template, heightCm: number): readonly TemplatePixel[] {
  const toCamera = subtract(seenFrom, centre);
  const side = scale(toCamera, (SIDE_SHARE * heightCm) / toCamera.z);
  const cellOf = ({ x, y }: Vec2): string => `${Math.round(x / CELL_CM)},${Math.round(y / CELL_CM)}`;
  const filled = new Set(pixels.map(({ place }) => cellOf(place)));
  const nearestCm = Math.max(...pixels.map(({ place }) => along(side, place)));
  const upper = pixels.filter(
    ({ place }) => filled.has(cellOf(add(place, side))) || along(side, place) < nearestCm - 3 * along(side, side),
  );
  return upper.length > pixels.length / 4 ? upper : pixels;
}

function byColour(pixels: readonly TemplatePixel[]): TemplatePixel[][] {
  const entries = pixels.map(({ colour }) => colour.map((level) => Math.round(level / LAYER_LEVELS)).join());
  return [...new Set(entries)].map((entry) => pixels.filter((_, index) => entries[index] === entry));
}

/** Pixels of one colour: how they look in the keyframe's light, and where they lie from the toy's middle at each tried height. */
interface ColourLayer {
  readonly colours: readonly Colour[];
  readonly layers: readonly (readonly Vec3[])[];
}

function piecesOf({ light }: LitKeyframe, template: Template, heightCm: number): ColourLayer[] {
  const raised = ({ place }: TemplatePixel, riseCm: number): Vec3 => {
    const ray = subtract(template.seenFrom, place);
    const { x, y } = subtract(add(place, scale(ray, riseCm / ray.z)), template.centre);
    return { x, y, z: riseCm };
  };
  return byColour(sampled(upperPixels(template, heightCm))).map((pixels) => ({
    colours: pixels.map(({ colour }) => tinted(colour, light)),
    layers: HEIGHT_SHARES.map((share) => pixels.map((pixel) => raised(pixel, share * heightCm))),
  }));
}

/** How badly the toy fits with its middle at `centre`, turned by `degrees`. */
function misfitOf(keyframe: LitKeyframe, pieces: readonly ColourLayer[], centre: TablePoint, degrees: number): number {
  const [cos, sin] = [Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees))];
  const spotOf = ({ x, y, z }: Vec3): Vec2 | null =>
    spotAt(keyframe, tablePoint(centre.x + cos * x - sin * y, centre.y + sin * x + cos * y, centre.z + z));
  const byPiece = pieces.map(({ colours, layers }) => {
    const spots = layers.map((layer) => layer.map(spotOf));
    // A rare colour says more of the turn than the body's own.
    const weight = Math.sqrt(colours.length);
    return SHIFTS.map(
      (shift) => weight * Math.min(...spots.map((tried) => misfitAt(keyframe.frame.small, colours, tried, shift))),
    );
  });
  return Math.min(...SHIFTS.map((_, shift) => sum(byPiece.map((misfits) => misfits[shift]))));
}

/**
 * How far a toy has been turned, in degrees from +x towards +y, now that its middle is at `centre`. Two answers where its
 * front cannot be told from its back, and none where nothing is clear.
 */
export function turnsOf(keyframe: LitKeyframe, template: Template, heightCm: number, centre: TablePoint): number[] {
  const pieces = piecesOf(keyframe, template, heightCm);
  const fits = TURNS_DEG.map((degrees) => ({ degrees, misfit: misfitOf(keyframe, pieces, centre, degrees) })).toSorted(
    (a, b) => a.misfit - b.misfit,
  );
  const [best] = fits;
  const offBy = (degrees: number): number => Math.cos(toRadians(degrees - best.degrees));
  const near = Math.cos(toRadians(FAR_DEG));
  const [across, opposite] = [
    fits.find(({ degrees }) => Math.abs(offBy(degrees)) < near),
    fits.find(({ degrees }) => offBy(degrees) < -near),
  ];
  if (!across || !opposite || best.misfit > CLEAR_SHARE.axis * across.misfit) return [];
  return best.misfit < CLEAR_SHARE.front * opposite.misfit
    ? [best.degrees]
    : [best.degrees, (best.degrees + 180) % 360];
}
