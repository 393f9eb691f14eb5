import type { RangeTable } from '../../referee/measure/range-table';
import { settings } from '../settings';
import { useStore } from '../store';

/** The other game whose ranges the players have chosen, if any. */
export function useRangeTable(): RangeTable | undefined {
  const { rangeTables, rangeTable } = useStore(settings);
  return rangeTables.find(({ name }) => name === rangeTable);
}
