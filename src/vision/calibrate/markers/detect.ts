import { areaOf, centroidOf, contains } from '../../../geometry/polygon';
import { sum } from '../../../geometry/statistics';
import { type ImagePoint, imagePoint } from '../../../geometry/units';
import { type Keep, withCleanup } from '../../image/cleanup';
import type { OpenCv } from '../../image/opencv';
import type { GreyPicture } from '../../image/picture';
import { shrinkGrey } from '../../image/shrink';
import { arucoOf, type Mat, openDictionary } from './dictionary';

/** A whole marker that was decoded. Its corners, good to a pixel or two, run clockwise from its own top left. */
export interface MarkerDetection {
  readonly id: number;
  readonly corners: readonly ImagePoint[];
}

interface Pass {
  /** A longer picture is shrunk by a whole factor to fit. */
  readonly mostPx: number;
  /** A picture no longer than this is left to the other passes. */
  readonly onlyOverPx?: number;
  readonly enlarge?: number;
  /** Threshold windows: the first, the last and the step between them. */
  readonly windowsPx: readonly [number, number, number];
  /** How many grey levels below its window's mean a pixel must be to count as black. */
  readonly darkerBy: number;
  /** Stretches the contrast within windows this wide, which lifts a veil of glare off a corner. */
  readonly unveilPx?: number;
}

const USUAL_PX = 2048;
const SMALL_PX = 800;

/** Cheapest and likeliest first. */
const PASSES: readonly Pass[] = [
  { mostPx: USUAL_PX, windowsPx: [15, 15, 1], darkerBy: 12 },
  // Large or blurred markers, whose edges are wider than the window.
  { mostPx: SMALL_PX, windowsPx: [7, 27, 20], darkerBy: 7 },
  // Dim light, and thin white margins.
  { mostPx: USUAL_PX, onlyOverPx: SMALL_PX, windowsPx: [7, 31, 24], darkerBy: 6 },
  // Small markers in a huge photograph.
  { mostPx: 2 * USUAL_PX + 512, onlyOverPx: USUAL_PX, windowsPx: [15, 15, 1], darkerBy: 10 },
  // Glare, on small markers and on large. A window must span two cells.
  { mostPx: USUAL_PX, windowsPx: [21, 21, 1], darkerBy: 20, unveilPx: 21 },
  { mostPx: SMALL_PX, windowsPx: [31, 31, 1], darkerBy: 20, unveilPx: 35 },
];
/** For tiny markers in a small picture, whose outlines have too few pixels to be seen as squares. */
const ENLARGED_PASS: Pass = { mostPx: SMALL_PX, enlarge: 3, windowsPx: [9, 33, 12], darkerBy: 7 };

/** Round a marker with cells of under two pixels, which cannot be read. */
const LEAST_PERIMETER_PX = 36;

function settingsFor(pass: Pass, longSidePx: number): Record<string, number> {
  const [first, last, step] = pass.windowsPx;
  return {
    adaptiveThreshWinSizeMin: first,
    adaptiveThreshWinSizeMax: last,
    adaptiveThreshWinSizeStep: step,
    adaptiveThreshConstant: pass.darkerBy,
    minMarkerPerimeterRate: LEAST_PERIMETER_PX / longSidePx,
    minDistanceToBorder: 1,
    // The default merges the neighbours on a crowded board, and a marker with the outline of its thin margin.
    minMarkerDistanceRate: 0.03,
    polygonalApproxAccuracyRate: 0.04,
  };
}

/** Grey levels: less contrast than this is not stretched to full, or noise would be. */
const LEAST_VEILED_CONTRAST = 20;

function unveil(cv: OpenCv, picture: Mat, windowPx: number, keep: Keep): void {
  const window = keep(cv.Mat.ones(windowPx, windowPx, cv.CV_8UC1));
  const [black, white] = [keep(new cv.Mat()), keep(new cv.Mat())];
  cv.morphologyEx(picture, black, cv.MORPH_OPEN, window);
  cv.morphologyEx(picture, white, cv.MORPH_CLOSE, window);
  const [levels, lows, highs] = [picture.data, black.data, white.data];
  for (let at = 0; at < levels.length; at++)
    levels[at] = 255 - (255 * (highs[at] - levels[at])) / Math.max(LEAST_VEILED_CONTRAST, highs[at] - lows[at]);
}

