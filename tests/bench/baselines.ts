// The two textbook methods that ours is measured against. Each sees a tap, and reads the gap between two.
import { areaOf, convexHull, polygonGap } from '../../src/geometry/polygon';
import { clamp, mean } from '../../src/geometry/statistics';
import { distance2 } from '../../src/geometry/vector';
import { searchMarkers } from '../../src/vision/calibrate/markers/detect';
import { MARKER_SIDE_CM, markersOf, SHEET_DICTIONARY } from '../../src/vision/calibrate/sheet-layout';
import { withCleanup } from '../../src/vision/image/cleanup';
import { toGrey } from '../../src/vision/image/picture';

const CROP_PX = 240;
const GRABCUT_ITERATIONS = 3;
const TAP_RADIUS_PX = 4;

const markersIn = (cv, picture) => searchMarkers(cv, toGrey(picture), SHEET_DICTIONARY).next().value;

/** The pixels that GrabCut keeps of a crop round a tap, leaving out any that are not joined to the tap. */
export function grabCut(cv, picture, tap) {
  const left = Math.round(clamp(tap.x - CROP_PX / 2, 0, picture.width - CROP_PX));
  const top = Math.round(clamp(tap.y - CROP_PX / 2, 0, picture.height - CROP_PX));
  return withCleanup((keep) => {
    const crop = keep(new cv.Mat(CROP_PX, CROP_PX, cv.CV_8UC3));
    const mask = keep(new cv.Mat(CROP_PX, CROP_PX, cv.CV_8UC1));
    const pixels = Array.from({ length: CROP_PX ** 2 }, (_, at) => ({
      x: left + (at % CROP_PX),
      y: top + Math.floor(at / CROP_PX),
    }));
    const guess = (awayPx) => {
      if (awayPx <= TAP_RADIUS_PX) return cv.GC_FGD;
      if (awayPx >= CROP_PX / 2) return cv.GC_BGD;
      return awayPx < CROP_PX / 8 ? cv.GC_PR_FGD : cv.GC_PR_BGD;
    };
    const colours = new Uint8Array(3 * pixels.length);
    for (const [at, { x, y }] of pixels.entries()) {
      for (const channel of [0, 1, 2]) colours[3 * at + channel] = picture.data[4 * (y * picture.width + x) + channel];
    }
    crop.data.set(colours);
    mask.data.set(pixels.map((pixel) => guess(distance2(pixel, tap))));
    const models = [keep(new cv.Mat()), keep(new cv.Mat())];
    cv.grabCut(crop, mask, new cv.Rect(0, 0, 1, 1), ...models, GRABCUT_ITERATIONS, cv.GC_INIT_WITH_MASK);
    mask.data.set(mask.data.map((label) => label & cv.GC_FGD));
    const pieces = keep(new cv.Mat());
    cv.connectedComponents(mask, pieces);
    const labels = pieces.data32S;
    const tapped = labels[(tap.y - top) * CROP_PX + tap.x - left];
    return pixels.filter((_, at) => labels[at] === tapped);
  });
}

/** One scale for the whole picture, from the markers' size, and a ruler laid between the taps. */
export function pixelsPerCentimetre(cv, picture) {
  const scale = mean(markersIn(cv, picture).map(({ corners }) => Math.sqrt(areaOf(corners)))) / MARKER_SIDE_CM;
  return [({ tap }) => tap, (first, second) => ({ lengthCm: distance2(first, second) / scale })];
}

/** GrabCut's outline, laid flat on the floor by a homography from the markers' corners. */
export function homographyAndGrabCut(cv, picture) {
  const seen = markersIn(cv, picture);
  const h = withCleanup((keep) => {
    const matOf = (points) =>
      keep(
        cv.matFromArray(
          points.length,
          1,
          cv.CV_32FC2,
          points.flatMap(({ x, y }) => [x, y]),
        ),
      );
    const printed = seen.flatMap(({ id }) => markersOf('A')[id].corners);
    return [...keep(cv.findHomography(matOf(seen.flatMap(({ corners }) => corners)), matOf(printed))).data64F];
  });
  const onFloor = ({ x, y }) => {
    const depth = h[6] * x + h[7] * y + h[8];
    return { x: (h[0] * x + h[1] * y + h[2]) / depth, y: (h[3] * x + h[4] * y + h[5]) / depth };
  };
  return [
    ({ tap }) => convexHull(grabCut(cv, picture, tap)).map(onFloor),
    (first, second) => ({ lengthCm: polygonGap(first, second) }),
  ];
}
