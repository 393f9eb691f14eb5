// A stabiliser and a rolling shutter bend a frame in ways that no camera pose does. What the pose leaves over is
// smooth, so it is fitted as a polynomial in the picture.

import { project } from '../../../geometry/camera';
import { errorOf, leastSquares } from '../../../geometry/least-squares';
import { dotProduct } from '../../../geometry/statistics';
import type { Vec2 } from '../../../geometry/units';
import type { Alignment } from '../pose/align';
import { missOf } from '../pose/pose-fit';

/** In pixels, for each term: keeps the fit flat where the floor has no texture. */
const PRIOR_DEVIATION_PX = 2;
/** In each round, a match that misses by this many deviations counts half. */
const HALF_WEIGHT_SIGMAS = [4, 2, 1.5];

/** How far the floor at a pixel truly lies from where the aligned camera puts it. */
export function residualFlow({ camera, found }: Alignment): (pixel: Vec2) => Vec2 {
  const termsAt = (pixel: Vec2): number[] => {
    const [x, y] = [(2 * pixel.x) / camera.width - 1, (2 * pixel.y) / camera.height - 1];
    return [1, x, y, x * x, x * y, y * y];
  };
  const samples = found.flatMap((match) => {
    const terms = termsAt(match.to);
    return missOf(match, project(camera, match.place)).map((miss, axis) => {
      const { x, y } = match.axes[axis];
      return { basis: [...terms.map((term) => term * x), ...terms.map((term) => term * y)], value: -miss, weight: 1 };
    });
  });
  const regularisation = new Array<number>(12).fill(PRIOR_DEVIATION_PX ** -2);
  const fit = HALF_WEIGHT_SIGMAS.reduce(
    (last, sigmas) =>
      leastSquares(samples, regularisation, (sample) => 1 / (1 + (errorOf(sample, last) / sigmas) ** 2)),
    regularisation.map(() => 0),
  );
  const [across, down] = [fit.slice(0, 6), fit.slice(6)];
  return (pixel) => ({ x: dotProduct(across, termsAt(pixel)), y: dotProduct(down, termsAt(pixel)) });
}
