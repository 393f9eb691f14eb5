import { pointBody } from '../../../geometry/body';
import type { TablePoint } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { patched, placeUnit, tell } from '../draft';
import { ahead, freeRun, isAloft, onGround, solidsOf, withoutDust } from '../field';
import { byId, isOnField, standingUnits, unitOf } from '../queries/lookup';
import { gearName, inCm, the } from '../queries/words';
import type { Battle, Draft, TaskOf, Unit } from '../state';

// Where units slide and parts fly. Obstacles stop both, and falls are harmless (R21, U14).

/** A toy that can slide less than this many centimetres stays where it is. */
const LEAST_SLIDE_CM = 0.05;

/** Walls, hillsides and other units stop a slide. A unit in the air, or on something unmapped, keeps its height. */
export function slideEnd(battle: Battle, unit: Unit, headingDeg: number, lengthCm: number): TablePoint {
  if (unit.role === 'installation' || unit.aboard !== undefined) return unit.at;
  const others = standingUnits(battle).filter(({ id }) => id !== unit.id);
  const obstacles = [...solidsOf(battle.terrain), ...others.map(({ body }) => body)];
  const end = ahead(unit.at, headingDeg, freeRun(unit.body, headingDeg, lengthCm, obstacles));
  return isAloft(battle.terrain, unit.at) ? end : onGround(battle.terrain, end, unit.at.z);
}

/** A part flies over units, but not through walls or hillsides. */
export function flightEnd(battle: Battle, from: TablePoint, headingDeg: number, lengthCm: number): TablePoint {
  const run = freeRun(pointBody(from), headingDeg, lengthCm, solidsOf(battle.terrain));
  return onGround(battle.terrain, ahead(from, headingDeg, run), from.z);
}

export function slide(draft: Draft, task: TaskOf<'slide'>): void {
  const unit = unitOf(draft, task.unit);
  if (!isOnField(unit)) return;
  const to = slideEnd(draft, unit, task.headingDeg, task.lengthCm);
  const slidCm = distance2(unit.at, to);
  if (slidCm < LEAST_SLIDE_CM) return;
  placeUnit(draft, unit.id, { at: to });
  tell(draft, 'slid', `Slide ${the(unit)} by ${inCm(Math.max(1, withoutDust(slidCm)))}.`, {
    unit: unit.id,
    from: unit.at,
    to,
  });
}

export function fly(draft: Draft, task: TaskOf<'fly'>): void {
  const part = byId(draft.loose, task.part, 'loose part');
  const to = flightEnd(draft, part.at, task.headingDeg, task.lengthCm);
  draft.loose = patched(draft.loose, part.id, { at: to });
  const text = `The ${gearName(part)} skitters ${inCm(distance2(part.at, to))} further off.`;
  tell(draft, 'partMoved', text, { unit: part.owner, part: part.id, from: part.at, to });
}
