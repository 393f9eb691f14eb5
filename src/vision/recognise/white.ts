import { isInView } from '../../geometry/camera';
import { boxAround, contains } from '../../geometry/polygon';
import { median } from '../../geometry/statistics';
import type { Vec2 } from '../../geometry/units';
import type { Calibration } from '../calibrate/calibration';
import { brightnessOf, type Colour, colourAt } from '../image/colour';
import type { Picture } from '../image/picture';

/** A page is sampled on a grid of this many steps each way. */
const GRID_STEPS = 32;
/** Ink covers nearly half of the sheet, and toys and shade more. Ranked by brightness, the paper lies between these shares. */
const PAPER_RANKS = [0.7, 0.95] as const;
/** Fewer samples than this are a corner of the page, which may be all ink. */
const FEWEST_SAMPLES = 100;

function coloursIn(picture: Picture, region: readonly Vec2[]): Colour[] {
  const [left, top, right, bottom] = boxAround(region);
  const along = (from: number, to: number, step: number): number =>
    Math.round(from + ((to - from) * step) / GRID_STEPS);
  return Array.from({ length: GRID_STEPS ** 2 }, (_, index) => ({
    x: along(left, right, index % GRID_STEPS),
    y: along(top, bottom, Math.floor(index / GRID_STEPS)),
  }))
    .filter((spot) => isInView(picture, spot) && contains(region, spot))
    .map(({ x, y }) => colourAt(picture, y * picture.width + x));
}

/** The levels of the printed sheet's paper, or null when no sheet is in the picture. */
export function paperIn(picture: Picture, calibration: Calibration | null): Colour | null {
  if (calibration?.kind !== 'sheet' && calibration?.kind !== 'sheet-and-tape') return null;
  const colours = calibration.regions.flatMap((region) => coloursIn(picture, region));
  if (colours.length < FEWEST_SAMPLES) return null;
  const [from, to] = PAPER_RANKS.map((rank) => Math.floor(rank * colours.length));
  const paper = colours.sort((first, second) => brightnessOf(first) - brightnessOf(second)).slice(from, to);
  const level = (channel: number): number => Math.max(1, Math.round(median(paper.map((colour) => colour[channel]))));
  return [level(0), level(1), level(2)];
}
