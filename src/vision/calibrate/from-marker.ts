import { centroidOf } from '../../geometry/polygon';
import { maxBy } from '../../geometry/statistics';
import { floorPoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import type { OpenCv } from '../image/opencv';
import type { GreyPicture } from '../image/picture';
import { type Calibration, type CalibrationHints, type ReferenceRequest, type Refusal, refuse } from './calibration';
import { focalReadingOf, withPaperDoubt, withRivalDoubt } from './doubt';
import { noLifts } from './markers/curl';
import { areaSeen, areTiny, type MarkerDetection, mirror, searchMarkers } from './markers/detect';
import { cellsOfMarker, countMarkers } from './markers/dictionary';
import { dictionaryNamed } from './markers/dictionary-names';
import { joinTargets } from './markers/join-targets';
import { type LoneTarget, measureTarget } from './markers/measure-target';
import { referenceRegionOf } from './markers/region';
import { AT_ORIGIN } from './placement';
import { focalFor } from './priors';
import { checkSize, checkView, MIRRORED, sizeWarnings, tooFar } from './view-checks';

type MarkerRequest = Extract<ReferenceRequest, { kind: 'marker' }>;

const WHAT = 'the marker';
const CENTRE = floorPoint(0, 0);
/** More markers than this add time, and no accuracy to speak of. */
const MOST_OTHERS = 14;
/** A region takes in the white margin: about one cell all round. */
const REGION_SIDES = 1.35;
const MOST_IDS_NAMED = 6;
/** How well people know their marker's size, and how well blur lets its width be read. */
const SIDE_DEVIATION_CM = 0.02;
const SIDE_DEVIATION_PX = 0.15;

function checkRequest(cv: OpenCv, { dictionary, id, sideCm }: MarkerRequest): Refusal | null {
  const count = countMarkers(cv, dictionary);
  if (!(Number.isInteger(id) && id >= 0 && id < count)) {
    return refuse('bad-argument', `${dictionary} has no marker ${id}: give a whole number from 0 to ${count - 1}.`);
  }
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
  const [best] = fits;
  const estimate = withPaperDoubt(withRivalDoubt(fits), scaleDoubt(origin, sideCm));
  const regionCm = REGION_SIDES * sideCm;
  return (
    checkSize(best.camera, CENTRE, WHAT) ??
    checkView(estimate, CENTRE, WHAT) ?? {
      ...estimate,
      kind: 'marker',
      regions: [origin, ...others].map(({ fit }) => referenceRegionOf(fit.camera, AT_ORIGIN, regionCm, regionCm)),
      ticks: [],
      warnings: sizeWarnings(best.camera, CENTRE, WHAT),
      focalReading: focalReadingOf(best, focalFor(best.camera, hints)),
    }
  );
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
    return measureTarget(picture, target, name, focalFor(picture, hints));
  };
  let refusal = notFound([], request);
  for (const sightings of searchMarkers(cv, picture, dictionary, hints.quick)) {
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
  const found = checkRequest(cv, request) ?? search(cv, picture, request, hints);
  if (found.kind !== 'refused' || found.reason !== 'no-reference' || hints.quick) return found;
  return search(cv, mirror(picture), request, { ...hints, quick: true }).kind === 'refused' ? found : MIRRORED;
}
