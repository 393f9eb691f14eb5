/** The normal quantile of a two-sided 95% interval. */
const Z = 1.96;

/** Wilson's 95% interval for a share of wins, which stays honest near 0 and 1. */
export function wilsonInterval(wins: number, games: number): [number, number] {
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const margin = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}
