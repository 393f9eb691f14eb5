// These layers mirror models/network.py, which writes the weights in the same order.
import type { KernelShape } from './layers';

/** Red, green, blue, the taps that add and the taps that remove. */
export const INPUTS = 5;
/** Channels at 1/2, 1/4, ... 1/32 of the input's size. */
const WIDTHS = [16, 32, 64, 96, 128];
/** Residual layers after each halving. */
export const DEPTHS = [0, 1, 1, 2, 1];
/** Where each of a cell's outputs starts. Reach has four values, and kind three. */
export const CELL_OUTPUT = { thing: 0, reach: 1, kind: 5, quality: 8, count: 9 } as const;
/** The mask comes at half size, with a channel for each pixel of a 2 × 2 block. */
const MASK_OUTPUTS = 4;

const square = (size: number, inputs: number, outputs: number): KernelShape => [size, size, inputs, outputs];

export const SHAPES: readonly KernelShape[] = [
  ...WIDTHS.flatMap((width, level) => [
    square(3, WIDTHS[level - 1] ?? INPUTS, width),
    ...Array.from({ length: DEPTHS[level] }, () => square(3, width, width)),
  ]),
  ...[3, 2, 1, 0].flatMap((level) => [
    square(1, WIDTHS[level + 1], WIDTHS[level]),
    square(3, WIDTHS[level], WIDTHS[level]),
  ]),
  square(1, WIDTHS[1], WIDTHS[1]),
  square(1, WIDTHS[1], CELL_OUTPUT.count),
  square(1, WIDTHS[0], MASK_OUTPUTS),
];
