import Flatbush from 'flatbush';
import { enemiesOf, gapOf } from '../queries/lookup';
import type { Battle, Unit } from '../state';

/** Rounding never hides a tie from a search that reaches this many centimetres further. */
const SLACK_CM = 1e-6;

const radiusOf = ({ shape }: Unit): number => Math.max(...shape.footprint.map(({ x, y }) => Math.hypot(x, y)));

/** Of one side's units, those with the smallest gap to an enemy. A spatial index spares it from trying every pair. */
export function nearestToEnemies(battle: Battle, units: readonly Unit[]): readonly Unit[] {
  const enemies = units.length > 1 ? enemiesOf(battle, units[0]) : [];
  if (enemies.length === 0) return units;
  const index = new Flatbush(enemies.length);
  for (const { at } of enemies) index.add(at.x, at.y);
  index.finish();
  const boundCm = Math.min(
    ...units.map((unit) => gapOf(battle, unit, enemies[index.neighbors(unit.at.x, unit.at.y, 1)[0]])),
  );
  const reachCm = boundCm + Math.max(...enemies.map(radiusOf)) + SLACK_CM;
  const gaps = units.map((unit) => {
    const near = index.neighbors(unit.at.x, unit.at.y, enemies.length, reachCm + radiusOf(unit));
    return Math.min(...near.map((at) => gapOf(battle, unit, enemies[at])));
  });
  const leastCm = Math.min(...gaps);
  return units.filter((_, at) => gaps[at] === leastCm);
}
