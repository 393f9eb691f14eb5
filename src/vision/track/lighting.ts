// Exposure, white balance, a lamp and a person's soft shadow all multiply the picture by a gain that varies slowly
// across it. Medians find that gain without being pulled by the hands and toys that did change.
import { median } from '../../geometry/statistics';
import type { Picture } from '../runtime/picture';
import type { Colour } from './colour';

/** Gains are measured in cells, and a block's is the median of its cells. Both in pixels. */
const CELL_PX = 8;
const BLOCK_PX = 32;
/** Added to each level before dividing, so that black says nothing wild. */
const DARK_LEVELS = 4;

export interface Relit {
  readonly picture: Picture;
  /** How much brighter each channel has become, over the picture as a whole. */
  readonly gain: Colour;
}

function addCellGains(before: Picture, after: Picture, left: number, top: number, gains: number[][]): void {
  const [old, now] = [before.data, after.data];
  let [oldRed, oldGreen, oldBlue, red, green, blue, count] = [0, 0, 0, 0, 0, 0, 0];
  for (let y = top; y < top + CELL_PX; y += 2) {
    for (let at = 4 * (y * after.width + left), end = at + 4 * CELL_PX; at < end; at += 8, count++) {
      if (old[at + 3] === 0) return;
      oldRed += old[at];
      oldGreen += old[at + 1];
      oldBlue += old[at + 2];
      red += now[at];
      green += now[at + 1];
      blue += now[at + 2];
    }
  }
  const dark = DARK_LEVELS * count;
  gains[0].push((red + dark) / (oldRed + dark));
  gains[1].push((green + dark) / (oldGreen + dark));
  gains[2].push((blue + dark) / (oldBlue + dark));
}

const middleOf = (values: readonly number[]): number =>
  Float32Array.from(values).sort()[values.length >> 1] ?? Number.NaN;

function blockGains(before: Picture, after: Picture, left: number, top: number): number[] {
  const gains: number[][] = [[], [], []];
  for (let y = top; y < top + BLOCK_PX && y + CELL_PX <= after.height; y += CELL_PX) {
    for (let x = left; x < left + BLOCK_PX && x + CELL_PX <= after.width; x += CELL_PX)
      addCellGains(before, after, x, y, gains);
  }
  return gains.map(middleOf);
}

/** For each row of blocks, each block's gains: the median of it and its neighbours, which a toy cannot fill. */
function smoothed(blocks: readonly number[][][], overall: Colour): number[][][] {
  return blocks.map((line, row) =>
    line.map((_, column) => {
      const around = blocks
        .slice(Math.max(0, row - 1), row + 2)
        .flatMap((near) => near.slice(Math.max(0, column - 1), column + 2));
      const known = around.filter(([red]) => !Number.isNaN(red));
      return overall.map((usual, channel) => middleOf(known.map((gains) => gains[channel])) || usual);
    }),
  );
}

function applyGains({ width, height, data: source }: Picture, blocks: readonly number[][][]): Picture {
  const data = new Uint8ClampedArray(source.length);
  const columns = blocks[0].length;
  const line = new Float32Array(3 * (columns + 1));
  const between = (pixel: number, count: number): number =>
    Math.min(count - 1, Math.max(0, (pixel + 0.5) / BLOCK_PX - 0.5));
  const places = Float32Array.from({ length: width }, (_, x) => between(x, columns));
  for (let y = 0, at = 0; y < height; y++) {
    const row = between(y, blocks.length);
    const [upper, lower] = [blocks[Math.floor(row)], blocks[Math.ceil(row)]];
    for (let entry = 0; entry < 3 * columns; entry++) {
      const [column, channel] = [(entry / 3) | 0, entry % 3];
      line[entry] = upper[column][channel] + (row % 1) * (lower[column][channel] - upper[column][channel]);
    }
    for (let x = 0; x < width; x++, at += 4) {
      const entry = 3 * (places[x] | 0);
      const share = places[x] - (places[x] | 0);
      data[at] = (source[at] * (line[entry] + share * (line[entry + 3] - line[entry])) + 0.5) | 0;
      data[at + 1] = (source[at + 1] * (line[entry + 1] + share * (line[entry + 4] - line[entry + 1])) + 0.5) | 0;
      data[at + 2] = (source[at + 2] * (line[entry + 2] + share * (line[entry + 5] - line[entry + 2])) + 0.5) | 0;
      data[at + 3] = source[at + 3];
    }
  }
  return { width, height, data };
}

/** `before`, in the light of `after`. */
export function relight(before: Picture, after: Picture): Relit {
  const blocks = Array.from({ length: Math.ceil(after.height / BLOCK_PX) }, (_, row) =>
    Array.from({ length: Math.ceil(after.width / BLOCK_PX) }, (_, column) =>
      blockGains(before, after, column * BLOCK_PX, row * BLOCK_PX),
    ),
  );
  const known = blocks.flat().filter(([red]) => !Number.isNaN(red));
  const [red, green, blue] = [0, 1, 2].map((channel) => median(known.map((gains) => gains[channel])) || 1);
  const gain: Colour = [red, green, blue];
  return { picture: applyGains(before, smoothed(blocks, gain)), gain };
}
