// Another game's ranges, as the players typed them in.
import * as z from 'zod/mini';
import type { Cm } from '../../geometry/units';
import type { Reading } from '../../vision/reconstruct/gap-reading';

export const MOST_RANGES = 8;

export const rangeTableSchema = z.object({
  name: z.string(),
  inches: z.boolean(),
  fromCentre: z.boolean(),
  /** Nearest first. */
  ranges: z.array(z.object({ name: z.string(), limitCm: z.number().check(z.positive()) })),
});
export type RangeTable = z.infer<typeof rangeTableSchema>;

export interface RangeCall {
  readonly lengthCm: Cm;
  /** Every range that the interval allows, nearest first. Null stands for beyond them all. */
  readonly names: readonly (string | null)[];
}

export function callRange(
  { ranges, fromCentre }: RangeTable,
  { lengthCm: gapCm, centreCm, plusMinusCm }: Reading,
): RangeCall {
  const lengthCm = fromCentre ? centreCm : gapCm;
  const [nearest, furthest] = [-plusMinusCm, plusMinusCm].map(
    (offCm) => ranges.filter(({ limitCm }) => limitCm < lengthCm + offCm).length,
  );
  return { lengthCm, names: [...ranges.map(({ name }) => name), null].slice(nearest, furthest + 1) };
}
