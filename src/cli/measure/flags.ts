import { badArgument } from '../failure';

export interface ReferenceFlags {
  readonly marker?: string;
  readonly tape?: string | true;
  readonly tapeMarks?: string;
  readonly rectangle?: string;
  readonly focalPx?: string;
  readonly gravity?: string;
  readonly rulerMm?: string;
  readonly trust?: 'sheet' | 'tape';
}

export interface OutlineFlags {
  readonly toy?: readonly string[];
  readonly find?: true;
  readonly out?: string;
  readonly json?: true;
}

export interface MeasureFlags extends ReferenceFlags, Omit<OutlineFlags, 'out'> {
  readonly point?: readonly string[];
  readonly annotate?: string;
  readonly debug?: string;
}

/** Every pair is measured, so the time and the answer grow with the square of this. */
const MOST_REPEATS = 100;

/** Collects a flag that may be given many times. */
export const repeated =
  (flag: string) =>
  (value: string, earlier: readonly string[] = []): string[] => {
    if (earlier.length < MOST_REPEATS) return [...earlier, value];
    throw badArgument(`${flag} is given over ${MOST_REPEATS} times: give it fewer.`);
  };
