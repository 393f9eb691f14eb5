import { randomSpec } from '../../fixtures/random-scene';
import { renderScene } from '../../fixtures/scene';
import { Dice } from '../../src/dice/generator';
import { median } from '../../src/geometry/statistics';
import { calibrate } from '../../src/vision/calibrate/calibrate';
import { searchMarkers } from '../../src/vision/calibrate/markers/detect';
import { startOpenCv } from '../../src/vision/image/opencv';
import { toGrey } from '../../src/vision/image/picture';
import { readers } from '../support/readers';
import { floorErrors, percentAt, shareHeld, wornSheet } from '../vision/calibrate/floor-truth';
import { medianCpuMs } from './timing';

const SCENES = 20;

function sceneOf(seed: number) {
  const spec = randomSpec(seed, { width: 1280, height: 720, sheet: true });
  return renderScene({ ...spec, decals: [wornSheet(new Dice(seed + SCENES), spec.camera)] });
}

export default async function () {
  const cv = await startOpenCv();
  const rows = Array.from({ length: SCENES }, (_, seed) => {
    const { picture, camera } = sceneOf(seed);
    const live = () => calibrate(readers, picture, { kind: 'auto' }, { quick: true });
    const calibration = live();
    if (calibration.kind === 'refused') return [];
    const ms = medianCpuMs(live, 3);
    const searchMs = medianCpuMs(() => [...searchMarkers(cv, toGrey(picture), 'DICT_4X4_50', true)], 3);
    return [{ errors: floorErrors(calibration, camera), ms, ratio: ms / searchMs }];
  }).flat();
  const errors = rows.flatMap((row) => row.errors);
  return [
    { figure: 'scenes calibrated by the quick search, %', value: (100 * rows.length) / SCENES, atLeast: 90 },
    { figure: 'floor distances, median error %', value: percentAt(errors, 0.5), atMost: 0.4 },
    { figure: 'floor distances, 95th percentile %', value: percentAt(errors, 0.95), atMost: 1.5 },
    { figure: 'truth inside the 95% interval, %', value: 100 * shareHeld(errors), atLeast: 90 },
    {
      figure: 'a live frame, over the marker search alone',
      value: median(rows.map(({ ratio }) => ratio)),
      atMost: 8,
      note: `${median(rows.map(({ ms }) => ms)).toFixed(0)} ms of CPU at 720p`,
    },
  ];
}
