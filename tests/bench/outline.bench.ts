import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { segmenterMemory } from './segmenter-memory';

const MOST_THREADS = 4;

/** The runtime's threads are set once in a process, so each count has its own. */
const timesWith = (threads) =>
  JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', join(import.meta.dirname, 'outline-times.ts'), `${threads}`], {
      encoding: 'utf8',
    }),
  );

const STAGES = [
  ['first', "a tap's first outline", 0.5],
  ['calibrated', 'its final outline, on a calibrated floor', 3],
  ['unscaled', 'its final outline, with no scale', 5],
  ['corrected', 'a corrective tap'],
  ['sighting', 'the final outline with its body and its hill'],
  ['firstFind', 'the first find', 4],
  ['tenToys', 'ten toys found', 25],
];

export default async function () {
  const figuresWith = (threads) => {
    const ms = timesWith(threads);
    return STAGES.map(([stage, name, atMost]) => ({
      figure: threads === 1 ? name : `${threads} threads: ${name}`,
      value: ms[stage] / ms.grabCut,
      atMost: threads === 1 ? atMost : undefined,
      note: `${ms[stage].toFixed(0)} ms over ${ms.grabCut.toFixed(0)} ms for three GrabCut iterations`,
    }));
  };
  const threads = Math.min(MOST_THREADS, availableParallelism());
  return [...figuresWith(1), ...(threads > 1 ? figuresWith(threads) : []), await segmenterMemory()];
}
