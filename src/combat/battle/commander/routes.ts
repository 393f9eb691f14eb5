import { gapBetween } from '../../../geometry/body';
import type { TablePoint } from '../../../geometry/units';
import { distance2, distance3 } from '../../../geometry/vector';
import { scaled } from '../../rules/range';
import { moveOf } from '../actions/movement';
import type { BattleEvent } from '../events';
import { ahead, bearingOf, bodyAt, freeRun, headingTo, levelRunOf, onGround, withoutDust } from '../field';
import { moveEvent } from '../queries/choices';
import { standingUnits } from '../queries/lookup';
import type { Battle, Unit } from '../state';

export interface Route {
  readonly to: TablePoint;
  readonly actions: number;
  /** The move, after a turn on the spot if a jet needs one. */
  readonly events: readonly BattleEvent[];
}

interface Errand {
  readonly unit: Unit;
  readonly goal: TablePoint;
  readonly actions: number;
  readonly isBoost?: boolean;
  /** What to face on arrival; the way that it went, unless said. */
  readonly face?: TablePoint;
  readonly barredSpots: readonly TablePoint[];
}

/** Degrees off the straight line, in the order tried. Always trying the left first follows a long wall to its end. */
const DETOURS_DEG = [0, 30, 60, 90, -30, -60, -90] as const;
/** Shares of the way, in the order tried: stopping a little short beats a detour. */
const SHARES = [1, 0.8, 0.5] as const;
/** "Can't get there" bars this much round the ring: about a chair leg and a hand. */
const BARRED_RADIUS_CM = 15;
/** A shorter move is not worth a child's trouble. */
const SHORTEST_MOVE_CM = 1;
/** A jet that points this nearly at its goal flies on without turning. */
const ON_COURSE_DEG = 5;

/** Toys are lifted over each other, so only the landing must be clear of them; the whole path must miss the walls. */
function isClear(battle: Battle, { unit, barredSpots }: Errand, to: TablePoint, facingDeg: number): boolean {
  const barredCm = scaled(BARRED_RADIUS_CM, battle.options.micro);
  if (barredSpots.some((spot) => distance2(spot, to) < barredCm)) return false;
  const walls = battle.terrain.filter(({ kind }) => kind === 'wall').map(({ body }) => body);
  const lengthCm = distance2(unit.at, to);
  if (!unit.jet && freeRun(unit.body, headingTo(unit.at, to), lengthCm, walls) < lengthCm) return false;
  const landing = bodyAt(unit.shape, to, facingDeg);
  const others = standingUnits(battle).filter(({ id }) => id !== unit.id);
  return [...walls, ...others.map(({ body }) => body)].every((body) => gapBetween(landing, body).lengthCm > 0);
}

function routeAlong(battle: Battle, errand: Errand, wantedDeg: number, share: number): Route | null {
  const { unit, goal, face } = errand;
  const { allowedCm, sidestepCm } = moveOf(battle, unit, errand.isBoost);
  const isJet = sidestepCm !== null;
  const turns = isJet && Math.abs(bearingOf(wantedDeg, unit.facingDeg)) > ON_COURSE_DEG ? 1 : 0;
  const headingDeg = isJet && turns === 0 ? unit.facingDeg : wantedDeg;
  const mostCm = allowedCm * (errand.actions - turns);
  const landingAfter = (lengthCm: number): TablePoint => onGround(battle.terrain, ahead(unit.at, headingDeg, lengthCm));
  const flatCm = Math.min(mostCm, distance2(unit.at, goal)) * share;
  const riseCm = landingAfter(flatCm).z - unit.at.z;
  const to = landingAfter(Math.min(flatCm, levelRunOf(mostCm, riseCm)));
  const lengthCm = withoutDust(distance3(unit.at, to));
  if (distance2(unit.at, to) < SHORTEST_MOVE_CM || lengthCm > mostCm) return null;
  const facingDeg = face && !isJet ? headingTo(to, face) : headingDeg;
  if (!isClear(battle, errand, to, facingDeg)) return null;
  const move = moveEvent(battle, unit.id, to, facingDeg);
  const actions = turns + Math.ceil(withoutDust(lengthCm / allowedCm));
  return { to, actions, events: turns > 0 ? [{ type: 'turn', unit: unit.id, facingDeg }, move] : [move] };
}

/** As near to the goal as the actions allow, round walls and barred spots. Null when it is there, or stuck. */
export function routeFor(battle: Battle, errand: Errand): Route | null {
  const { unit, goal, actions } = errand;
  if (actions < 1 || distance2(unit.at, goal) < SHORTEST_MOVE_CM || moveOf(battle, unit).allowedCm === 0) return null;
  for (const detourDeg of DETOURS_DEG) {
    for (const share of SHARES) {
      const route = routeAlong(battle, errand, headingTo(unit.at, goal) + detourDeg, share);
      if (route) return route;
    }
  }
  return null;
}
