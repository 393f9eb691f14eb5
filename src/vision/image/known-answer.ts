// WebAssembly's SIMD gives wrong numbers on iOS 16.4 and 16.5, so each network is tried on a fixed input as it loads.
import knownAnswers from '../../../models/known-answers.json';

export type NetworkName = keyof typeof knownAnswers;

export class WrongAnswer extends Error {}

/** Engines round differently by a thousandth of this, and the fault is off by far more. */
const TOLERANCE = 0.05;
const SAMPLES = 24;

export const probeOf = (length: number): Float32Array =>
  Float32Array.from({ length }, (_, place) => Math.sin(place * place * 1e-6));

/** A few values from all over each output. */
export const digestOf = (outputs: readonly Float32Array[]): number[] =>
  outputs.flatMap((values) =>
    Array.from({ length: Math.min(SAMPLES, values.length) }, (_, at) => values[(at * 7919) % values.length]),
  );

export function checkAnswer(name: NetworkName, digest: readonly number[]): void {
  if (
    !knownAnswers[name].every((known, at) => Math.abs(digest[at] - known) <= TOLERANCE * Math.max(1, Math.abs(known)))
  )
    throw new WrongAnswer(`The ${name} network gave a wrong answer on this device.`);
}
