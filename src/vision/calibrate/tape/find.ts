import { contains } from '../../../geometry/polygon';
import { clamp, sum } from '../../../geometry/statistics';
import type { ImagePoint } from '../../../geometry/units';
import type { Picture } from '../../runtime/picture';
import { edgeContrasts, sharpenEdges, spread } from './edges';
import { someRows, unroll } from './ink';
import { findStrips } from './pairs';
import { rhythmAtAGlance } from './pulse';
import { Pyramid } from './pyramid';
import { readScale, type Scale } from './scale';
import { cropStrip, middleWidthPx, outlineOf, pointOn, type Strip } from './strip';
import { type Tape, tapeOf } from './tape';

/** Rows crowd towards the edges, where the small ticks are. */
const rowsAcross = (count: number): number[] =>
  spread(count).map((place) => 0.5 + 0.49 * place * (1.25 - 0.25 * place ** 2));

const GLANCE_ROWS = [-0.3, ...rowsAcross(6), 1.3];
const GLANCE_SAMPLES_PER_WIDTH = 12;
/** See `rhythmAtAGlance`. */
const LEAST_GLANCE = 2;
/** Reading a strip takes tens of milliseconds. */
const MOST_READINGS = 8;
const MOST_TAPES = 3;
/** Once one tape is read, a strip with less than this share of the best promise is not worth the time. */
const LEAST_PROMISE_SHARE = 0.2;
/** Enough for thirty-seconds of an inch on the narrowest tape, and half-millimetres on a ruler. */
const SAMPLES_PER_WIDTH = 130;
/** Finer than the pixels, so that interpolating twice does not wipe out ticks 2.5 px apart. */
const LEAST_SPACING_PX = 0.7;
const MOST_COLUMNS = 2700;
const ROW_SPACING_PX = 1.6;
const ROWS_PER_HALF = { least: 5, most: 12 } as const;
const LEAST_READ_SHARE = 0.75;
/** A tape this wide in the picture should show its small ticks. */
const CLOSE_UP_WIDTH_PX = 80;
const MIDDLE_STRETCH = [-0.5, 0.5] as const;
/** The contrast of a true edge, such as that of a white tape on a pale tile. */
const LEAST_EDGE_CONTRAST = 0.06;

export function glanceAt(pyramid: Pyramid, strip: Strip): number {
  const spacingPx = Math.max(1, middleWidthPx(strip) / GLANCE_SAMPLES_PER_WIDTH);
  const rhythm = rhythmAtAGlance(unroll(pyramid, strip, GLANCE_ROWS, spacingPx));
  if (rhythm < LEAST_GLANCE) return 0;
  // Of the strips that share a tape's rhythm, the longest one between its true edges should come first.
  const faintest = Math.min(...edgeContrasts(pyramid, strip).map((contrast) => contrast || LEAST_EDGE_CONTRAST));
  return Math.log(rhythm / LEAST_GLANCE) * Math.sqrt(strip.halfLengthPx) * Math.min(faintest, 0.4);
}

export function readHalves(pyramid: Pyramid, rough: Strip): { strip: Strip; scales: Scale[] } {
  const strip = sharpenEdges(pyramid, rough);
  const widthPx = middleWidthPx(strip);
  const spacingPx = Math.max(LEAST_SPACING_PX, widthPx / SAMPLES_PER_WIDTH, (2 * strip.halfLengthPx) / MOST_COLUMNS);
  const rowsPerHalf = clamp(Math.round(widthPx / ROW_SPACING_PX / 2), ROWS_PER_HALF.least, ROWS_PER_HALF.most);
  const ink = unroll(pyramid, strip, rowsAcross(2 * rowsPerHalf), spacingPx);
  const scales = [someRows(ink, (across) => across < 0.5), someRows(ink, (across) => across > 0.5)]
    .map((half) => readScale(half, strip))
    .filter((scale) => scale !== null);
  return { strip, scales };
}

/** The stretch worth a second look: where marks were read, if that is much less than the whole. */
function betterStretch(scales: readonly Scale[]): readonly [number, number] | null {
  if (scales.length === 0) return null;
  const [from, to] = scales.reduce((best, own) => (own.evidence > best.evidence ? own : best)).reach;
  return to - from < 2 * LEAST_READ_SHARE ? [from, to] : null;
}

function readStrip(pyramid: Pyramid, rough: Strip): Tape | null {
  const tapeIn = ({ strip, scales }: ReturnType<typeof readHalves>): Tape | null =>
    tapeOf(
      strip,
      scales,
      edgeContrasts(pyramid, strip).every((contrast) => contrast >= LEAST_EDGE_CONTRAST),
    );
  const halves = readHalves(pyramid, rough);
  const tape = tapeIn(halves);
  if (tape?.scales.length === 2) return tape;
  // Blur, glare or a sag at one end can hide marks that the rest of the strip shows well.
  const isCloseUp = halves.scales.length > 0 && middleWidthPx(rough) > CLOSE_UP_WIDTH_PX;
  const stretch = betterStretch(halves.scales) ?? (isCloseUp && !tape?.divisions ? MIDDLE_STRETCH : null);
  const again = stretch && tapeIn(readHalves(pyramid, cropStrip(halves.strip, ...stretch)));
  return again && (!tape?.divisions || again.scales.length === 2) ? again : tape;
}

const STATIONS = spread(5);

/** Whether most of the strip lies within one of `outlines`. */
const liesWithin = (strip: Strip, outlines: readonly (readonly ImagePoint[])[]): boolean =>
  outlines.some(
    (outline) => STATIONS.filter((along) => contains(outline, pointOn(strip, along, 0.5))).length > STATIONS.length / 2,
  );

const marksOn = ({ scales }: Tape): number => sum(scales.map(({ scale }) => scale.marks.length));

const outlinesOf = (tapes: readonly Tape[]): ImagePoint[][] => tapes.map(({ strip }) => outlineOf(strip, 0.5));

/** The straight runs of tape in the picture, clearest first. `isWanted` can rule strips out before they are read. */
export function findTapes(picture: Picture, isWanted: (strip: Strip) => boolean = () => true): Tape[] {
  const pyramid = new Pyramid(picture);
  const queue = findStrips(picture)
    .filter(isWanted)
    .map((strip) => ({ strip, promise: glanceAt(pyramid, strip) }))
    .filter(({ promise }) => promise > 0)
    .sort((a, b) => b.promise - a.promise);
  const whole: Tape[] = [];
  const partial: Tape[] = [];
  let readings = 0;
  for (const { strip, promise } of queue) {
    if (readings === MOST_READINGS || whole.length === MOST_TAPES) break;
    if (whole.length > 0 && promise < LEAST_PROMISE_SHARE * queue[0].promise) break;
    if (liesWithin(strip, outlinesOf(whole))) continue;
    readings++;
    const tape = readStrip(pyramid, strip);
    if (tape) (tape.hasBothEdges ? whole : partial).push(tape);
  }
  // A strip that is only part of a tape's width stands in for it when the whole was not found.
  for (const tape of partial) if (!liesWithin(tape.strip, outlinesOf(whole))) whole.push(tape);
  return whole.sort((a, b) => marksOn(b) - marksOn(a));
}
