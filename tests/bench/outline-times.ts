// Prints each stage's mean time as JSON: tsx outline-times.ts THREADS
import { castOf, castScene } from '../../fixtures/cast';
import { loadEmbedded, loadSegmenter } from '../../src/cli/segmenters';
import { centreOf } from '../../src/geometry/body';
import { pixelsPerCmAt } from '../../src/geometry/camera';
import { mean } from '../../src/geometry/statistics';
import { startOpenCv } from '../../src/vision/image/opencv';
import { findingThings } from '../../src/vision/reconstruct/find';
import { sightTap } from '../../src/vision/reconstruct/sight-tap';
import { lookAt } from '../support/accuracy';
import { grabCut } from './baselines';
import { stopwatch } from './timing';

const [SCENES, TOYS, TAPS, FIRST_CAST] = [4, 10, 5, 600_000];

const threads = Number(process.argv[2]);
const [cv, embedded] = [await startOpenCv(), await loadEmbedded()];
const segmenter = await loadSegmenter(embedded, threads);
if (segmenter.name !== 'pretrained') throw new Error('This bench needs the pretrained segmenter: run npm run models.');

/** Processor time would add up the threads'. */
function start() {
  const startMs = performance.now();
  return threads === 1 ? stopwatch() : () => performance.now() - startMs;
}

const times = {};
for (let index = 0; index <= SCENES; index++) {
  const scene = castScene(castOf(FIRST_CAST + index, TOYS, false), FIRST_CAST + 10 * index);
  const look = lookAt(segmenter, scene);
  // The first scene only pays for compiling.
  const note = (stage, ms) => index > 0 && Object.assign(times, { [stage]: [...(times[stage] ?? []), ms] });
  const time = async (stage, work) => {
    const watch = start();
    await work();
    note(stage, watch());
  };
  // The segmenter keeps nothing of one picture for another.
  const unseen = () => ({ ...scene.picture });
  for (const { tap, body, box } of scene.objects.slice(0, index > 0 ? TAPS : 2)) {
    const [picture, pxPerCm] = [unseen(), pixelsPerCmAt(scene.camera, centreOf(body))];
    const clicks = [{ at: { x: (tap.x + box[2]) / 2, y: tap.y }, effect: 'remove' }];
    await time('grabCut', () => grabCut(cv, picture, tap));
    await time('first', () => embedded.outline(picture, tap));
    await time('calibrated', () => segmenter.outline(picture, tap, { pxPerCm }));
    await time('corrected', () => segmenter.outline(picture, tap, { pxPerCm, clicks }));
    await time('unscaled', () => segmenter.outline(unseen(), tap));
    await time('sighting', () => sightTap({ ...look, picture: unseen() }, tap));
  }
  const [watch, foundMs] = [start(), []];
  for await (const things of findingThings({ ...look, picture: unseen() }))
    if (things.length > foundMs.length) foundMs.push(watch());
  note('firstFind', foundMs[0]);
  note('tenToys', foundMs[TOYS - 1] ?? watch());
}
console.log(JSON.stringify(Object.fromEntries(Object.entries(times).map(([stage, each]) => [stage, mean(each)]))));