function detect(cv: OpenCv, picture: GreyPicture, dictionary: string, pass: Pass, keep: Keep): MarkerDetection[] {
  const factor = Math.ceil(Math.max(picture.width, picture.height) / pass.mostPx);
  const { width, height, grey } = shrinkGrey(picture, factor);
  if (Math.min(width, height) < LEAST_PERIMETER_PX / 4) return [];
  const enlarge = pass.enlarge ?? 1;
  const searched = keep(new cv.Mat(height, width, cv.CV_8UC1));
  searched.data.set(grey);
  if (pass.unveilPx) unveil(cv, searched, pass.unveilPx, keep);
  if (enlarge > 1) cv.resize(searched, searched, new cv.Size(width * enlarge, height * enlarge), 0, 0, cv.INTER_CUBIC);

  const aruco = arucoOf(cv);
  const settings = keep(new aruco.aruco_DetectorParameters());
  Object.assign(settings, settingsFor(pass, Math.max(width, height) * enlarge));
  const refinement = keep(new aruco.aruco_RefineParameters(10, 3, true));
  const detector = keep(new aruco.aruco_ArucoDetector(keep(openDictionary(cv, dictionary)), settings, refinement));
  const outlines = keep(new cv.MatVector());
  const ids = keep(new cv.Mat());
  detector.detectMarkers(searched, outlines, ids);

  const restore = (value: number): number => ((value + 0.5) * factor) / enlarge - 0.5;
  return Array.from({ length: outlines.size() }, (_, index) => {
    const values = keep(outlines.get(index)).data32F;
    const corners = [0, 2, 4, 6].map((at) => imagePoint(restore(values[at]), restore(values[at + 1])));
    return { id: ids.data32S[index], corners };
  });
}

function passesFor({ width, height }: GreyPicture): Pass[] {
  const longSidePx = Math.max(width, height);
  const passes = PASSES.filter(({ onlyOverPx = 0 }) => longSidePx > onlyOverPx);
  return longSidePx > SMALL_PX ? passes : [...passes, ENLARGED_PASS];
}

export const areaSeen = (sightings: readonly MarkerDetection[]): number =>
  sum(sightings.map(({ corners }) => areaOf(corners)));

/** Searches ever harder, and yields all that it has seen whenever that grows. Stop when you have enough. */
export function* searchMarkers(
  cv: OpenCv,
  picture: GreyPicture,
  dictionary: string,
  quick = false,
): Generator<readonly MarkerDetection[]> {
  const seen: MarkerDetection[] = [];
  for (const pass of passesFor(picture).slice(0, quick ? 1 : undefined)) {
    const before = seen.length;
    const found = withCleanup((keep) => detect(cv, picture, dictionary, pass, keep));
    // Of two nested outlines, the inner is the marker's and the outer its margin's.
    for (const sighting of found.toSorted((a, b) => areaOf(a.corners) - areaOf(b.corners))) {
      const centre = centroidOf(sighting.corners);
      if (!seen.some(({ id, corners }) => id === sighting.id && contains(corners, centre))) seen.push(sighting);
    }
    if (seen.length > before) yield [...seen];
  }
}

export function mirror({ width, height, grey }: GreyPicture): GreyPicture {
  const mirrored = grey.slice();
  for (let row = 0; row < height; row++) mirrored.subarray(row * width, (row + 1) * width).reverse();
  return { width, height, grey: mirrored };
}

/** Blur runs the cells of a marker this small into one another. */
const TINY_SIDE_PX = 24;

export const areTiny = (sightings: readonly MarkerDetection[]): boolean =>
  areaSeen(sightings) < sightings.length * TINY_SIDE_PX ** 2;
