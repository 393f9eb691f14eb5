import { loadSegmenter } from '../../src/cli/segmenters';
import { mean } from '../../src/geometry/statistics';
import { startOpenCv } from '../../src/vision/image/opencv';
import { findFigures, findsIn, gapFigures, heldOutScene, lookAt, ourShots, shotsIn } from '../support/accuracy';
import { homographyAndGrabCut, pixelsPerCentimetre } from './baselines';

const SCENES = 16;

export default async function () {
  const [cv, segmenter] = [await startOpenCv(), await loadSegmenter()];
  const rows = [];
  for (let index = 0; index < SCENES; index++) {
    const scene = heldOutScene(index, 1920);
    const look = lookAt(segmenter, scene);
    rows.push({
      ours: await ourShots(scene, look),
      scale: shotsIn(scene, ...pixelsPerCentimetre(cv, scene.picture)),
      flat: shotsIn(scene, ...homographyAndGrabCut(cv, scene.picture)),
      finds: await findsIn(scene, look),
    });
  }
  const [ours, scale, flat] = ['ours', 'scale', 'flat'].map((method) => gapFigures(rows.flatMap((row) => row[method])));
  const finds = findFigures(rows.flatMap((row) => row.finds));
  const beside = (name) => ({
    value: ours[name],
    note: `pixels per cm ${scale[name].toFixed(2)}; homography and GrabCut ${flat[name].toFixed(2)}`,
  });
  return [
    { figure: 'gap, median error cm', ...beside('medianCm'), atMost: 0.8 },
    { figure: 'gap, 90th percentile cm', ...beside('p90Cm'), atMost: 2.5 },
    { figure: 'right band %', ...beside('rightBand'), atLeast: 95 },
    { figure: 'wrong band, not flagged %', ...beside('wrongAndSure'), atMost: 1 },
    { figure: 'too close to call %', value: ours.tooClose, atMost: 25 },
    { figure: 'truth inside the 95% interval %', value: ours.held, atLeast: 90 },
    { figure: 'right size %', value: 100 * mean(rows.flatMap((row) => row.ours.sizes.map(Number))), atLeast: 90 },
    { figure: 'units found %', value: finds.units, atLeast: 92 },
    { figure: 'parts found %', value: finds.parts, atLeast: 80 },
    { figure: 'finds that are real %', value: finds.real, atLeast: 90 },
    { figure: 'right kind %', value: finds.rightKind, atLeast: 85 },
  ];
}
