import { centreOf, type Gap, gapBetween } from '../../geometry/body';
import { type Camera, dropToFloor, isInView, project } from '../../geometry/camera';
import { along, nearestBearing, oppositeBearing } from '../../geometry/compass';
import { SIGMAS_95 } from '../../geometry/statistics';
import { deviationOf } from '../../geometry/uncertainty';
import { type Cm, cm, type FloorPoint, type TablePoint, type Vec2 } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import { type Sighting, unmeasuredHill } from './sighting';

/** What would make a reading surer: a step to one side, holding the phone higher or nearer, a hill's height, a word on a tap that found no toy, a clear view, or a word on which reference to trust. */
export type Cure =
  | 'step-left'
  | 'step-right'
  | 'step-closer'
  | 'move-reference'
  | 'measure-hill'
  | 'confirm-spot'
  | 'uncover'
  | 'choose-scale';

export interface Reading extends Gap {
  readonly centreCm: Cm;
  /** The half-width of the gap's 95% interval. */
  readonly plusMinusCm: Cm;
  /** What would shrink that most. */
  readonly cure: Cure;
}

/** An interval this wide, in centimetres, spans every band; it stands in where the doubt has no bound. */
const WIDEST_PLUS_MINUS_CM = 1000;
/** A camera whose line to the gap is within 15° of square to it already looks straight through it. */
const SQUARE_ON = Math.sin(Math.PI / 12);

const direction = (from: Vec2, to: Vec2): Vec2 => {
  const apart = distance2(from, to);
  return apart === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart };
};

/** Where `point` would be if the camera that saw it had really been `other`. */
function seenBy(camera: Camera, other: Camera, point: TablePoint): FloorPoint | null {
  const pixel = project(camera, point);
  return pixel && dropToFloor(other, pixel, point.z);
}

/** The camera's share of the doubt. In one picture both ends move together, and most of its error cancels. */
function cameraDeviation(first: Sighting, second: Sighting, gap: Gap, heading: Vec2): number {
  const reach = ({ estimate }: Sighting, end: TablePoint, other: Camera): number | null => {
    const place = seenBy(estimate.camera, other, end);
    return place && along(heading, place);
  };
  const together = deviationOf(second.estimate, (other) => {
    const near = reach(second, gap.from, other);
    const far = reach(second, gap.to, other);
    return near === null || far === null ? null : far - near;
  });
  const pixel = project(second.estimate.camera, gap.from);
  const samePicture = distance3(first.estimate.camera.position, second.estimate.camera.position) === 0;
  if (samePicture || (pixel && isInView(second.estimate.camera, pixel))) return together;
  return Math.hypot(
    deviationOf(first.estimate, (other) => reach(first, gap.from, other)),
    deviationOf(second.estimate, (other) => reach(second, gap.to, other)),
  );
}

const roughnessOf = ({ ground, corrections }: Sighting): number =>
  (typeof ground === 'number' ? corrections?.roughnessCm : ground.roughnessCm) ?? 0;

/** What a rough height does to the gap: a toy that stands higher than was said is also nearer to the camera. */
function slideByRoughness(sighting: Sighting, end: TablePoint, heading: Vec2): number {
  const { position } = sighting.estimate.camera;
  return (
    (roughnessOf(sighting) * (along(heading, position) - along(heading, end))) / (position.z - sighting.body.baseCm)
  );
}

/** The way to a spot from which the camera looks through the gap, so that neither toy hides its near edge. */
function stepTowards({ position }: Camera, gap: Gap, heading: Vec2): Cure {
  const middle = { x: (gap.from.x + gap.to.x) / 2, y: (gap.from.y + gap.to.y) / 2 };
  const forward = direction(position, middle);
  const skew = along(heading, forward);
  if (Math.abs(skew) < SQUARE_ON) return 'step-closer';
  return skew * along(heading, { x: forward.y, y: -forward.x }) > 0 ? 'step-right' : 'step-left';
}

/** The gap between two sightings, with all that is doubtful in it. `second` is the one seen last. */
export function readGap(first: Sighting, second: Sighting): Reading {
  const gap = gapBetween(first.body, second.body);
  const centres = [centreOf(first.body), centreOf(second.body)] as const;
  const heading = distance2(gap.from, gap.to) > 0 ? direction(gap.from, gap.to) : direction(...centres);
  const bearing = nearestBearing(heading);
  const edges = Math.hypot(
    first.body.edgeDeviationsCm[bearing],
    second.body.edgeDeviationsCm[oppositeBearing(bearing)],
    slideByRoughness(first, gap.from, heading),
    slideByRoughness(second, gap.to, heading),
  );
  const [lower, upper] = [first.body, second.body].toSorted((a, b) => a.baseCm - b.baseCm);
  const heights = Math.hypot(
    lower.heightDeviationCm,
    lower.baseDeviationCm,
    upper.baseDeviationCm,
    roughnessOf(first),
    roughnessOf(second),
  );
  const withMoreRise = Math.hypot(
    distance2(gap.from, gap.to),
    Math.max(0, upper.baseCm - lower.baseCm - lower.heightCm + heights),
  );
  const rise = upper.baseCm > lower.baseCm ? withMoreRise - gap.lengthCm : 0;
  const camera = cameraDeviation(first, second, gap, heading);
  const byView = camera > edges ? 'move-reference' : stepTowards(second.estimate.camera, gap, heading);
  const byGround = unmeasuredHill(first) || unmeasuredHill(second) ? 'measure-hill' : byView;
  const byTap = first.unconfirmed || second.unconfirmed ? 'confirm-spot' : byGround;
  return {
    ...gap,
    centreCm: cm(distance3(...centres)),
    plusMinusCm: cm(Math.min(WIDEST_PLUS_MINUS_CM, SIGMAS_95 * Math.hypot(edges, rise, camera))),
    cure: first.estimate.isDisputed || second.estimate.isDisputed ? 'choose-scale' : byTap,
  };
}
