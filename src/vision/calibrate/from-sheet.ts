import { floorPoint, type ImagePoint } from '../../geometry/units';
import type { OpenCv } from '../image/opencv';
import type { GreyPicture } from '../image/picture';
import {
  type Calibration,
  type CalibrationHints,
  isRefusal,
  type Refusal,
  refuse,
  type SheetPlacement,
} from './calibration';
import type { Solution } from './lens-mixture';
import { lensPriorFor } from './lens-prior';
import { areTiny, mirror, searchMarkers } from './markers/detect';
import { placementIn } from './markers/edge-model';
import { groupSheets, type SheetTarget } from './markers/group-sheets';
import { estimateOf, type JointFit, joinTargets } from './markers/join-targets';
import { type LoneTarget, measureTarget, roughFits } from './markers/measure-target';
import { referenceRegionOf } from './markers/region';
import { focalReadingOf, withPaperError } from './model-error';
import { AT_ORIGIN, placeWithin } from './placement';
import { PAPERS, SHEET_DICTIONARY, type SheetLetter } from './sheet-layout';
import { cameraWithin, updatePlacements } from './table-frame';
import { checkAngle, checkView, MIRRORED, tooFar } from './view-checks';

export interface SheetFit {
  readonly calibration: Calibration;
  /** The solved problem, for joining other evidence to. Its frame is the anchor sheet's own. */
  readonly problem: Solution;
  /** Where that frame lies in the table's: pass it to `cameraWithin`. */
  readonly anchor: SheetPlacement;
}

interface SheetPage extends LoneTarget {
  readonly letter: SheetLetter;
}

const WHAT = 'the sheet';
const CENTRE = floorPoint(0, 0);
/** Covers either paper, a printer that is off centre, and a curled rim. */
const PAGE_MARGIN_CM = 0.4;
const PAGE_WIDTH_CM = PAPERS.letter.widthCm + 2 * PAGE_MARGIN_CM;
const PAGE_HEIGHT_CM = PAPERS.a4.heightCm + 2 * PAGE_MARGIN_CM;
/** One marker could be anybody's, of any size. This many edges of its neighbours prove the sheet's layout. */
const LEAST_NEIGHBOUR_EDGES = 24;
/** Of a page's distance from the anchor: the floor's own unevenness and the print's scale. */
const PLACEMENT_DOUBT_SHARE = 0.003;

export const NO_SHEET = refuse(
  'no-reference',
  'No sheet is in view: lay it flat among the toys, and move closer until a whole black square shows clearly.',
);
const LONE_MARKER = refuse(
  'no-reference',
  'Only one black square shows, which is not enough to recognise the sheet: uncover it or move back to see more of it.',
);

function showsLayout({ target, edges }: LoneTarget): boolean {
  const [seed] = target.sightings;
  return edges.filter(({ markerId }) => markerId !== seed.id).length >= LEAST_NEIGHBOUR_EDGES;
}

function measurePages(picture: GreyPicture, targets: readonly SheetTarget[], hints: CalibrationHints): SheetPage[] {
  return targets.flatMap((target, index) => {
    const lone = measureTarget(picture, target, `sheet${index}`, lensPriorFor(picture, hints));
    return lone ? [{ ...lone, letter: target.letter }] : [];
  });
}

/** The page that holds the frame: the best placed of those already known, or else the lowest letter. */
function chooseAnchor(pages: readonly SheetPage[], known: readonly SheetPlacement[]): [SheetPage, SheetPlacement] {
  for (const placement of known.toSorted((a, b) => a.deviationCm - b.deviationCm)) {
    const page = pages.find(({ letter }) => letter === placement.letter);
    if (page) return [page, placement];
  }
  return [pages[0], { ...AT_ORIGIN, letter: pages[0].letter, deviationCm: 0 }];
}

function placementsIn(fit: JointFit, pages: readonly SheetPage[], anchor: SheetPlacement): SheetPlacement[] {
  return fit.placed.flatMap(({ lone, placement }, index) => {
    const letter = pages.find((page) => page === lone)?.letter;
    if (index === 0 || !letter) return [anchor];
    const doubt = placementIn(lone.name, fit.extraDeviations);
    const apartCm = Math.hypot(placement.xCm, placement.yCm);
    const deviationCm = Math.hypot(anchor.deviationCm, doubt.xCm, doubt.yCm, PLACEMENT_DOUBT_SHARE * apartCm);
    return [{ ...placeWithin(anchor, placement), letter, deviationCm }];
  });
}

