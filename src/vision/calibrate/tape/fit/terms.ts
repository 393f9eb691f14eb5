import { type Camera, dropToFloor, project } from '../../../../geometry/camera';
import { endsOf, mean } from '../../../../geometry/statistics';
import { type FloorPoint, type ImagePoint, raise, type Vec2 } from '../../../../geometry/units';
import { distance2 } from '../../../../geometry/vector';
import type { Placement } from '../../calibration';
import type { Extras, Term } from '../../camera-fit';
import { placer } from '../../placement';
import { robustResidual } from '../../priors';
import { crossingAt, middleWidthPx, spread } from '../detect/strip';
import { lengthCmOf, type Tape, UNIT_CM } from '../read/tape';

/** Where a tape lies: its placement is that of its scale's cell 0, on the centre line. */
export interface TapeLayout extends Placement {
  /** The length on the floor of what the tape calls a centimetre. */
  readonly unitCm: number;
  readonly widthCm: number;
}

/** What a tape adds to a camera's problem. */
interface Evidence {
  readonly extras: Extras;
  readonly terms: readonly Term[];
}

const LAYOUT_FIELDS = ['xCm', 'yCm', 'turnRadians', 'unitCm', 'widthCm'] as const;

/** Neighbouring marks err alike, as numerals change shape and the tape ripples, so they count as this many. */
const INDEPENDENT_MARKS = 8;
/** What is left in such a group of marks however sharp they are, in pixels and in units. */
const LEAST_ALONG_DEVIATION_PX = 0.05;
const LEAST_ALONG_DEVIATION_UNITS = 0.004;
/** A tape wanders sideways by about this share of its width. */
const WANDER_SHARE = 0.02;
const WIDTH_STATIONS = spread(3);
const LEAST_WIDTH_DEVIATION_PX = 0.15;
/** Shadow, and the cupping of a steel tape, move its edges by this share of its width. */
const WIDTH_DEVIATION_SHARE = 0.004;

const NOWHERE = { x: Number.NaN, y: Number.NaN };

export const extraName = (name: string, field: keyof TapeLayout): string => `${name}.${field}`;

export const layoutIn = (name: string, read: (extra: string) => number): TapeLayout => ({
  xCm: read(extraName(name, 'xCm')),
  yCm: read(extraName(name, 'yCm')),
  turnRadians: read(extraName(name, 'turnRadians')),
  unitCm: read(extraName(name, 'unitCm')),
  widthCm: read(extraName(name, 'widthCm')),
});

const onFloor = (camera: Camera, pixel: ImagePoint): Vec2 => dropToFloor(camera, pixel) ?? NOWHERE;

/** A floor point in the axes of a tape turned by `turnRadians`. */
const unturn = (point: Vec2, turnRadians: number): FloorPoint =>
  placer({ xCm: 0, yCm: 0, turnRadians: -turnRadians })(point);

/** `station` runs from -1 at the first mark to 1 at the last: beyond them the strip's edges may be anything's. */
function widthAt(camera: Camera, tape: Tape, station: number, turnRadians: number): number {
  const [from, to] = tape.scale.reach;
  const along = (from + to + station * (to - from)) / 2;
  const [first, second] = crossingAt(tape.strip, along).map((pixel) => unturn(onFloor(camera, pixel), turnRadians));
  return first.y - second.y;
}

/** The layout that `camera` sees, unit and all. NaN if the tape is above its horizon. */
export function layoutSeenBy(camera: Camera, tape: Tape): TapeLayout {
  const { scale } = tape;
  const [first, last] = endsOf(scale.marks);
  const [from, to] = [first, last].map(({ pixel }) => onFloor(camera, pixel));
  const turnRadians = Math.atan2(to.y - from.y, to.x - from.x);
  const unitCm = distance2(from, to) / lengthCmOf(scale);
  const widthCm = mean(WIDTH_STATIONS.map((along) => widthAt(camera, tape, along, turnRadians)));
  const origin = placer({ xCm: from.x, yCm: from.y, turnRadians })({
    x: -first.cell * UNIT_CM[scale.unit] * unitCm,
    y: 0,
  });
  return { xCm: origin.x, yCm: origin.y, turnRadians, unitCm, widthCm };
}

function markErrors(camera: Camera, { scale, strip }: Tape, layout: TapeLayout): number[] {
  const place = placer(layout);
  const { direction } = strip;
  const [first, last] = endsOf(scale.marks);
  const pitchPx = distance2(first.pixel, last.pixel) / (last.cell - first.cell);
  const crowding = Math.sqrt(Math.max(1, scale.marks.length / INDEPENDENT_MARKS));
  const alongPx =
    crowding * Math.hypot(LEAST_ALONG_DEVIATION_PX, pitchPx * LEAST_ALONG_DEVIATION_UNITS, pitchPx * scale.deviation);
  const acrossPx = crowding * WANDER_SHARE * middleWidthPx(strip);
  return scale.marks.flatMap(({ cell, pixel }) => {
    const seen = project(camera, raise(place({ x: cell * UNIT_CM[scale.unit] * layout.unitCm, y: 0 }), 0)) ?? NOWHERE;
    const [x, y] = [seen.x - pixel.x, seen.y - pixel.y];
    return [(x * direction.x + y * direction.y) / alongPx, (y * direction.x - x * direction.y) / acrossPx];
  });
}

/** A tape is as wide at one end as at the other, which tells its slant apart from the lens's distortion. */
function widthErrors(camera: Camera, tape: Tape, layout: TapeLayout): number[] {
  const share = Math.hypot(WIDTH_DEVIATION_SHARE, LEAST_WIDTH_DEVIATION_PX / middleWidthPx(tape.strip));
  const stations = tape.hasBothEdges ? WIDTH_STATIONS : [0];
  return stations.map((along) => (widthAt(camera, tape, along, layout.turnRadians) / layout.widthCm - 1) / share);
}

/** Ticks are square to the tape, so their lean tells how the floor turns about it. */
const leanErrors = (camera: Camera, { crossings, scale }: Tape, layout: TapeLayout): number[] =>
  crossings.map(({ ends, deviation }) => {
    const [first, second] = ends.map((pixel) => unturn(onFloor(camera, pixel), layout.turnRadians));
    return robustResidual((first.x - second.x) / (UNIT_CM[scale.unit] * layout.unitCm * deviation));
  });

/** The tape's marks and edges as evidence. Every field of its layout is an unknown, which starts at `start`. */
export function evidenceOf(name: string, tape: Tape, start: TapeLayout): Evidence {
  const uses = LAYOUT_FIELDS.map((field) => extraName(name, field));
  const residuals = (camera: Camera, values: readonly number[]): number[] => {
    const layout = layoutIn(name, (extra) => values[uses.indexOf(extra)]);
    return [
      ...markErrors(camera, tape, layout),
      ...widthErrors(camera, tape, layout),
      ...leanErrors(camera, tape, layout),
    ];
  };
  return {
    extras: Object.fromEntries(LAYOUT_FIELDS.map((field) => [extraName(name, field), start[field]])),
    terms: [{ uses, residuals }],
  };
}
