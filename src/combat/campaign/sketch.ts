import { minBy } from '../../geometry/statistics';
import type { Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { unitOf } from '../battle/queries/lookup';
import type { Chronicle } from './chronicle';
import type { Sketch, Spot } from './entry';

/** Enough bends to show a flanking move, and few enough that an entry stays a few kilobytes. */
const MOST_SPOTS = 8;

const spotOf = ({ x, y }: Vec2): Spot => [Math.round(x) + 0, Math.round(y) + 0];

/** Drops the corners that bend the path least. */
function thinned(path: readonly Vec2[]): Vec2[] {
  const kept = path.filter((point, index) => index === 0 || distance2(point, path[index - 1]) >= 1);
  const detourAt = (index: number): number => {
    const [before, at, after] = kept.slice(index - 1, index + 2);
    return distance2(before, at) + distance2(at, after) - distance2(before, after);
  };
  while (kept.length > MOST_SPOTS) {
    const inner = Array.from({ length: kept.length - 2 }, (_, index) => index + 1);
    kept.splice(minBy(inner, detourAt) ?? 1, 1);
  }
  return kept;
}

export function sketchOf({ states, end }: Chronicle): Sketch {
  return {
    terrain: end.terrain.map(({ kind, body }) => ({
      kind,
      corners: body.footprint.map(spotOf),
      heightCm: Math.round(body.heightCm),
    })),
    goals: end.goals.map(({ at }) => spotOf(at)),
    trails: end.units.map(({ id, army, role, status }) => ({
      ...(role === 'fighter' && { fighter: id }),
      army,
      spots: thinned([...states, end].map((state) => unitOf(state, id).at)).map(spotOf),
      fell: status === 'destroyed',
    })),
  };
}