function warningsOn(pages: readonly SheetPage[], strays: readonly SheetPage[]): string[] {
  const copies = pages.filter((page) => pages.find(({ letter }) => letter === page.letter) !== page);
  return [
    ...new Set([
      ...copies.map(
        ({ letter }) => `Sheet ${letter} is on the floor twice, so positions may jump: swap one for another letter.`,
      ),
      ...strays.map(
        ({ letter }) =>
          `Sheet ${letter} disagrees with the others and is not used: lay them all flat on one floor, printed at one size.`,
      ),
    ]),
  ];
}

/** By the page's own camera, which is right for one on a stool too. A shrunken print is still on a whole page. */
function pageRegion({ fit }: SheetPage, { printScale = 1 }: CalibrationHints): ImagePoint[] {
  const enlarged = Math.max(1, printScale);
  return referenceRegionOf(fit.camera, AT_ORIGIN, enlarged * PAGE_WIDTH_CM, enlarged * PAGE_HEIGHT_CM);
}

function fitPages(pages: readonly SheetPage[], hints: CalibrationHints): SheetFit | Refusal {
  const [first, anchor] = chooseAnchor(pages, hints.sheets ?? []);
  const others = pages.filter((page) => page !== first);
  const fits = joinTargets(first, others, hints);
  if (fits.length === 0) return NO_SHEET;
  const [fitted, best] = estimateOf(fits, hints);
  const estimate = withPaperError(fitted);
  const views = best.placed.map(({ placement }) => floorPoint(placement.xCm, placement.yCm));
  const refusals = views.map((spot) => checkView(estimate, spot, WHAT));
  if (refusals[0] && refusals.every(Boolean)) return refusals[0];

  const known = hints.sheets?.includes(anchor) ? hints.sheets : [];
  const strays = pages.filter((page) => !best.placed.some(({ lone }) => lone === page));
  const calibration: Calibration = {
    ...cameraWithin(anchor, estimate),
    kind: 'sheet',
    regions: pages.map((page) => pageRegion(page, hints)),
    ticks: [],
    warnings: warningsOn(pages, strays),
    sheets: updatePlacements(known, placementsIn(best, pages, anchor)),
    newFrame: known.length === 0,
    focalReading: focalReadingOf(best, lensPriorFor(best.camera, hints)),
  };
  return { calibration, problem: fits[0], anchor };
}

/** Why a sheet whose markers were decoded has no usable edges. */
function explain(picture: GreyPicture, targets: readonly SheetTarget[], hints: CalibrationHints): Refusal {
  const sheet = targets.find(({ sightings }) => sightings.length > 1);
  const rough = sheet && roughFits(picture, sheet, lensPriorFor(picture, hints))[0];
  if (!rough) return NO_SHEET;
  return checkAngle(rough.camera, CENTRE, WHAT) ?? (areTiny(sheet.sightings) ? tooFar(WHAT) : NO_SHEET);
}

function search(cv: OpenCv, picture: GreyPicture, hints: CalibrationHints): SheetFit | Refusal {
  let refusal = NO_SHEET;
  for (const sightings of searchMarkers(cv, picture, SHEET_DICTIONARY, hints.quick)) {
    const targets = groupSheets(sightings, hints.printScale ?? 1);
    const measured = measurePages(picture, targets, hints);
    const pages = measured.filter(showsLayout);
    if (pages.length > 0) return fitPages(pages, hints);
    refusal = measured.length === 1 ? LONE_MARKER : explain(picture, targets, hints);
  }
  return refusal;
}

/** A camera from the printed sheets in view. */
export function fitSheets(cv: OpenCv, picture: GreyPicture, hints: CalibrationHints): SheetFit | Refusal {
  const found = search(cv, picture, hints);
  if (!isRefusal(found) || found.reason !== 'no-reference' || hints.quick) return found;
  return isRefusal(search(cv, mirror(picture), { ...hints, quick: true })) ? found : MIRRORED;
}
