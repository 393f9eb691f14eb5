import { SIGMAS_95 } from './statistics';

/** Wilson's 95% interval for a share of wins, which stays honest near 0 and 1. */
export function wilsonInterval(wins: number, games: number): [number, number] {
  const centre = (wins + SIGMAS_95 ** 2 / 2) / (games + SIGMAS_95 ** 2);
  const margin =
    (SIGMAS_95 * Math.sqrt((wins * (games - wins)) / games + SIGMAS_95 ** 2 / 4)) / (games + SIGMAS_95 ** 2);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}
