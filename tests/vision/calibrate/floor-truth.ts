import { placed, sheetDecal } from '../../../fixtures/decals';
import { dropToFloor } from '../../../src/geometry/camera';
import { quantile, SIGMAS_95 } from '../../../src/geometry/statistics';
import { deviationOf } from '../../../src/geometry/uncertainty';
import { imagePoint } from '../../../src/geometry/units';
import { distance2 } from '../../../src/geometry/vector';
import { cellsOfMarker } from '../../../src/vision/calibrate/markers/dictionary';

const SHARES = [0.15, 0.5, 0.85];
const FURTHEST_CM = 250;

/** For distances between spots all over the picture: each one's error in percent, and whether its interval holds. */
export function floorErrors(calibration, truth) {
  const pixels = SHARES.flatMap((x) => SHARES.map((y) => imagePoint(x * truth.width, y * truth.height))).filter(
    (pixel) => {
      const spot = dropToFloor(truth, pixel);
      return spot && distance2(spot, truth.position) < FURTHEST_CM;
    },
  );
  return pixels.flatMap((from, index) =>
    pixels.slice(index + 1).map((to) => {
      const measure = (camera) => {
        const [start, end] = [dropToFloor(camera, from), dropToFloor(camera, to)];
        return start && end && distance2(start, end);
      };
      const missCm = Math.abs(measure(calibration.camera) - measure(truth));
      return {
        percent: (100 * missCm) / measure(truth),
        held: missCm <= SIGMAS_95 * deviationOf(calibration, measure),
      };
    }),
  );
}

export const percentAt = (errors, share) =>
  quantile(
    errors.map(({ percent }) => percent),
    share,
  );

export const shareHeld = (errors) => errors.filter(({ held }) => held).length / errors.length;

export function markerDecal(cv, { dictionary, id, sideCm, marginCm = sideCm / 4, ...placing }) {
  const black = cellsOfMarker(cv, dictionary, id);
  const cellAt = (offset) => Math.floor((offset / sideCm + 0.5) * black.length);
  return placed((x, y) => {
    if (Math.max(Math.abs(x), Math.abs(y)) > sideCm / 2 + marginCm) return null;
    return black[cellAt(-y)]?.[cellAt(x)] ? [30, 30, 32] : [240, 240, 240];
  }, placing);
}

/** A decal as `camera` sees it when it is lifted off the floor by `liftCmAt`. */
export const lifted =
  (decal, { position }, liftCmAt) =>
  (floorX, floorY) => {
    let [x, y] = [floorX, floorY];
    for (let step = 0; step < 3; step++) {
      const share = Math.min(liftCmAt(x, y), 20) / position.z;
      [x, y] = [floorX + share * (position.x - floorX), floorY + share * (position.y - floorY)];
    }
    return decal(x, y);
  };

/** Half the time the page is flat; otherwise it curls by up to 5 mm, towards any side. */
export function wornSheet(dice, camera) {
  const [heading, curlCm] = [dice.between(0, 2 * Math.PI), dice.chance(0.5) ? dice.between(0.1, 0.5) : 0];
  const curl = (x, y) => curlCm * (Math.max(0, x * Math.cos(heading) + y * Math.sin(heading) - 4) / 10) ** 2;
  return lifted(sheetDecal(), camera, curl);
}

export function mirrored({ width, height, data }) {
  const pixels = new Uint32Array(data.slice().buffer);
  for (let row = 0; row < height; row++) pixels.subarray(row * width, (row + 1) * width).reverse();
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}
