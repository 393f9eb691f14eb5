export interface ReferenceFlags {
  readonly marker?: string;
  readonly tape?: string | true;
  readonly tapeMarks?: string;
  readonly rectangle?: string;
  readonly focalPx?: string;
  readonly gravity?: string;
  readonly rulerMm?: string;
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
}

/** Collects a flag that may be given many times. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
