// Lattices from the numerals alone. They cross gaps that a phase cannot, since each numeral says which mark it is.

import { endsOf, maxBy, sum } from '../../../../geometry/statistics';
import { type Lattice, type LatticeMark, strengthOf } from './lattice';
import { chancesAt } from './numerals';
import { ROWS, STRIDE, type StripOutput } from './reader';

interface Numeral {
  readonly step: number;
  readonly digit: number;
  readonly confidence: number;
}

const LEAST_CHANCE = 0.25;
/** In units: how far a numeral may lie from where the last ones point, how many of those set the pace, and the longest gap. */
const [MOST_SLIP, PACE_REACH, MOST_GAP] = [0.3, 8, 20];
/** A gap of fewer marks than this is a numeral that was missed, and no toy. */
const LEAST_HIDDEN = 3;
/** Pitches further apart than this ratio belong to different scales. */
const OTHER_SCALE_RATIO = 1.5;

/** Two rows are taken together, as a line of numerals wanders. */
function numeralsAlong(output: StripOutput, row: number): Numeral[] {
  const cells = Array.from({ length: output.steps }, (_, step) => {
    const [upper, lower] = [row, row + 1].map((own) => chancesAt(output, own, step).slice(0, -1));
    const chances = upper.map((chance, digit) => Math.max(chance, lower[digit]));
    const confidence = Math.max(...chances);
    return { step, digit: chances.indexOf(confidence), confidence };
  });
  const runs: Numeral[][] = [];
  for (const cell of cells.filter(({ confidence }) => confidence >= LEAST_CHANCE)) {
    const last = runs.at(-1)?.at(-1);
    if (last?.digit === cell.digit && last.step === cell.step - 1) runs[runs.length - 1].push(cell);
    else runs.push([cell]);
  }
  return runs.map((run) => ({
    step: sum(run.map((own) => own.step * own.confidence)) / sum(run.map((own) => own.confidence)),
    digit: run[0].digit,
    confidence: Math.max(...run.map((own) => own.confidence)),
  }));
}

const lastDigitOf = (value: number): number => ((value % 10) + 10) % 10;

/** Goes on from the chain's end through `rest`. The mark at cell 0 ends in `zero`, and each next one in `way` more. */
function grow(chain: LatticeMark[], rest: readonly Numeral[], zero: number, way: number): void {
  for (const { step, digit, confidence } of rest) {
    const [earlier, last] = endsOf(chain.slice(-PACE_REACH));
    const ahead = ((step - last.step) * (last.cell - earlier.cell)) / (last.step - earlier.step);
    const cell = last.cell + Math.round(ahead);
    if (Math.abs(ahead) > Math.min(MOST_GAP, 2 * chain.length - 1)) return;
    if (
      cell !== last.cell &&
      Math.abs(ahead - Math.round(ahead)) < MOST_SLIP &&
      digit === lastDigitOf(zero + way * cell)
    )
      chain.push({ cell, step, confidence });
  }
}

function chainsAlong(numerals: readonly Numeral[]): LatticeMark[][] {
  const chains: LatticeMark[][] = [];
  for (const [at, first] of numerals.entries()) {
    if (chains.some((chain) => chain.length > LEAST_HIDDEN && chain.some(({ step }) => step === first.step))) continue;
    // A stray detection may lie between two numerals.
    for (const [skipped, next] of numerals.slice(at + 1, at + 3).entries()) {
      const way = [1, -1].find((own) => next.digit === lastDigitOf(first.digit + own));
      if (!way) continue;
      const chain = [first, next].map(({ step, confidence }, cell) => ({ cell, step, confidence }));
      grow(chain, numerals.slice(at + skipped + 2), first.digit, way);
      grow(chain.reverse(), numerals.slice(0, at).toReversed(), first.digit, way);
      chains.push(chain.reverse());
    }
  }
  return chains;
}

function latticeOf(chain: readonly LatticeMark[]): Lattice {
  const marks = chain.flatMap((mark, at) => {
    const next = chain[at + 1];
    const cells = next && next.cell - mark.cell <= LEAST_HIDDEN ? next.cell - mark.cell : 1;
    return Array.from({ length: cells }, (_, on) =>
      on === 0
        ? mark
        : { cell: mark.cell + on, step: mark.step + ((next.step - mark.step) * on) / cells, confidence: LEAST_CHANCE },
    );
  });
  const [first, last] = endsOf(chain);
  return { marks, pitch: (last.step - first.step) / (last.cell - first.cell) };
}

/** The longest row of numerals that count, and the longest at another pitch, as a dual tape has. */
export function numeralLattices(output: StripOutput): Lattice[] {
  const lattices = [...Array(ROWS / STRIDE - 1).keys()]
    .flatMap((row) => chainsAlong(numeralsAlong(output, row)))
    .filter((chain) => chain.length >= LEAST_HIDDEN)
    .map(latticeOf);
  const best = maxBy(lattices, strengthOf);
  const others = lattices.filter(
    ({ pitch }) => best && Math.abs(Math.log(pitch / best.pitch)) > Math.log(OTHER_SCALE_RATIO),
  );
  return [best, maxBy(others, strengthOf)].filter((lattice) => lattice !== undefined);
}
