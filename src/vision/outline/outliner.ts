import type { Box, ImagePoint } from '../../geometry/units';
import type { Picture } from '../runtime/picture';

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
  /** From 0 to 1: the expected overlap with the true outline. */
  readonly confidence: number;
  /** A tap's outline has these until it is mended. Where they differ from it, its edge is doubtful. */
  readonly rivals?: readonly Rival[];
  /** How likely each kind is from its looks alone, whatever its size. The three add up to 1. */
  readonly looksLike?: Readonly<Record<Kind, number>>;
}

/** One more tap that mends an outline. */
export interface Mend {
  readonly at: ImagePoint;
  readonly effect: 'add' | 'remove';
}

export interface Outliner {
  /** The whole thing under a tap, or null on bare floor. */
  outline(picture: Picture, tap: ImagePoint, mends?: readonly Mend[]): Outline | null;
  /** Whether a quick look sees something under a spot, other than the thing in `box`. */
  glimpsesOther(picture: Picture, at: ImagePoint, box: Box): boolean;
  /** Everything that stands or lies on the floor. */
  findAll(picture: Picture): Outline[];
}
