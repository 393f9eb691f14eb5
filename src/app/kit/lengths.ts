import { type Cm, cm, toInches } from '../../geometry/units';

export const unitName = (inches: boolean): string => (inches ? 'in' : 'cm');

const inUnit = (lengthCm: Cm, inches: boolean): number => (inches ? toInches(lengthCm) : lengthCm);

/** "25 cm" or "9.8 in". */
export const formatLength = (lengthCm: Cm, inches: boolean): string =>
  `${Number(inUnit(lengthCm, inches).toFixed(1))} ${unitName(inches)}`;

/** "34 cm" and "± 1", with a decimal only where the measurement is good for one. */
export function formatGap(gap: { lengthCm: Cm; plusMinusCm: Cm }, inches: boolean): [string, string] {
  const doubt = Math.max(0.1, inUnit(gap.plusMinusCm, inches));
  const decimals = doubt < 0.95 ? 1 : 0;
  return [`${inUnit(gap.lengthCm, inches).toFixed(decimals)} ${unitName(inches)}`, `± ${doubt.toFixed(decimals)}`];
}

/** "34 cm", for a child. */
export const formatWhole = (lengthCm: number, inches: boolean): string =>
  `${Math.round(inUnit(cm(lengthCm), inches))} ${unitName(inches)}`;
