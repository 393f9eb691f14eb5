/** The network's input has this many rows, of which `BAND_ROWS` lie between the strip's edges. */
export const [ROWS, BAND_ROWS] = [40, 32];
/** Columns to each step of its output. */
export const STRIDE = 4;
/** A step's marks: the cosine and sine of the centimetres' phase, the same for inches, the ticks' shear, and the logit that both edges are the tape's. */
export const MARK_OUTPUT = { cm: 0, inch: 2, shear: 4, fits: 5, count: 6 } as const;
/** Each cell, `STRIDE` pixels square, has the logits of the last digit of a numeral that is centred there, and of none. */
export const DIGIT_CLASSES = 11;

export interface StripOutput {
  readonly steps: number;
  readonly marks: Float32Array;
  readonly digits: Float32Array;
}

/** Reads the marks and numerals of an unrolled strip, which has `ROWS` rows. */
export type TapeReader = (pixels: Float32Array) => StripOutput;
