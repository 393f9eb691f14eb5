/** The half-width of a 95% interval, in standard deviations. */
export const SIGMAS_95 = 1.96;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The value that `share` (0 to 1) of the values lie below, interpolated. NaN for no values. */
export function quantile(values: readonly number[], share: number): number {
  // A typed array sorts several times as fast, as it calls no function to compare.
  const sorted = new Float64Array(values).sort();
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  const above = sorted[Math.ceil(place)];
  return below === above ? (below ?? Number.NaN) : below + (place % 1) * (above - below);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function dotProduct(first: readonly number[], second: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < first.length; index++) total += first[index] * second[index];
  return total;
}

/** The first of the items that score highest. Undefined if there are none. */
export function maxBy<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = Number.NaN;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest || Number.isNaN(highest)) [best, highest] = [item, score];
  }
  return best;
}

/** The first of the items that cost least. Undefined if there are none. */
export const minBy = <Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined =>
  maxBy(items, (item) => -costOf(item));

/** No more than `most` of the items, at even steps from the first. */
export function evenSample<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  const sample: Item[] = [];
  for (let index = 0; index < items.length; index += stride) sample.push(items[index]);
  return sample;
}

/** A bell curve, 1 at its middle, that never quite rules a surprise out: Student's t with seven degrees of freedom. */
export const heavyTailed = (deviations: number): number => (1 + deviations ** 2 / 7) ** -4;

export const endsOf = <Item>(items: readonly Item[]): [Item, Item] => [items[0], items[items.length - 1]];
