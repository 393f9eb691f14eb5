import { type Cm, cm, type ImagePoint } from '../../geometry/units';
import type { Refusal } from '../../vision/calibrate/calibration';
import { viewOf } from '../../vision/outline/body/view-of';
import type { Mend, Outline } from '../../vision/outline/outliner';
import { covers } from '../../vision/outline/overlap';
import type { Hill } from './hill';
import { hillUnder } from './hill-under';
import { isReference } from './kind';
import type { Look } from './look';
import { type Sighting, sightingFrom, sightPoint } from './sighting';

export interface TapOptions {
  /** The height of what the toy stands on, where the players have given it. */
  readonly baseCm?: Cm;
  /** Hills seen before, so that each is asked about once. */
  readonly hills?: readonly Hill[];
  readonly mends?: readonly Mend[];
}

/** Seen closely, a cockpit passes for a loose brick. Finding joins such pieces, so it is asked whenever a tap gives one. */
function wholeToy({ picture, calibration, outliner }: Look, tapped: Outline, tap: ImagePoint): Outline {
  const kindOnFloor = (outline: Outline): Sighting['kind'] =>
    sightingFrom(outline, [viewOf(outline, calibration)], cm(0)).kind;
  if (kindOnFloor(tapped) !== 'part') return tapped;
  return outliner.findAll(picture).find((found) => covers(found, tap) && kindOnFloor(found) === 'unit') ?? tapped;
}

/** The toy under a tap, or the spot on the floor if there is none. */
export function sightTap(look: Look, tap: ImagePoint, options: TapOptions = {}): Sighting | Refusal {
  const { calibration } = look;
  const point = sightPoint(calibration, tap, options.baseCm);
  if (point.kind === 'refused') return point;
  const tapped = look.outliner.outline(look.picture, tap, options.mends);
  if (!tapped || isReference(tapped, calibration)) return point;
  const outline = options.mends?.length ? tapped : wholeToy(look, tapped, tap);
  const ground = options.baseCm ?? hillUnder(look, outline, options.hills ?? []) ?? cm(0);
  return sightingFrom(outline, [viewOf(outline, calibration)], ground);
}
