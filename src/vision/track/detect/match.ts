// Template matching by normalised correlation, at every turn. It finds a patterned toy among its look-alikes, even
// where they touch, so long as the toy shows the camera the same face.

import { dropToFloor } from '../../../geometry/camera';
import { evenSample, maxBy, mean } from '../../../geometry/statistics';
import { tablePoint, type Vec2 } from '../../../geometry/units';
import type { Picture } from '../../image/picture';
import type { Region } from '../../image/regions';
import { enlarged } from '../../image/shrink';
import type { Keyframe } from '../frame';
import type { Template, TemplatePixel } from '../objects/track';
import { pixelsPerCmIn } from '../region';
import { radiusCmOf } from './back-projection';
import { pixelNear, regionAt, spotAt } from './template';

export interface TemplateMatch {
  readonly region: Region;
  readonly correlation: number;
}

/** With less spread than this, in levels, some turn always fits by chance. */
const LEAST_SPREAD = 12;
/** The coarse search takes this many pixels, turns, and steps to each side. Its best few are then refined. */
const COARSE = { pixels: 64, turns: 30, steps: 7, kept: 3 };
const FINE = { pixels: 256, turns: [-1, -0.5, 0, 0.5, 1] };

interface Pose {
  readonly radians: number;
  readonly x: number;
  readonly y: number;
  readonly correlation: number;
}

/** Each channel less its mean, scaled so that all three together have a length of 1; and the spread that they had. */
function standardised(pixels: readonly TemplatePixel[]): { levels: Float32Array; spread: number } {
  const means = [0, 1, 2].map((channel) => mean(pixels.map(({ colour }) => colour[channel])));
  const levels = Float32Array.from(
    pixels.flatMap(({ colour }) => colour.map((level, channel) => level - means[channel])),
  );
  const norm = Math.hypot(...levels);
  return { levels: levels.map((level) => level / norm), spread: norm / Math.sqrt(levels.length) };
}

function correlationAt({ data }: Picture, levels: Float32Array, pixels: Int32Array, shift: number): number {
  let [product, squares, red, green, blue] = [0, 0, 0, 0, 0];
  for (let index = 0; index < pixels.length; index++) {
    const at = 4 * (pixels[index] + shift);
    product +=
      data[at] * levels[3 * index] + data[at + 1] * levels[3 * index + 1] + data[at + 2] * levels[3 * index + 2];
    squares += data[at] * data[at] + data[at + 1] * data[at + 1] + data[at + 2] * data[at + 2];
    red += data[at];
    green += data[at + 1];
    blue += data[at + 2];
  }
  return product / Math.sqrt(squares - (red * red + green * green + blue * blue) / pixels.length) || 0;
}

/** The best fit of a template with its middle near `spot`. Null for a template with too little pattern. */
export function matchTemplate(keyframe: Keyframe, template: Template, spot: Vec2): TemplateMatch | null {
  const { small, scale } = keyframe.frame;
  const { centre } = template;
  const middle = dropToFloor(keyframe.camera, enlarged(spot, scale), centre.z);
  const [coarse, fine] = [COARSE, FINE].map(({ pixels }) => evenSample(template.pixels, pixels));
  if (!middle || standardised(fine).spread < LEAST_SPREAD) return null;
  const turned = (pixels: readonly TemplatePixel[], radians: number): TemplatePixel[] => {
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    return pixels.map(({ place, colour }) => {
      const [x, y] = [place.x - centre.x, place.y - centre.y];
      return { place: tablePoint(middle.x + cos * x - sin * y, middle.y + sin * x + cos * y, centre.z), colour };
    });
  };
  const search = (
    pixels: readonly TemplatePixel[],
    from: Omit<Pose, 'correlation'>,
    stepPx: number,
    steps: number,
  ): Pose => {
    const { levels } = standardised(pixels);
    const at = Int32Array.from(turned(pixels, from.radians), ({ place }) =>
      pixelNear(small, spotAt(keyframe, place), from),
    );
    let best = { ...from, correlation: -1 };
    for (let y = -steps * stepPx; y <= steps * stepPx && !at.includes(-1); y += stepPx) {
      for (let x = -steps * stepPx; x <= steps * stepPx; x += stepPx) {
        const correlation = correlationAt(small, levels, at, y * small.width + x);
        if (correlation > best.correlation) best = { ...from, x: from.x + x, y: from.y + y, correlation };
      }
    }
    return best;
  };
  const stepPx = Math.ceil((radiusCmOf(template) * pixelsPerCmIn(keyframe, spot)) / (2 * COARSE.steps));
  const stepRadians = (2 * Math.PI) / COARSE.turns;
  const refined = Array.from({ length: COARSE.turns }, (_, turn) =>
    search(coarse, { radians: turn * stepRadians, x: 0, y: 0 }, stepPx, COARSE.steps),
  )
    .sort((a, b) => b.correlation - a.correlation)
    .slice(0, COARSE.kept)
    .flatMap((pose) =>
      FINE.turns.map((share) =>
        search(fine, { ...pose, radians: pose.radians + (share * stepRadians) / 2 }, 1, stepPx),
      ),
    );
  const best = maxBy(refined, ({ correlation }) => correlation) as Pose;
  return {
    region: regionAt(keyframe, { pixels: turned(template.pixels, best.radians) }, best),
    correlation: best.correlation,
  };
}
