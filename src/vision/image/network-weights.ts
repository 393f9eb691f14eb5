// These layers mirror models/network.py, which writes the weights in the same order.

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

/** Rows, columns, inputs and outputs. */
type KernelShape = [number, number, number, number];

interface LayerWeights {
  readonly shape: KernelShape;
  readonly kernel: Float32Array;
  readonly bias: Float32Array;
}

const square = (size: number, inputs: number, outputs: number): KernelShape => [size, size, inputs, outputs];

const SHAPES: readonly KernelShape[] = [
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

const sizeOf = (shape: KernelShape): number => shape[0] * shape[1] * shape[2] * shape[3];
const BYTES_PER_WEIGHT = 2;
/** What one step of a float16's fraction is worth, for each exponent. */
const STEPS = Array.from({ length: 32 }, (_, exponent) => 2 ** (Math.max(1, exponent) - 25));

function fromFloat16(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const size = ((bits & 1023) + (exponent ? 1024 : 0)) * STEPS[exponent];
  return bits & 0x8000 ? -size : size;
}

/** Each layer's kernel and then its bias, as little-endian float16. */
export function parseWeights(bytes: Uint8Array): LayerWeights[] {
  const expected = BYTES_PER_WEIGHT * SHAPES.reduce((sum, shape) => sum + sizeOf(shape) + shape[3], 0);
  if (bytes.length !== expected) {
    throw new Error(
      `The outliner's weights are damaged: they have ${bytes.length} bytes, and should have ${expected}.`,
    );
  }
  let at = 0;
  const take = (count: number): Float32Array => {
    const values = new Float32Array(count);
    for (let index = 0; index < count; index++, at += BYTES_PER_WEIGHT) {
      values[index] = fromFloat16(bytes[at] | (bytes[at + 1] << 8));
    }
    return values;
  };
  return SHAPES.map((shape) => ({ shape, kernel: take(sizeOf(shape)), bias: take(shape[3]) }));
}
