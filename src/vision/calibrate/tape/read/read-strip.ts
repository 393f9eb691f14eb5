import { clamp, maxBy } from '../../../../geometry/statistics';
import type { Pyramid } from '../../../image/pyramid';
import { sharpenEdges } from '../detect/edges';
import { edgeContrastsOf } from '../detect/looks';
import { cropStrip, middleWidthPx, type Strip } from '../detect/strip';
import { harmonicsOf } from './cells';
import { type Ink, rowsAcross, someRows, unroll } from './ink';
import { endsOf, paceOf, readScale, readScaleBeside, type Scale } from './scale';
import { isRatio, pitchToleranceOf, showsItsUnit, type Tape, tapeOf } from './tape';

/** Enough for thirty-seconds of an inch on the narrowest tape, and half-millimetres on a ruler. */
const SAMPLES_PER_WIDTH = 130;
/** Finer than the pixels, so that interpolating twice does not wipe out ticks 2.5 px apart. */
const LEAST_SPACING_PX = 0.7;
const MOST_COLUMNS = 2700;
const ROW_SPACING_PX = 1.6;
const ROWS_PER_HALF = { least: 5, most: 12 } as const;
/** Two halves whose paces differ by less than this have kept the same count. */
const IN_STEP_SHARE = 0.003;
const LEAST_READ_SHARE = 0.75;
/** A tape this wide in the picture should show its small ticks. */
const CLOSE_UP_WIDTH_PX = 80;
const MIDDLE_STRETCH = [-0.5, 0.5] as const;
/** Rows of floor on each side, clear of the tape's blur. Two, as one may run along the edge of a row of checks. */
const FLOOR_ROWS = [-0.6, -0.35, 1.35, 1.6];
/** A floor whose beat has this share of the strip's own evidence is the same pattern. */
const SAME_PATTERN_SHARE = 0.5;

/** A half that went unread, or that may have lost count beside its twin, is read again with the other's help. */
function helped(ink: Ink, strip: Strip, own: Scale | null, other: Scale | null): Scale | null {
  if (!other || (own && (!isRatio(own, other, 1, pitchToleranceOf(strip)) || isRatio(own, other, 1, IN_STEP_SHARE))))
    return own;
  const again = readScaleBeside(ink, strip, other);
  return again && (!own || again.strength > own.strength) ? again : own;
}

function readHalves(pyramid: Pyramid, rough: Strip): { strip: Strip; scales: Scale[] } {
  const strip = sharpenEdges(pyramid.picture, rough);
  const widthPx = middleWidthPx(strip);
  const spacingPx = Math.max(LEAST_SPACING_PX, widthPx / SAMPLES_PER_WIDTH, (2 * strip.halfLengthPx) / MOST_COLUMNS);
  const rowsPerHalf = clamp(Math.round(widthPx / ROW_SPACING_PX / 2), ROWS_PER_HALF.least, ROWS_PER_HALF.most);
  const ink = unroll(pyramid, strip, rowsAcross(2 * rowsPerHalf), spacingPx);
  const halves = [someRows(ink, (across) => across < 0.5), someRows(ink, (across) => across > 0.5)];
  const [first, second] = halves.map((half) => readScale(half, strip));
  const scales = [helped(halves[0], strip, first, second), helped(halves[1], strip, second, first)];
  return { strip, scales: scales.filter((scale) => scale !== null) };
}

/** The stretch worth a second look: where marks were read, if that is much less than the whole. */
function betterStretch(scales: readonly Scale[]): readonly [number, number] | null {
  const clearest = maxBy(scales, ({ evidence }) => evidence);
  if (!clearest) return null;
  const [first, last] = endsOf(clearest.marks);
  const halfCell = 0.5 / paceOf(clearest);
  const [from, to] = [first.along - halfCell, last.along + halfCell];
  return to - from < 2 * LEAST_READ_SHARE ? [from, to] : null;
}

/** Checks and stripes go on past a strip's edges, in step with it. A tape's marks stop there. */
function isFloorPattern(pyramid: Pyramid, { strip, scales: [{ scale }] }: Tape): boolean {
  const floor = unroll(pyramid, strip, FLOOR_ROWS, Math.max(1, (2 * strip.halfLengthPx) / MOST_COLUMNS));
  const cells = scale.marks.map(({ cell }) => cell);
  return harmonicsOf(floor, scale.lattice, 1, cells).some(
    ([beat]) => beat.evidence >= SAME_PATTERN_SHARE * scale.evidence,
  );
}

/** The tape between a strip's rough edges, if there is one. */
export function readStrip(pyramid: Pyramid, rough: Strip): Tape | null {
  const tapeIn = ({ strip, scales }: ReturnType<typeof readHalves>): Tape | null => {
    const tape = tapeOf(strip, scales, edgeContrastsOf(pyramid.picture, strip));
    return tape && (showsItsUnit(tape) || !isFloorPattern(pyramid, tape)) ? tape : null;
  };
  const halves = readHalves(pyramid, rough);
  const tape = tapeIn(halves);
  if (tape?.scales.length === 2) return tape;
  // Blur, glare or a sag at one end can hide marks that the rest of the strip shows well.
  const isCloseUp = halves.scales.length > 0 && middleWidthPx(rough) > CLOSE_UP_WIDTH_PX;
  const stretch = betterStretch(halves.scales) ?? (isCloseUp && !tape?.divisions ? MIDDLE_STRETCH : null);
  const again = stretch && tapeIn(readHalves(pyramid, cropStrip(halves.strip, ...stretch)));
  return again && (!tape?.divisions || again.scales.length === 2) ? again : tape;
}
