import type { Box, ImagePoint } from '../../geometry/units';

/** How much of each pixel a toy covers, from 0 to 255, over a window of the picture. */
export interface Mask {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
}

export const KINDS = ['unit', 'part', 'terrain'] as const;
export type Kind = (typeof KINDS)[number];

/** Another place where an outline's edge may truly lie. */
export interface Rival {
  readonly hull: readonly ImagePoint[];
  readonly chance: number;
}

export interface Outline {
  readonly mask: Mask;
  readonly box: Box;
  /** The outer edge of each piece, largest first, to a fraction of a pixel. */
  readonly contours: readonly (readonly ImagePoint[])[];
  /** From 0 to 1: the expected IoU with the true outline. */
  readonly confidence: number;
  /** Where these differ from the outline, its edge is uncertain. A corrective click settles them. */
  readonly rivals?: readonly Rival[];
  /** How likely each kind is from its looks alone, whatever its size. The three add up to 1. */
  readonly looksLike?: Readonly<Record<Kind, number>>;
}

/** A tap that says what belongs to a toy. The first picks the toy, and later ones correct its outline. */
export interface Click {
  readonly at: ImagePoint;
  readonly effect: 'add' | 'remove';
}

/** All the taps that made one outline. */
export interface Taps {
  readonly at: ImagePoint;
  readonly clicks: readonly Click[];
}

/** The taps with one more. Inside their outline it takes a piece away, and outside it adds one. */
export const withClick = (taps: Taps, at: ImagePoint, isInside: boolean): Taps => ({
  ...taps,
  clicks: [...taps.clicks, { at, effect: isInside ? 'remove' : 'add' }],
});
