// Ten small ticks to the unit are millimetres, and eight or sixteen are parts of an inch. Where they show, they settle it.
import { mean, median, sum } from '../../../../geometry/statistics';
import { distance2 } from '../../../../geometry/vector';
import type { Pyramid } from '../../../image/pyramid';
import type { TapeUnit } from '../../calibration';
import { pointOn, type Strip, spread } from '../detect/strip';

const SAMPLES_PER_UNIT = 64;
/** Small ticks lie along the edges, or anywhere across a strip that is one lane of a wider tape. */
const ROWS_ACROSS = [0.04, 0.1, 0.17, 0.25, 0.75, 0.83, 0.9, 0.96];
const TICKS = { cm: [10], inch: [8, 16] } as const;
/** Counts that neither unit has, which show what numerals and noise give. */
const IDLE_TICKS = [7, 9, 11, 13, 14];
/** Finer ticks than this alias into any other count. */
const LEAST_TICK_PX = 2.4;
/** One unit's ticks must have this many times the power of the other's and of the idle counts. */
const LEAST_POWER_RATIO = 4;

function powerAt(levels: readonly number[], cycles: number): number {
  const turn = (2 * Math.PI * cycles) / levels.length;
  const level = mean(levels);
  const [real, imaginary] = [Math.cos, Math.sin].map((wave) =>
    sum(levels.map((own, at) => (own - level) * wave(turn * at))),
  );
  return (real ** 2 + imaginary ** 2) / level ** 2 || 0;
}

/** `cells` holds the place along the strip at which each whole unit starts and ends. Null if no small ticks show. */
export function unitByTicks(
  pyramid: Pyramid,
  strip: Strip,
  cells: readonly (readonly [number, number])[],
): TapeUnit | null {
  const unitPx = ([from, to]: readonly number[]): number =>
    distance2(pointOn(strip, from, 0.5), pointOn(strip, to, 0.5));
  const sharp = cells.filter((cell) => unitPx(cell) >= LEAST_TICK_PX * TICKS.cm[0]);
  const votes = ROWS_ACROSS.flatMap((across) => {
    const profiles = sharp.map((cell) => {
      const sample = pyramid.sampler(unitPx(cell) / SAMPLES_PER_UNIT);
      return spread(SAMPLES_PER_UNIT).map((place) => {
        const { x, y } = pointOn(strip, cell[0] + ((place + 1) / 2) * (cell[1] - cell[0]), across);
        return sample(x, y);
      });
    });
    const strongest = (counts: readonly number[]): number =>
      Math.max(...counts.map((cycles) => median(profiles.map((levels) => powerAt(levels, cycles)))));
    const [cm, inch, idle] = [TICKS.cm, TICKS.inch, IDLE_TICKS].map(strongest);
    if (cm > LEAST_POWER_RATIO * Math.max(inch, idle)) return ['cm' as const];
    return inch > LEAST_POWER_RATIO * Math.max(cm, idle) ? ['inch' as const] : [];
  });
  return new Set(votes).size === 1 ? votes[0] : null;
}
