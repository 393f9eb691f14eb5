import { areaOf, centroidOf } from '../../../geometry/polygon';
import { floorPoint, type Vec2 } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import {
  letterOf,
  MARKER_SIDE_CM,
  MARKERS_PER_SHEET,
  markersOf,
  SHEET_LETTERS,
  type SheetLetter,
} from '../sheet-layout';
import { pageLiftsAt } from './curl';
import { areaSeen, type MarkerDetection } from './detect';
import type { Target } from './target';

export interface SheetTarget extends Target {
  readonly letter: SheetLetter;
}

/** In markers' sides: room for perspective, but far less than the way to the next marker. */
const MOST_DISAGREEMENT = 0.45;

const CENTRES = markersOf('A').map(({ centre }) => centre);

/** Where a point of the page should appear, going by this marker alone and ignoring perspective. */
function extrapolate({ id, corners }: MarkerDetection, point: Vec2): Vec2 {
  const own = CENTRES[id % MARKERS_PER_SHEET];
  const right = (point.x - own.x) / MARKER_SIDE_CM / 2;
  const up = (point.y - own.y) / MARKER_SIDE_CM / 2;
  const [topLeft, topRight, bottomRight, bottomLeft] = corners;
  const centre = centroidOf(corners);
  const along = (axis: 'x' | 'y'): number =>
    centre[axis] +
    (right + up) * (topRight[axis] - bottomLeft[axis]) +
    (right - up) * (bottomRight[axis] - topLeft[axis]);
  return { x: along('x'), y: along('y') };
}

/** Both are asked for two points half way between them, where perspective misleads them equally. */
function onOnePage(first: MarkerDetection, second: MarkerDetection): boolean {
  const [from, to] = [first, second].map(({ id }) => CENTRES[id % MARKERS_PER_SHEET]);
  const allowedPx = MOST_DISAGREEMENT * Math.sqrt(areaSeen([first, second]) / 2);
  return [-MARKER_SIDE_CM / 2, MARKER_SIDE_CM / 2].every((shiftCm) => {
    const between = { x: (from.x + to.x) / 2 + shiftCm, y: (from.y + to.y) / 2 };
    return distance2(extrapolate(first, between), extrapolate(second, between)) <= allowedPx;
  });
}

function pagesAmong(sightings: readonly MarkerDetection[]): MarkerDetection[][] {
  const loose = new Set(sightings.toSorted((a, b) => areaOf(b.corners) - areaOf(a.corners)));
  const pages: MarkerDetection[][] = [];
  for (const seed of loose) {
    const page = [seed];
    loose.delete(seed);
    for (const member of page) {
      for (const other of loose) {
        if (page.some(({ id }) => id === other.id) || !onOnePage(member, other)) continue;
        page.push(other);
        loose.delete(other);
      }
    }
    pages.push(page);
  }
  return pages.toSorted((a, b) => areaSeen(b) - areaSeen(a));
}

/** Sorts sightings onto pages, lowest letter first. Two copies of a sheet give two pages, the larger first. */
export function groupSheets(sightings: readonly MarkerDetection[], printScale: number): SheetTarget[] {
  return SHEET_LETTERS.flatMap((letter) => {
    const markers = markersOf(letter).map(({ id, centre, black }) => ({
      id,
      centre: floorPoint(centre.x * printScale, centre.y * printScale),
      sideCm: MARKER_SIDE_CM * printScale,
      black,
    }));
    const pages = pagesAmong(sightings.filter(({ id }) => letterOf(id) === letter));
    return pages.map((page) => ({ letter, markers, sightings: page, liftsAt: pageLiftsAt }));
  });
}
