import type { Pyramid } from '../../../image/pyramid';
import { crossingAt, middleWidthPx, type Strip, spread } from '../detect/strip';

/** A strip unrolled, so that the marks on it are evenly spaced. */
export interface Ink {
  /** How much darker each sample is than its row is nearby, as a share. Glare and shadow cancel out of it. */
  readonly rows: readonly Float32Array[];
  /** Each row's place across the strip. */
  readonly across: readonly number[];
  readonly columns: number;
  /** The strip's length over its width, in the picture. */
  readonly widths: number;
  readonly lengthPx: number;
}

/** A row's brightness is averaged over this many of the strip's widths, which is more than any unit is long. */
const BACKGROUND_WIDTHS = 3;
/** Added to the brightness, in levels, so that noise in black does not look like bold ink. */
const BLACK_LEVEL = 12;
/** Nothing on a tape is more than this much lighter than its surroundings: the rest is a sparkle or a toy. */
const MOST_LIGHTNESS = 0.5;

/** Toys may hide over half of a tape, and its own boldest numerals have this many times the power of the rest. */
const CALM_QUANTILE = 0.4;
const MOST_POWER_RATIO = 3;

function darknessOf(brightness: Float32Array, reach: number): Float32Array {
  const totals = new Float64Array(brightness.length + 1);
  const counts = new Uint32Array(brightness.length + 1);
  for (let column = 0; column < brightness.length; column++) {
    const seen = !Number.isNaN(brightness[column]);
    totals[column + 1] = totals[column] + (seen ? brightness[column] : 0);
    counts[column + 1] = counts[column] + (seen ? 1 : 0);
  }
  const darkness = new Float32Array(brightness.length);
  for (let column = 0; column < brightness.length; column++) {
    if (Number.isNaN(brightness[column])) continue;
    const first = Math.max(0, column - reach);
    const last = Math.min(brightness.length, column + reach + 1);
    const background = (totals[last] - totals[first]) / (counts[last] - counts[first]);
    darkness[column] = Math.max(-MOST_LIGHTNESS, (background - brightness[column]) / (background + BLACK_LEVEL));
  }
  return darkness;
}

/** Turns down each stretch that is far busier than most, as a toy on the tape is, so that it cannot drown the marks. */
function hushToys(rows: readonly Float32Array[], reach: number): void {
  const columns = rows[0].length;
  const totals = new Float64Array(columns + 1);
  for (let column = 0; column < columns; column++) {
    let power = 0;
    for (const row of rows) power += row[column] ** 2;
    totals[column + 1] = totals[column] + power;
  }
  const powers = new Float32Array(columns);
  for (let column = 0; column < columns; column++) {
    const first = Math.max(0, column - reach);
    const last = Math.min(columns, column + reach + 1);
    powers[column] = (totals[last] - totals[first]) / (last - first);
  }
  const limit = MOST_POWER_RATIO * powers.toSorted()[Math.floor(CALM_QUANTILE * columns)];
  for (let column = 0; column < columns; column++) {
    if (powers[column] > limit) for (const row of rows) row[column] *= limit / powers[column];
  }
}

export function unroll(pyramid: Pyramid, strip: Strip, across: readonly number[], spacingPx: number): Ink {
  const lengthPx = 2 * strip.halfLengthPx;
  const columns = Math.ceil(lengthPx / spacingPx);
  const sample = pyramid.sampler(spacingPx);
  const brightness = across.map(() => new Float32Array(columns));
  for (let column = 0; column < columns; column++) {
    const [first, second] = crossingAt(strip, (2 * column + 1) / columns - 1);
    for (let row = 0; row < across.length; row++) {
      const share = across[row];
      brightness[row][column] = sample(first.x + share * (second.x - first.x), first.y + share * (second.y - first.y));
    }
  }
  const widths = lengthPx / middleWidthPx(strip);
  const reach = Math.round((BACKGROUND_WIDTHS * columns) / widths / 2);
  const rows = brightness.map((row) => darknessOf(row, reach));
  hushToys(rows, Math.ceil(reach / 2));
  return { rows, across, columns, widths, lengthPx };
}

/** The rows whose place across the strip passes `keep`. */
export const someRows = (ink: Ink, keep: (across: number) => boolean): Ink => ({
  ...ink,
  rows: ink.rows.filter((_, row) => keep(ink.across[row])),
  across: ink.across.filter(keep),
});

/** A row's darkness at `along`, from -1 to 1; zero beyond its ends. */
export function darknessAt(row: Float32Array, along: number): number {
  const place = ((along + 1) * row.length - 1) / 2;
  if (!(place >= 0 && place < row.length - 1)) return 0;
  const column = place | 0;
  return row[column] + (place - column) * (row[column + 1] - row[column]);
}

/** The same rows with neighbouring columns averaged, down to no fewer than `samplesPerWidth`. */
export function coarsen(ink: Ink, samplesPerWidth: number): Ink {
  const columns = Math.min(ink.columns, Math.ceil(samplesPerWidth * ink.widths));
  const rows = ink.rows.map((row) => {
    const coarse = new Float32Array(columns);
    for (let column = 0; column < row.length; column++) {
      coarse[Math.floor(((column + 0.5) * columns) / row.length)] += (row[column] * columns) / row.length;
    }
    return coarse;
  });
  return { ...ink, rows, columns };
}

/** Rows crowd towards the edges, where the small ticks are, and stop just short of them. */
export const rowsAcross = (count: number): number[] =>
  spread(count).map((place) => 0.5 + 0.49 * place * (1.25 - 0.25 * place ** 2));
