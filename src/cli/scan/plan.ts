import { boxAround } from '../../geometry/polygon';
import { type ImagePoint, imagePoint, type Vec2 } from '../../geometry/units';
import type { WalkResult } from '../../vision/scene/walk';
import { drawnOn, label, line } from '../drawing';
import { foundIn } from './report';

const COLOURS = { unit: '#ffd23f', part: '#4cc9f0', terrain: '#ff8c42', reference: '#37d67a', grid: '#4a4678' };
const PAPER = [38, 34, 77, 255];
const LONG_SIDE_PX = 1400;
const MARGIN_CM = 15;
const GRID_CM = 10;

/** The field from above as a PNG: each footprint with its index, over a 10 cm grid. */
export function planOf(result: WalkResult): Promise<Buffer> {
  const found = foundIn(result);
  const [west, south, east, north] = boxAround([{ x: 0, y: 0 }, ...found.flatMap(({ body }) => body.footprint)]).map(
    (edge, side) => GRID_CM * Math.round((edge + (side < 2 ? -MARGIN_CM : MARGIN_CM)) / GRID_CM),
  );
  const pxPerCm = LONG_SIDE_PX / Math.max(east - west, north - south);
  const [width, height] = [east - west, north - south].map((lengthCm) => Math.round(lengthCm * pxPerCm));
  const pixel = ({ x, y }: Vec2): ImagePoint => imagePoint((x - west) * pxPerCm, (north - y) * pxPerCm);
  const ticks = (from: number, to: number): number[] =>
    Array.from({ length: (to - from) / GRID_CM }, (_, step) => from + step * GRID_CM);
  const marks = [
    ...ticks(west, east).map((x) =>
      line([pixel({ x, y: south }), pixel({ x, y: north })], x === 0 ? COLOURS.reference : COLOURS.grid),
    ),
    ...ticks(south, north).map((y) =>
      line([pixel({ x: west, y }), pixel({ x: east, y })], y === 0 ? COLOURS.reference : COLOURS.grid),
    ),
    ...found.flatMap(({ kind, body }, index) => {
      const colour = COLOURS[kind === 'point' ? 'part' : kind];
      const [left, , right, top] = boxAround(body.footprint);
      const words = kind === 'terrain' ? `${index}: ${body.heightCm.toFixed(1)} cm high` : `${index}`;
      return [
        line(body.footprint.map(pixel), colour, 'polygon'),
        label(pixel({ x: (left + right) / 2, y: top }), words, colour),
      ];
    }),
  ];
  const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => PAPER[at % 4]);
  return drawnOn({ width, height, data }, marks).png().toBuffer();
}
