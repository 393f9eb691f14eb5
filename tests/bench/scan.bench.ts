import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadSegmenter } from '../../src/cli/segmenters';
import { centreOf } from '../../src/geometry/body';
import { mean, median } from '../../src/geometry/statistics';
import { distance2 } from '../../src/geometry/vector';
import { findingThings } from '../../src/vision/reconstruct/find';
import { readGap } from '../../src/vision/reconstruct/gap-reading';
import { Walk } from '../../src/vision/scene/walk';
import { gapFigures, lookAt, shotsIn } from '../support/accuracy';
import { readers } from '../support/readers';
import { hillField, walkRound } from '../support/walks';
import { grabCut } from './baselines';
import { medianCpuMs, stopwatch } from './timing';

const HILLS = ['book', 'box', 'cushion'];
const [WALK_S, FRAMES, WIDTH_PX] = [5, 11, 1280];
/** A find this many centimetres from a thing is of it. One view puts a toy on a hill this far off. */
const NEAR_CM = 8;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function heldBytes() {
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Goes to and fro over the same frames. */
async function scanned(segmenter, frames, lengths) {
  const elapsed = stopwatch();
  let walk = new Walk({ readers, segmenter, request: { kind: 'auto' }, hints: {} });
  const route = Array.from({ length: lengths }, (_, length) => (length % 2 ? frames.toReversed() : frames)).flat();
  for (const [index, { picture }] of route.entries()) await walk.see(picture, (index * WALK_S) / FRAMES);
  const { things } = await walk.finish();
  const ms = elapsed();
  const withWalk = heldBytes();
  await walk.finish();
  walk = null;
  return { found: things.map(({ sighting }) => sighting), ms, bytes: withWalk - heldBytes() };
}

function marked(scene, found) {
  const matchOf = ({ kind, body }) =>
    found.find((seen) => seen.kind === kind && distance2(centreOf(seen.body), centreOf(body)) < NEAR_CM);
  const seen = scene.objects.filter(matchOf);
  const ofKind = (kind) =>
    scene.objects.filter((thing) => thing.kind === kind).map((thing) => 100 * Number(seen.includes(thing)));
  return {
    units: ofKind('unit'),
    terrain: ofKind('terrain'),
    stoodOn: seen
      .filter(({ body }) => body.baseCm > 0)
      .map((thing) => Math.abs(matchOf(thing).body.baseCm - thing.body.baseCm)),
    shots: shotsIn({ objects: seen }, matchOf, readGap),
  };
}

function figuresOf(marks) {
  const all = (name) => marks.flatMap((mark) => mark[name]);
  return {
    units: mean(all('units')),
    terrain: mean(all('terrain')),
    stoodOn: median(all('stoodOn')),
    ...gapFigures(all('shots')),
  };
}

export default async function () {
  const segmenter = await loadSegmenter(undefined, 1);
  const [walks, singles, costs] = [[], [], []];
  let growth = Number.NaN;
  for (const [index, hill] of HILLS.entries()) {
    const frames = walkRound(hillField(hill, index + 1), FRAMES, WIDTH_PX, 40 + index);
    const { found, ms, bytes } = await scanned(segmenter, frames, 1);
    walks.push(marked(frames[0], found));
    costs.push(ms / medianCpuMs(() => grabCut(readers.cv, frames[0].picture, frames[0].objects[0].tap)));
    const tries = [];
    for (const scene of [frames[0], frames[(FRAMES - 1) / 2], frames.at(-1)]) {
      let things = [];
      for await (things of findingThings(lookAt(segmenter, scene)));
      tries.push(marked(scene, things));
    }
    singles.push(
      tries.sort(
        (one, other) =>
          other.shots.length - one.shots.length || gapFigures(one.shots).medianCm - gapFigures(other.shots).medianCm,
      )[0],
    );
    if (index === HILLS.length - 1) growth = (await scanned(segmenter, frames, 10)).bytes / bytes;
  }
  const [ours, single] = [walks, singles].map(figuresOf);
  const beside = (name) => ({ value: ours[name], note: `best single frame ${single[name].toFixed(2)}` });
  return [
    { figure: 'units found %', ...beside('units'), atLeast: 97 },
    { figure: 'terrain found %', ...beside('terrain'), atLeast: 90 },
    { figure: 'height stood on, median error cm', ...beside('stoodOn'), atMost: 0.7 },
    { figure: 'gap, median error cm', ...beside('medianCm'), atMost: 0.4 },
    { figure: 'right band %', ...beside('rightBand'), atLeast: 98 },
    { figure: 'too close to call %', ...beside('tooClose'), atMost: 12 },
    { figure: 'a five-second walk, in GrabCut units', value: median(costs), atMost: 70 },
    { figure: 'memory held, a walk ten times as long over a short one', value: growth, atMost: 2 },
  ];
}
