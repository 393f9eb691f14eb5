// Tapes and lookalikes from the scene generator, which the tape reader was not trained on.
import { LOOKALIKES, lookalikeDecal } from '../../fixtures/lookalikes';
import { renderScene } from '../../fixtures/scene';
import { randomTapeSpec } from '../../fixtures/tape-scene';
import { Dice } from '../../src/dice/generator';
import { gravityOf } from '../../src/geometry/camera';
import { calibrate } from '../../src/vision/calibrate/calibrate';
import { readers } from '../support/readers';
import { floorErrors, percentAt, shareHeld } from '../vision/calibrate/floor-truth';
import { view } from '../vision/calibrate/tape/shots';

const SCENES = Number(process.env.SCENES ?? 100);

function read(seed: number, isTape: boolean) {
  const dice = new Dice(seed);
  const { spec, tape } = randomTapeSpec(seed, { width: 960, height: 540, units: 2, parts: 1, terrain: 0 });
  const camera = view({
    elevationDegrees: dice.between(40, 75),
    focalPx: dice.between(660, 820),
    distanceCm: dice.between(40, 60),
  });
  const decals = isTape ? spec.decals : [lookalikeDecal(LOOKALIKES[seed % LOOKALIKES.length], dice, tape)];
  const calibration = calibrate(
    readers,
    renderScene({ ...spec, camera, decals }).picture,
    { kind: 'tape' },
    { gravity: gravityOf(camera) },
  );
  return calibration.kind === 'tape' ? floorErrors(calibration, camera) : null;
}

export default function tapes() {
  const seeds = [...Array(SCENES).keys()];
  const measured = seeds.map((seed) => read(seed, true)).filter(Boolean);
  return [
    { figure: 'tapes read, %', value: (100 * measured.length) / SCENES, atLeast: 90 },
    {
      figure: 'tapes misread by over 10%',
      value: measured.filter((own) => percentAt(own, 0.5) > 10).length,
      atMost: 0,
    },
    { figure: 'floor distances, median error %', value: percentAt(measured.flat(), 0.5), atMost: 1 },
    { figure: 'truth inside the interval, %', value: 100 * shareHeld(measured.flat()), atLeast: 90 },
    { figure: 'lookalikes taken for tapes', value: seeds.filter((seed) => read(seed, false)).length, atMost: 0 },
  ];
}
