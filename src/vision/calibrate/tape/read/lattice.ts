// From the network's phase at each step to the marks of one unit, counted along the strip.

import { clamp, endsOf, mean, median, sum } from '../../../../geometry/statistics';
import type { TapeUnit } from '../../calibration';
import { spread } from '../detect/strip';
import { MARK_OUTPUT, type StripOutput } from './reader';

export interface LatticeMark {
  readonly cell: number;
  /** Where it lies, in the output's steps. */
  readonly step: number;
  /** From 0 to 1. */
  readonly confidence: number;
}

interface PhaseSample {
  readonly step: number;
  /** In units. Only its fraction means anything until it has been unwrapped. */
  readonly reading: number;
  readonly confidence: number;
}

/** The phase's vector is as long as the network is sure. Below this it is noise. */
const LEAST_CONFIDENCE = 0.3;
/** In units. A sample further than this from where the last ones point is a toy's, or a flicker. */
const MOST_SLIP = 0.2;
/** In units: how many of the last marks set the pace, and the longest gap that the pace can be trusted over. */
const [PACE_REACH, MOST_GAP] = [10, 12];

const wrapped = (units: number): number => units - Math.round(units);

function phaseAt({ marks }: StripOutput, unit: TapeUnit, step: number): PhaseSample {
  const at = step * MARK_OUTPUT.count + MARK_OUTPUT[unit];
  return {
    step,
    reading: Math.atan2(marks[at + 1], marks[at]) / (2 * Math.PI),
    confidence: Math.hypot(marks[at], marks[at + 1]),
  };
}

/** Units for each step, from the turn between neighbours. */
function paceOf(samples: readonly PhaseSample[]): number {
  const turns = samples
    .slice(1)
    .flatMap((next, at) => (next.step === samples[at].step + 1 ? [next.reading - samples[at].reading] : []));
  return median(turns.map((turn) => turn - Math.floor(turn)));
}

/** Goes on from `track`'s last sample through `rest`, in either direction. */
function follow(track: PhaseSample[], rest: readonly PhaseSample[], firstPace: number): void {
  let pace = firstPace;
  for (const sample of rest) {
    const last = track[track.length - 1];
    const earlier = track[Math.max(0, track.length - Math.round(PACE_REACH / firstPace))];
    const spanned = Math.abs(last.reading - earlier.reading);
    if (spanned > 2) pace = (last.reading - earlier.reading) / (last.step - earlier.step);
    const ahead = pace * (sample.step - last.step);
    if (Math.abs(ahead) > Math.min(MOST_GAP, 1 + 2 * spanned)) return;
    const slip = wrapped(sample.reading - last.reading - ahead);
    if (Math.abs(slip) < MOST_SLIP) track.push({ ...sample, reading: last.reading + ahead + slip });
  }
}

/** The sample in the middle of the surest stretch. */
function seedOf(samples: readonly PhaseSample[], reach: number): number {
  const sureness = ({ step }: PhaseSample, at: number): number =>
    sum(
      samples
        .slice(Math.max(0, at - reach), at + reach + 1)
        .map((other) => (Math.abs(other.step - step) <= reach ? other.confidence : 0)),
    );
  const scores = samples.map(sureness);
  return scores.indexOf(Math.max(...scores));
}

export interface Lattice {
  readonly marks: readonly LatticeMark[];
  /** Steps to a unit. */
  readonly pitch: number;
}

export const strengthOf = ({ marks }: Lattice): number => sum(marks.map(({ confidence }) => confidence));

/** The longest run of one unit's marks that can be counted without a break. Null with fewer than two. */
export function latticeIn(output: StripOutput, unit: TapeUnit): Lattice | null {
  const samples = Array.from({ length: output.steps }, (_, step) => phaseAt(output, unit, step)).filter(
    ({ confidence }) => confidence >= LEAST_CONFIDENCE,
  );
  const roughPace = paceOf(samples);
  if (!(roughPace > 0)) return null;
  const seed = seedOf(samples, Math.ceil(3 / roughPace));
  const onwards = [samples[seed]];
  follow(onwards, samples.slice(seed + 1), roughPace);
  const track = onwards.toReversed();
  follow(track, samples.slice(0, seed).toReversed(), roughPace);
  const [last, first] = endsOf(track);
  const pitch = (last.step - first.step) / (last.reading - first.reading);
  const marks: LatticeMark[] = [];
  for (let cell = Math.ceil(first.reading); cell <= last.reading; cell++) {
    const near = track.filter(({ reading }) => Math.abs(reading - cell) <= 0.5);
    const weight = sum(near.map(({ confidence }) => confidence));
    if (weight < LEAST_CONFIDENCE * pitch) continue;
    const step = sum(near.map((own) => own.confidence * (own.step - (own.reading - cell) * pitch))) / weight;
    marks.push({ cell, step, confidence: Math.min(weight / near.length, weight / pitch) });
  }
  return marks.length > 1 ? { marks, pitch } : null;
}

/** How strongly one unit's phase keeps time with a lattice, from 0 to 1, and how many units after its marks that unit's own lie. */
export function resonanceOf(
  output: StripOutput,
  unit: TapeUnit,
  { marks, pitch }: Lattice,
): { amplitude: number; lag: number } {
  const samples = marks.flatMap(({ step }) =>
    spread(Math.ceil(pitch)).map((place) => {
      const at = clamp(Math.round(step + (place * pitch) / 2), 0, output.steps - 1);
      const { reading, confidence } = phaseAt(output, unit, at);
      return { turn: 2 * Math.PI * ((at - step) / pitch - reading), confidence };
    }),
  );
  const [x, y] = [Math.cos, Math.sin].map((wave) =>
    mean(samples.map(({ turn, confidence }) => confidence * wave(turn))),
  );
  return { amplitude: Math.hypot(x, y), lag: Math.atan2(y, x) / (2 * Math.PI) };
}
