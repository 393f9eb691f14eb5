// The page reads gaps too, and a matrix library would be a tenth of all that its first screen loads.

/** Jacobi's method converges quadratically, so this is past rounding error for a camera's ten parameters. */
const SWEEPS = 10;

/** The independent ways in which a thing with this covariance may be wrong, each one standard deviation long. */
export function principalAxes(covariance: readonly (readonly number[])[]): number[][] {
  const rows = covariance.map((row) => [...row]);
  const axes = rows.map((row, index) => row.map((_, other) => Number(index === other)));
  const rotate = (first: number, second: number): void => {
    const angle = Math.atan((2 * rows[first][second]) / (rows[first][first] - rows[second][second])) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const turned = (one: number, other: number): number[] => [cos * one + sin * other, cos * other - sin * one];
    for (const row of rows) [row[first], row[second]] = turned(row[first], row[second]);
    for (const matrix of [rows, axes])
      for (const at of rows.keys())
        [matrix[first][at], matrix[second][at]] = turned(matrix[first][at], matrix[second][at]);
  };
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const first of rows.keys())
      for (let second = 0; second < first; second++) if (rows[first][second] !== 0) rotate(first, second);
  return axes.flatMap((axis, index) =>
    rows[index][index] > 0 ? [axis.map((part) => part * Math.sqrt(rows[index][index]))] : [],
  );
}
