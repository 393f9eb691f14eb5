import { centroidOf, contains } from '../../geometry/polygon';
import { maxBy } from '../../geometry/statistics';
import { floorPoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import type { OpenCv } from '../image/opencv';
import type { GreyPicture } from '../image/picture';
import {
  type Calibration,
  type CalibrationHints,
  isRefusal,
  type ReferenceRequest,
  type Refusal,
  refuse,
} from './calibration';
import { fitSheets } from './from-sheet';
import { lensPriorFor } from './lens-prior';
import { noLifts } from './markers/curl';
import { areaSeen, areTiny, type MarkerDetection, mirror, searchMarkers } from './markers/detect';
import { cellsOfMarker } from './markers/dictionary';
import { checkMarkerId, dictionaryNamed } from './markers/dictionary-names';
import { groupSheets } from './markers/group-sheets';
import { estimateOf, joinTargets } from './markers/join-targets';
import { type LoneTarget, measureTarget } from './markers/measure-target';
import { referenceRegionOf } from './markers/region';
import { focalReadingOf, withPaperError } from './model-error';
import { AT_ORIGIN } from './placement';
import { MARKER_SIDE_CM } from './sheet-layout';
import { checkSize, checkView, MIRRORED, sizeWarnings, tooFar } from './view-checks';

type MarkerRequest = Extract<ReferenceRequest, { kind: 'marker' }>;

const WHAT = 'the marker';
const CENTRE = floorPoint(0, 0);
/** More markers than this add time, and no accuracy to speak of. */
const MOST_OTHERS = 14;
/** A region takes in the white margin: about one cell all round. */
const REGION_SIDES = 1.35;
/** These dictionaries all begin with the sheet's codes. */
const SHEET_FAMILY = 'DICT_4X4_';
/** Two rows of the sheet's layout are no accident. */
const LEAST_SHEET_MARKERS = 3;
const MOST_IDS_NAMED = 6;
/** How well people know their marker's size, and how well blur lets its width be read. */
const SIDE_DEVIATION_CM = 0.02;
const SIDE_DEVIATION_PX = 0.15;

function checkRequest({ dictionary, id, sideCm }: MarkerRequest): Refusal | null {
  const wrongId = checkMarkerId(dictionary, id);
  if (wrongId) return refuse('bad-argument', wrongId);
  if (sideCm > 0 && Number.isFinite(sideCm)) return null;
  return refuse('bad-argument', "The marker's size must be more than zero: measure across its black square.");
}

/** Each next marker is the one furthest from those already chosen, since a wide spread fixes the floor best. */
function spreadOut(origin: MarkerDetection, sightings: readonly MarkerDetection[]): MarkerDetection[] {
  const chosen = [origin];
  const apartFrom = (from: readonly MarkerDetection[], { corners }: MarkerDetection): number =>
    Math.min(...from.map((other) => distance2(centroidOf(other.corners), centroidOf(corners))));
  while (chosen.length < Math.min(sightings.length, MOST_OTHERS + 1)) {
    chosen.push(maxBy(sightings, (next) => apartFrom(chosen, next)) ?? origin);
  }
  return chosen.slice(1).toSorted((a, b) => apartFrom([origin], a) - apartFrom([origin], b));
}

function notFound(sightings: readonly MarkerDetection[], { dictionary, id }: MarkerRequest): Refusal {
  const ids = [...new Set(sightings.map((sighting) => sighting.id))].toSorted((a, b) => a - b);
  const named = ids.slice(0, MOST_IDS_NAMED).join(', ') + (ids.length > MOST_IDS_NAMED ? ' and more' : '');
  const others = ids.length > 0 && !ids.includes(id) ? ` (only ${named})` : '';
  return refuse(
    'no-reference',
    `Marker ${id} of ${dictionary} is not in view${others}: show all of it, uncut by the picture's edge and with white all round.`,
  );
}

/** Without the sheet's known spacing, the whole scale rests on the width of one marker. */
function scaleDoubt({ target }: LoneTarget, sideCm: number): number {
  const sidePx = Math.sqrt(areaSeen(target.sightings));
  return Math.hypot(SIDE_DEVIATION_CM / sideCm, SIDE_DEVIATION_PX / sidePx);
}

function fitMarkers(
  origin: LoneTarget,
  others: readonly LoneTarget[],
  sideCm: number,
  hints: CalibrationHints,
): Calibration | Refusal {
  const fits = joinTargets(origin, others, hints);
  if (fits.length === 0) return tooFar(WHAT);
  const [fitted, best] = estimateOf(fits, hints);
  const estimate = withPaperError(fitted, scaleDoubt(origin, sideCm));
  const regionCm = REGION_SIDES * sideCm;
  return (
    checkSize(best.camera, CENTRE, WHAT) ??
    checkView(estimate, CENTRE, WHAT) ?? {
      ...estimate,
      kind: 'marker',
      regions: [origin, ...others].map(({ fit }) => referenceRegionOf(fit.camera, AT_ORIGIN, regionCm, regionCm)),
      ticks: [],
      warnings: sizeWarnings(best.camera, CENTRE, WHAT),
      focalReading: focalReadingOf(best, lensPriorFor(best.camera, hints)),
    }
  );
}

/** The printed sheet, if its markers could be taken for the user's own of another size. */
function sheetAmong(
  cv: OpenCv,
  picture: GreyPicture,
  seen: readonly MarkerDetection[],
  { dictionary, id, sideCm }: MarkerRequest,
  hints: CalibrationHints,
): Calibration | null {
  const isSheetsOwnSize = Math.abs(sideCm - MARKER_SIDE_CM * (hints.printScale ?? 1)) < SIDE_DEVIATION_CM;
  if (!dictionary.startsWith(SHEET_FAMILY) || isSheetsOwnSize) return null;
  const isOnPage = groupSheets(seen, 1).some(
    ({ sightings }) => sightings.length >= LEAST_SHEET_MARKERS && sightings.some((own) => own.id === id),
  );
  const sheet = isOnPage ? fitSheets(cv, picture, hints) : null;
  return sheet && !isRefusal(sheet) ? sheet.calibration : null;
}

function search(
  cv: OpenCv,
  picture: GreyPicture,
  request: MarkerRequest,
  hints: CalibrationHints,
): Calibration | Refusal {
  const { dictionary, sideCm } = request;
  const measure = (sighting: MarkerDetection, name: string): LoneTarget | null => {
    const marker = { id: sighting.id, centre: CENTRE, sideCm, black: cellsOfMarker(cv, dictionary, sighting.id) };
    const target = { markers: [marker], sightings: [sighting], liftsAt: noLifts };
    return measureTarget(picture, target, name, lensPriorFor(picture, hints));
  };
  let refusal = notFound([], request);
  for (const seen of searchMarkers(cv, picture, dictionary, hints.quick)) {
    const sheet = sheetAmong(cv, picture, seen, request, hints);
    const sightings = seen.filter(({ corners }) => !sheet?.regions.some((page) => contains(page, centroidOf(corners))));
    if (sheet && !sightings.some(({ id }) => id === request.id)) return sheet;
    const wanted = maxBy(
      sightings.filter(({ id }) => id === request.id),
      (copy) => areaSeen([copy]),
    );
    const origin = wanted && measure(wanted, 'origin');
    refusal = wanted && areTiny([wanted]) ? tooFar(WHAT) : notFound(sightings, request);
    if (!wanted || !origin) continue;
    const others = spreadOut(wanted, sightings).flatMap((other, index) => measure(other, `marker${index}`) ?? []);
    const result = fitMarkers(origin, others, sideCm, hints);
    // A harder search may yet find the neighbours that steady a small marker.
    if (result.kind !== 'refused' || result.reason !== 'too-far') return result;
    refusal = result;
  }
  return refusal;
}

/** A camera from the user's own ArUco markers, with the origin at the centre of the one requested. */
export function fromMarker(
  cv: OpenCv,
  picture: GreyPicture,
  asked: MarkerRequest,
  hints: CalibrationHints,
): Calibration | Refusal {
  const dictionary = dictionaryNamed(asked.dictionary);
  if (!dictionary) {
    return refuse(
      'bad-argument',
      `There is no marker dictionary called "${asked.dictionary}": give one of OpenCV's, such as DICT_5X5_50 or DICT_APRILTAG_36h11.`,
    );
  }
  const request = { ...asked, dictionary };
  const found = checkRequest(request) ?? search(cv, picture, request, hints);
  if (found.kind !== 'refused' || found.reason !== 'no-reference' || hints.quick) return found;
  return search(cv, mirror(picture), request, { ...hints, quick: true }).kind === 'refused' ? found : MIRRORED;
}
