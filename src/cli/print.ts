import { once } from 'node:events';
import type { Vec3 } from '../geometry/units';
import { wilsonInterval } from '../geometry/win-rate';

/** Waits for a slow reader, so that a long answer does not pile up in memory. */
export async function printLines(lines: readonly string[]): Promise<void> {
  if (lines.length > 0 && !process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
}

/** Rows as aligned columns. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
  return padded.map((row) => row.join('  ').trimEnd());
}

/** Rows under a blank line and a heading, or nothing if there are none. */
export const columns = (heading: readonly string[], rows: readonly (readonly string[])[]): string[] =>
  rows.length === 0 ? [] : ['', ...aligned([heading, ...rows])];

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));

export const placeText = ({ x, y, z }: Vec3): string => [x, y, z].map((value) => value.toFixed(1)).join(', ');

/** A share of wins with its 95% interval: "52.0% (42.3 to 61.5)". */
export function winRateText(wins: number, games: number): string {
  const [rate, low, high] = [wins / games, ...wilsonInterval(wins, games)].map((share) => (100 * share).toFixed(1));
  return `${rate}% (${low} to ${high})`;
}
