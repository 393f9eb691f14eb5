import { CM_PER_INCH, type Cm, cm } from '../../geometry/units';

export type LengthUnit = 'mm' | 'cm' | 'm' | 'inch';

type TypedLength =
  { readonly kind: 'length'; readonly lengthCm: Cm } | { readonly kind: 'refused'; readonly advice: string };

const UNITS: readonly { readonly unit: LengthUnit; readonly spelling: RegExp; readonly cmEach: number }[] = [
  { unit: 'mm', spelling: /^(mm|millimet(re|er)s?)$/, cmEach: 0.1 },
  { unit: 'cm', spelling: /^(cm|centimet(re|er)s?)$/, cmEach: 1 },
  { unit: 'm', spelling: /^(m|met(re|er)s?)$/, cmEach: 100 },
  { unit: 'inch', spelling: /^(in|inch|inches|"|”|′′)$/, cmEach: CM_PER_INCH },
];

const refused = (advice: string): TypedLength => ({ kind: 'refused', advice });

/** Reads a length as people type it: "5", "5.0", "5,0", "50 mm" or "2 in". A bare number is in `usualUnit`. */
export function parseLength(text: string, usualUnit: LengthUnit): TypedLength {
  const tidied = text.normalize('NFKC').trim().toLowerCase();
  const [, digits, spelling] = /^(\d+[.,]?\d*|[.,]\d+)\s*(\D*)$/.exec(tidied) ?? [];
  if (digits === undefined) return refused('Type a length as one number, such as 12.5.');
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    return refused(`${digits} could mean two things: type ${digits.replace(',', '')} or ${digits.replace(',', '.')}.`);
  }
  const known = UNITS.find((entry) => entry.spelling.test(spelling || usualUnit));
  if (!known) return refused('That unit is not known here: use mm, cm, m or inches.');
  const lengthCm = Number(digits.replace(',', '.')) * known.cmEach;
  return Number.isFinite(lengthCm) ? { kind: 'length', lengthCm: cm(lengthCm) } : refused('That number is too big.');
}
