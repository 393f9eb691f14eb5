import { expect, test } from 'vitest';
import { film } from '../../../fixtures/clip';
import { FRAMES_PER_S, rest } from '../../../fixtures/clip-actions';
import { loadEmbedded } from '../../../src/cli/segmenters';
import { Lookout } from '../../../src/referee/camera/lookout';
import { calibrate } from '../../../src/vision/calibrate/calibrate';
import { sightTap } from '../../../src/vision/reconstruct/sight-tap';
import { PoseTracker } from '../../../src/vision/track/pose/pose-tracker';
import { cv } from '../../support/tracking';
import { start } from '../../vision/track/stills';

test('a still scene needs one reading and sends no report, until it is asked or instructed', async () => {
  const [embedded, still] = [await loadEmbedded(), start()];
  let [frame, readings, keeper, calibration] = [0, 0, new PoseTracker(), null];
  const lookout = new Lookout(embedded, () => frame / FRAMES_PER_S);
  const see = (errand = {}) => {
    lookout.take({ instructions: [], wantsReport: false, ...errand });
    const picture = film({ still }, frame++);
    const reading = lookout.wantsReading() ? calibrate(cv, picture, { kind: 'auto' }, { quick: true }) : null;
    readings += Number(reading !== null);
    calibration = lookout.follow(keeper, picture, reading);
    return lookout.news();
  };
  expect(see().status).toBe('watching');
  const sighting = await sightTap(
    { picture: still.picture, calibration, segmenter: embedded.standIn() },
    still.objects[0].tap,
  );
  const follow = { type: 'follow', unit: 'tank', sighting, size: 'vehicle', facingDeg: 0 };
  expect(see({ instructions: [follow] }).units).toMatchObject([{ id: 'tank', state: 'seen' }]);
  expect([rest(still, 40).flatMap(() => see() ?? []), readings]).toEqual([[], 1]);
  expect(see({ wantsReport: true }).units).toHaveLength(1);
  expect(see({ instructions: [{ type: 'face', unit: 'tank', facingDeg: 90 }] }).units[0].facingDeg).toBe(90);

  keeper = new PoseTracker();
  expect(see()).toMatchObject({ status: 'no-reference', units: [] });
});
