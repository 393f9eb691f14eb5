import { clamp, mean } from '../../geometry/statistics';
import type { Box, ImagePoint } from '../../geometry/units';
import type { Picture } from '../runtime/picture';
import { COLOUR_GROUPS, groupOf } from './colour-evidence';
import type { Glance } from './glance';
import { placesIn } from './join';

/** Colours this rare are as often a toy's as the floor's. */
export const EVEN_RARITY = 3.1;
const PICTURE_SAMPLES = 250_000;
const BOX_SAMPLES = 4000;
/** A toy may fill only this share of its box, so only the rarest pixels are asked. */
const RAREST_SHARE = 0.3;
/** A colour that is nowhere else still counts as covering this share of the picture. */
const LEAST_SHARE = 2e-5;

function colourAt({ width, height, data }: Picture, x: number, y: number): number {
  const byte = 4 * (clamp(Math.round(y), 0, height - 1) * width + clamp(Math.round(x), 0, width - 1));
  return groupOf(data, byte);
}

/** Adds up, for each colour, the share of the picture that it covers within a box. */
function sharesIn(picture: Picture, [left, top, right, bottom]: Box, samples: number): Float32Array {
  const step = Math.max(1, Math.sqrt(((right - left + 1) * (bottom - top + 1)) / samples));
  const shares = new Float32Array(COLOUR_GROUPS);
  for (let y = top; y <= bottom; y += step) {
    for (let x = left; x <= right; x += step)
      shares[colourAt(picture, x, y)] += (step * step) / (picture.width * picture.height);
  }
  return shares;
}

/** How rare a picture's colours are, in powers of ten: 2 for a colour that covers a hundredth of it. */
export interface Rarity {
  /** Of whatever stands out most in a box, before its outline is known. */
  inBox(box: Box): number;
  /** Of a thing's own colours, or those at some places of it, outside its box. */
  of(seen: Glance, places?: readonly ImagePoint[]): number;
}

/** A rug's pattern can pass for a toy from close by, but its colours come again all over the picture. */
export function rarityIn(picture: Picture): Rarity {
  const everywhere = sharesIn(picture, [0, 0, picture.width - 1, picture.height - 1], PICTURE_SAMPLES);
  const outside = (inside: Float32Array, colour: number): number =>
    -Math.log10(Math.max(0, everywhere[colour] - inside[colour]) + LEAST_SHARE);
  return {
    inBox(box) {
      const inside = sharesIn(picture, box, BOX_SAMPLES);
      const colours = [...inside.keys()]
        .filter((colour) => inside[colour] > 0)
        .sort((a, b) => outside(inside, b) - outside(inside, a));
      const wanted = RAREST_SHARE * colours.reduce((sum, colour) => sum + inside[colour], 0);
      let [taken, total] = [0, 0];
      for (const colour of colours) {
        const share = Math.min(inside[colour], wanted - taken);
        [taken, total] = [taken + share, total + share * outside(inside, colour)];
      }
      return total / wanted;
    },
    of(seen, places = placesIn(seen)) {
      const inside = sharesIn(picture, seen.box, BOX_SAMPLES);
      return mean(places.map(({ x, y }) => outside(inside, colourAt(picture, x, y))));
    },
  };
}
