export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The value that `share` (0 to 1) of the values lie below, interpolated. NaN for no values. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  const above = sorted[Math.ceil(place)];
  return below === above ? (below ?? Number.NaN) : below + (place % 1) * (above - below);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** A bell curve, 1 at its middle, that never quite rules a surprise out: Student's t with seven degrees of freedom. */
export const heavyTailed = (deviations: number): number => (1 + deviations ** 2 / 7) ** -4;
