// Exposure, white balance, a lamp and a person's soft shadow all multiply the picture by a gain that varies slowly
// across it. Medians find that gain without being pulled by the hands and toys that did change.

import type { Colour } from '../../image/colour';
import { type Picture, wordsOf } from '../../image/picture';

interface Relit {
  readonly picture: Picture;
  /** How much brighter each channel has become, over the picture as a whole. */
  readonly gain: Colour;
}

/** One channel's gains over the picture: NaN where nothing was expected. */
interface GainGrid {
  readonly columns: number;
  readonly rows: number;
  readonly gains: Float32Array;
}

/** Gains are measured in this many cells along the picture, each from this many pixels along its side. */
const CELLS_ALONG = 40;
const SAMPLES_ALONG = 4;
/** The gain at each second cell is the median of those this near: a window of about 20 cm, which a toy cannot fill. */
const WINDOW_CELLS = 2;
const KNOT_CELLS = 2;
/** Added to each level before dividing, so that black says nothing wild. */
const DARK_LEVELS = 4;
/** Gains this near to 1 change no level by more than noise does. */
const NO_GAIN = 0.03;

function cellGains(
  { data: old }: Picture,
  { width, height, data: now }: Picture,
  cellPx: number,
  channel: number,
): GainGrid {
  const [columns, rows] = [Math.floor(width / cellPx), Math.floor(height / cellPx)];
  const stride = Math.ceil(cellPx / SAMPLES_ALONG);
  const gains = new Float32Array(columns * rows);
  for (let cell = 0; cell < gains.length; cell++) {
    const first = 4 * cellPx * (Math.floor(cell / columns) * width + (cell % columns));
    let before = 0;
    let after = 0;
    for (let y = stride >> 1; y < cellPx; y += stride) {
      for (let x = stride >> 1; x < cellPx; x += stride) {
        const at = first + 4 * (y * width + x);
        if (old[at + 3] === 0) continue;
        before += old[at + channel] + DARK_LEVELS;
        after += now[at + channel] + DARK_LEVELS;
      }
    }
    gains[cell] = after / before;
  }
  return { columns, rows, gains };
}

/** A typed array sorts NaN last. */
function middleOf(values: Float32Array): number {
  const known = values.sort().findLastIndex((value) => !Number.isNaN(value)) + 1;
  return values[known >> 1];
}

function knotsOf({ columns, rows, gains }: GainGrid, usual: number): GainGrid {
  const [across, down] = [Math.ceil(columns / KNOT_CELLS) + 2, Math.ceil(rows / KNOT_CELLS) + 2];
  const window = new Float32Array((2 * WINDOW_CELLS + 1) ** 2);
  const knots = new Float32Array(across * down).map((_, knot) => {
    const column = Math.min(columns - 1, KNOT_CELLS * (knot % across));
    const row = Math.min(rows - 1, KNOT_CELLS * Math.floor(knot / across));
    let count = 0;
    for (let y = Math.max(0, row - WINDOW_CELLS); y <= Math.min(rows - 1, row + WINDOW_CELLS); y++) {
      for (let x = Math.max(0, column - WINDOW_CELLS); x <= Math.min(columns - 1, column + WINDOW_CELLS); x++) {
        const gain = gains[y * columns + x];
        if (Number.isNaN(gain)) continue;
        // Sorted as they come: this is the hottest loop here, and the list is short.
        let at = count++;
        for (; at > 0 && window[at - 1] > gain; at--) window[at] = window[at - 1];
        window[at] = gain;
      }
    }
    return count > 0 ? window[count >> 1] : usual;
  });
  return { columns: across, rows: down, gains: knots };
}

function gainBetween({ columns, gains }: GainGrid, column: number, row: number): number {
  const at = (row | 0) * columns + column;
  return gains[at] + (row - (row | 0)) * (gains[at + columns] - gains[at]);
}

function applyGains(picture: Picture, [reds, greens, blues]: readonly GainGrid[], cellPx: number): Picture {
  const { width, height } = picture;
  const source = wordsOf(picture);
  const words = source.slice();
  const spanPx = KNOT_CELLS * cellPx;
  for (let y = 0; y < height; y++) {
    const row = Math.max(0, (y - cellPx / 2) / spanPx);
    for (let column = 0, x = 0; x < width; column++) {
      const end = Math.min(width, (cellPx >> 1) + (column + 1) * spanPx);
      let red = gainBetween(reds, column, row);
      let green = gainBetween(greens, column, row);
      let blue = gainBetween(blues, column, row);
      const redStep = (gainBetween(reds, column + 1, row) - red) / (end - x);
      const greenStep = (gainBetween(greens, column + 1, row) - green) / (end - x);
      const blueStep = (gainBetween(blues, column + 1, row) - blue) / (end - x);
      const drift = Math.abs(greenStep) * (end - x);
      if (Math.max(Math.abs(red - 1), Math.abs(green - 1), Math.abs(blue - 1)) + drift < NO_GAIN) x = end;
      for (; x < end; x++, red += redStep, green += greenStep, blue += blueStep) {
        const word = source[y * width + x];
        words[y * width + x] =
          Math.min(255, ((word & 255) * red + 0.5) | 0) |
          (Math.min(255, (((word >> 8) & 255) * green + 0.5) | 0) << 8) |
          (Math.min(255, (((word >> 16) & 255) * blue + 0.5) | 0) << 16) |
          (word & (0xff << 24));
      }
    }
  }
  return { width, height, data: new Uint8ClampedArray(words.buffer) };
}

/** `before`, in the light of `after`. */
export function relight(before: Picture, after: Picture): Relit {
  const cellPx = Math.ceil(Math.max(after.width, after.height) / CELLS_ALONG);
  const cells = [0, 1, 2].map((channel) => cellGains(before, after, cellPx, channel));
  const [red, green, blue] = cells.map(({ gains }) => middleOf(gains.slice()) || 1);
  const gain: Colour = [red, green, blue];
  return {
    picture: applyGains(
      before,
      cells.map((grid, channel) => knotsOf(grid, gain[channel])),
      cellPx,
    ),
    gain,
  };
}
