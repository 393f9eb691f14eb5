// A tape's numerals count up in step with its marks. Nothing else that is long, straight and rhythmic does.
import { clamp, sum } from '../../../../geometry/statistics';
import type { Lattice, LatticeMark } from './lattice';
import { DIGIT_CLASSES, ROWS, STRIDE, type StripOutput } from './reader';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/** The share of numerals that are hidden or misread, however sure the network is. It bounds what one can cost. */
const MISREAD_SHARE = 0.15;
/** Marks this many cells apart may have been miscounted across the gap. */
const LEAST_GAP_CELLS = 3;
/** In steps: a numeral stands on its mark, or this far to one side. */
const OFFSETS = [-3, -2, -1, 0, 1, 2, 3];

/** The chance of each last digit for a numeral that is centred in a cell, and then the chance of none. */
export function chancesAt({ digits, steps }: StripOutput, row: number, step: number): number[] {
  const first = (row * steps + clamp(Math.round(step), 0, steps - 1)) * DIGIT_CLASSES;
  const odds = Array.from(digits.subarray(first, first + DIGIT_CLASSES), Math.exp);
  const total = sum(odds);
  return odds.map((own) => own / total);
}

/** For each digit, the logarithm of how much likelier than chance it is there. */
function logOddsAt(output: StripOutput, row: number, step: number): number[] {
  const chances = chancesAt(output, row, step);
  return DIGITS.map((digit) =>
    Math.log(MISREAD_SHARE + (1 - MISREAD_SHARE) * (DIGITS.length * chances[digit] + chances[DIGITS.length])),
  );
}

export interface Count {
  /** The log-odds that the numerals count, against their being in any order. */
  readonly evidence: number;
  /** Without any run of marks, beyond a gap, whose numerals are out of step with the rest. */
  readonly marks: readonly LatticeMark[];
}

/** `way` is 1 if the numerals count up towards the right, and -1 if they count down. */
function countAlong(marks: readonly LatticeMark[], logOdds: readonly number[][], way: number): Count {
  const runs: { marks: LatticeMark[]; evidence: number[] }[] = [];
  for (const [at, mark] of marks.entries()) {
    if (at === 0 || mark.cell - marks[at - 1].cell >= LEAST_GAP_CELLS)
      runs.push({ marks: [], evidence: DIGITS.map(() => 0) });
    const run = runs[runs.length - 1];
    run.marks.push(mark);
    for (const start of DIGITS) run.evidence[start] += logOdds[at][(((way * mark.cell + start) % 10) + 10) % 10];
  }
  const totals = DIGITS.map((start) => sum(runs.map(({ evidence }) => evidence[start])));
  const start = totals.indexOf(Math.max(...totals));
  const inStep = runs.filter(
    ({ evidence }) => evidence[start] > Math.max(evidence[(start + 1) % 10], evidence[(start + 9) % 10]) - 1,
  );
  return { evidence: totals[start], marks: inStep.flatMap((run) => run.marks) };
}

/** The best count along any row of the strip. */
export function countOf(output: StripOutput, { marks, pitch }: Lattice): Count {
  const counts = [...Array(ROWS / STRIDE).keys()].flatMap((row) =>
    OFFSETS.filter((offset) => Math.abs(offset) <= pitch / 2).flatMap((offset) => {
      const logOdds = marks.map(({ step }) => logOddsAt(output, row, step + offset));
      return [1, -1].map((way) => countAlong(marks, logOdds, way));
    }),
  );
  return counts.reduce((best, count) => (count.evidence > best.evidence ? count : best));
}
