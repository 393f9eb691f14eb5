/** The column of a row that has none. */
export const UNPAIRED = -1;

interface Assignment {
  /** For each row. */
  readonly columns: readonly number[];
  readonly total: number;
}

/** The cheapest column for each row, none used twice, by shortest augmenting paths. There are at least as many columns. */
function cheapest(rowCount: number, columnCount: number, costOf: (row: number, column: number) => number): number[] {
  const rowPrices = new Array<number>(rowCount).fill(0);
  // One more column stands for the start of each path.
  const prices = new Array<number>(columnCount + 1).fill(0);
  const holders = new Array<number>(columnCount + 1).fill(UNPAIRED);
  for (let row = 0; row < rowCount; row++) {
    const slack = new Array<number>(columnCount).fill(Number.POSITIVE_INFINITY);
    const cameFrom = new Array<number>(columnCount).fill(columnCount);
    const reached = new Set<number>();
    let column = columnCount;
    holders[column] = row;
    while (holders[column] !== UNPAIRED) {
      reached.add(column);
      const holder = holders[column];
      let next = UNPAIRED;
      for (let other = 0; other < columnCount; other++) {
        if (reached.has(other)) continue;
        const cost = costOf(holder, other) - rowPrices[holder] - prices[other];
        if (cost < slack[other]) [slack[other], cameFrom[other]] = [cost, column];
        if (next === UNPAIRED || slack[other] < slack[next]) next = other;
      }
      const step = slack[next];
      for (const passed of reached) {
        rowPrices[holders[passed]] += step;
        prices[passed] -= step;
      }
      for (let other = 0; other < columnCount; other++) slack[other] -= step;
      column = next;
    }
    for (; column !== columnCount; column = cameFrom[column]) holders[column] = holders[cameFrom[column]];
  }
  return rowPrices.map((_, row) => holders.indexOf(row));
}

/** Pairs rows with columns for the greatest total. A row may stay unpaired, which is worth 0. */
export function bestAssignment(scores: readonly (readonly number[])[]): Assignment {
  const worthOf = (row: number, column: number): number => Math.max(0, scores[row][column] ?? 0);
  const width = Math.max(scores.length, scores.at(0)?.length ?? 0);
  const chosen = cheapest(scores.length, width, (row, column) => -worthOf(row, column));
  return {
    columns: chosen.map((column, row) => (worthOf(row, column) > 0 ? column : UNPAIRED)),
    total: chosen.reduce((total, column, row) => total + worthOf(row, column), 0),
  };
}
