import { phoneCamera, renderScene } from '../../../../fixtures/scene';
import { dropToFloor, gravityOf, project } from '../../../../src/geometry/camera';
import { deviationOf } from '../../../../src/geometry/uncertainty';
import { tablePoint } from '../../../../src/geometry/units';
import { distance2 } from '../../../../src/geometry/vector';
import { calibrate } from '../../../../src/vision/calibrate/calibrate';
import { readers } from '../../../support/readers';

/** About 15 px to the centimetre, as 1080p gives from a metre, with a focal length 7% off the usual one. */
export const view = (options = {}) =>
  phoneCamera({ width: 960, height: 540, focalPx: 770, distanceCm: 52, ...options });

export function shoot(decals, camera = view(), spec = {}) {
  const { picture } = renderScene({ camera, decals, floor: () => [110, 92, 80], ...spec });
  return {
    camera,
    picture,
    pixelAt: (x, y) => project(camera, tablePoint(x, y, 0)),
    read: (request = { kind: 'tape' }, hints = { gravity: gravityOf(camera) }) =>
      calibrate(readers, picture, request, hints),
  };
}

/** The length between two pixels, and its standard deviation. */
export function lengthBetween(calibration, from, to) {
  const measure = (camera) => distance2(dropToFloor(camera, from), dropToFloor(camera, to));
  return { cm: measure(calibration.camera), deviationCm: deviationOf(calibration, measure) };
}
