import { minBy } from '../../../geometry/statistics';
import type { TablePoint } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { bearingOf, headingTo } from '../field';
import { standingUnits } from '../queries/lookup';
import { inCm, the } from '../queries/words';
import type { Battle, Unit } from '../state';
import { goalsFor } from '../turns/goals';

/** A thing within this many degrees of a move's line shows a child which way it goes. */
const IN_LINE_DEG = 25;
const OWN_WAYS = ['forwards', 'to its right', 'backwards', 'to its left'];

/** "60 cm towards the goal": a move that can be made with a tape, when its ring is out of view. */
export function directionsTo(battle: Battle, unit: Unit, to: TablePoint): string {
  const headingDeg = headingTo(unit.at, to);
  const landmarks = [
    ...standingUnits(battle).filter(({ id }) => id !== unit.id),
    ...battle.objects.filter(({ carrier }) => carrier === undefined),
    ...goalsFor(battle, unit).map(({ at }) => ({ at, name: 'flag' })),
  ];
  const offDeg =
    (wantedDeg: number) =>
    ({ at }: { at: TablePoint }): number =>
      Math.abs(bearingOf(headingTo(unit.at, at), wantedDeg));
  const [before, behind] = [headingDeg, headingDeg + 180].map((wantedDeg) =>
    minBy(
      landmarks.filter((each) => offDeg(wantedDeg)(each) <= IN_LINE_DEG),
      offDeg(wantedDeg),
    ),
  );
  const own = OWN_WAYS[(Math.round(bearingOf(headingDeg, unit.facingDeg) / 90) + 4) % 4];
  const way = before ? `towards ${the(before)}` : behind ? `away from ${the(behind)}` : own;
  return `${inCm(Math.max(1, Math.round(distance2(unit.at, to))))} ${way}`;
}
