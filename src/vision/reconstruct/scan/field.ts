// From each thing's silhouettes to the field: terrain first, and then what stands on it or on the floor.

import { centreOf } from '../../../geometry/body';
import { BEARINGS } from '../../../geometry/compass';
import { areaOf, contains, polygonGap } from '../../../geometry/polygon';
import { maxBy, mean, minBy, sum } from '../../../geometry/statistics';
import { cm, type Vec2 } from '../../../geometry/units';
import { KINDS, type Kind } from '../../segment/outline';
import { carve } from '../carve';
import { type FittedBody, fitBody, standingAt } from '../fit';
import { footingsOn, type Hill } from '../hill';
import { hillFrom } from '../hill-under';
import { kindChances } from '../kind';
import { type Sighting, sightingFrom } from '../sighting';
import { guessSize } from '../size-model';
import { reachAt, type View } from '../view';
import { type Silhouette, sizeCmOf, triangulate } from './silhouettes';
import { fitTerrain, fuseHeights, type Height } from './terrain';

/** All that the keyframes have shown of one thing. */
export interface Evidence {
  readonly id: number;
  readonly silhouettes: Silhouette[];
  /** The keyframes in which it has been looked for. */
  readonly tried: Set<number>;
  /** What plane sweeps made of its top. */
  readonly tops: Height[];
  /** A keyframe from elsewhere had a clear view of its place, and did not show it. */
  wasMissed: boolean;
}

export interface Scanned {
  /** The same for a thing from one keyframe to the next. */
  readonly id: number;
  readonly sighting: Sighting;
}

export interface Field {
  readonly things: readonly Scanned[];
  readonly hills: readonly Hill[];
}

/** A toy may hang this many centimetres over the edge of what it stands on. */
const OVERHANG_CM = 1;
/** On average a thing's edge is at least this many centimetres above the ground. A print's and a shadow's are on it. */
const LEAST_RISE_CM = { unit: 0.6, part: 0.3, terrain: 0.6 };
/** A plate is too thin for that. It is believed if it is under this many centimetres across, and its outlines are this good. */
const LARGEST_PLATE_CM = 3;
const PLATE_CONFIDENCE = 0.8;
/** A toy whose views put it this many centimetres above any known ground is on something that was not outlined. */
const AFLOAT_CM = 2;
/** Leaving out a view that takes in a shadow, or misses a wing, cuts the others' disagreement to under this share. */
const OUTLIER_MISFIT_SHARE = 0.4;
/** Of a silhouette's area, as the side of a square in centimetres. */
const LARGEST_RIDER_CM = 9;
const FREE_FOOTINGS = Array.from({ length: 111 }, (_, step) => ({ baseCm: step / 2, likelihood: 1 }));

const viewsOf = (silhouettes: readonly Silhouette[]): View[] => silhouettes.map(({ view }) => view);

export function wholeOf({ silhouettes }: Pick<Evidence, 'silhouettes'>): Silhouette[] {
  const whole = silhouettes.filter(({ isCut }) => !isCut);
  return whole.length > 0 ? whole : silhouettes;
}

/** Each view's vote on its kind, at the size that it has at that height. */
export function kindAt(silhouettes: readonly Silhouette[], baseCm: number): Kind {
  const votes = silhouettes.map(({ outline, view }) =>
    kindChances(outline, fitBody([view], standingAt(baseCm)), view.estimate.camera),
  );
  return maxBy(KINDS, (kind) => sum(votes.map((chances) => chances[kind]))) ?? 'unit';
}

/** The one height at which the views' tangents agree best. */
function edgeHeightOf(views: readonly View[]): number {
  const terms = BEARINGS.flatMap((_, bearing) => {
    const [slope, reachCm] = [
      mean(views.map(({ tangents }) => tangents[bearing].slope)),
      mean(views.map((view) => reachAt(view, bearing, 0))),
    ];
    return views.map((view) => [view.tangents[bearing].slope - slope, reachAt(view, bearing, 0) - reachCm]);
  });
  return sum(terms.map(([slope, reachCm]) => slope * reachCm)) / sum(terms.map(([slope]) => slope ** 2));
}

function withoutOutlier(silhouettes: readonly Silhouette[], kind: Kind, baseCm: number): readonly Silhouette[] {
  if (silhouettes.length < 3) return silhouettes;
  const misfitOf = (some: readonly Silhouette[]): number => carve(viewsOf(some), kind, baseCm).misfit;
  const best =
    minBy(
      silhouettes.map((_, index) => silhouettes.toSpliced(index, 1)),
      misfitOf,
    ) ?? silhouettes;
  return misfitOf(silhouettes) > 1 && misfitOf(best) < OUTLIER_MISFIT_SHARE * misfitOf(silhouettes)
    ? best
    : silhouettes;
}

function sightingOf(
  silhouettes: readonly Silhouette[],
  kind: Kind,
  body: FittedBody,
  ground: Sighting['ground'],
): Sighting {
  const { outline, view } = silhouettes[silhouettes.length - 1];
  return {
    kind,
    body,
    ...guessSize(viewsOf(silhouettes), body),
    estimate: view.estimate,
    outline,
    views: viewsOf(silhouettes),
    ground,
  };
}

interface Ground extends Scanned {
  readonly hill: Hill;
}

function groundOf({ id, silhouettes, tops }: Evidence): Ground | null {
  const views = viewsOf(silhouettes);
  const [{ view }] = wholeOf({ silhouettes });
  const fitted =
    views.length > 1 ? fitTerrain(views) : { ...fitBody(views, standingAt(0), 'terrain'), ...hillFrom(view) };
  const { valueCm, deviationCm } = fuseHeights([
    { valueCm: fitted.heightCm, deviationCm: fitted.heightDeviationCm },
    ...tops,
  ]);
  if (!(valueCm >= LEAST_TERRAIN_CM)) return null;
  const height = { heightCm: cm(valueCm), heightDeviationCm: cm(deviationCm) };
  const { footprint, edgeDeviationsCm, baseCm, baseDeviationCm } = fitted;
  const body = { footprint, edgeDeviationsCm, baseCm, baseDeviationCm, ...height };
  return { id, sighting: sightingOf(silhouettes, 'terrain', body, cm(0)), hill: { view, ...height, top: footprint } };
}

/** Thinner than this, in centimetres, is a mat or a print. */
const LEAST_TERRAIN_CM = 0.6;

const isOver = ({ sighting }: Ground, place: Vec2): boolean =>
  polygonGap(sighting.body.footprint, [place]) <= OVERHANG_CM;

/** From one spot it can only be taken to stand on the highest top that it would then be on. */
function fromOneView([{ outline, view }]: readonly Silhouette[], grounds: readonly Ground[]): Sighting {
  const lifted = grounds.flatMap((ground) => {
    const sighting = sightingFrom(outline, [view], ground.hill);
    return isOver(ground, centreOf(sighting.body)) ? [sighting] : [];
  });
  return maxBy(lifted, ({ body }) => body.baseCm) ?? sightingFrom(outline, [view], cm(0));
}

function standing(silhouettes: readonly Silhouette[], grounds: readonly Ground[]): Sighting | null {
  const { at } = triangulate(silhouettes);
  const under = grounds.filter((ground) => isOver(ground, at) && at.z > ground.hill.heightCm - 2 * OVERHANG_CM);
  const hill = maxBy(under, (ground) => ground.hill.heightCm)?.hill;
  const groundCm = hill?.heightCm ?? 0;
  const looksLike = kindAt(silhouettes, groundCm);
  const kind = looksLike === 'terrain' ? 'unit' : looksLike;
  const riseCm = edgeHeightOf(viewsOf(silhouettes)) - groundCm;
  const isPlate =
    kind === 'part' &&
    !hill &&
    sizeCmOf(silhouettes[0], at) < LARGEST_PLATE_CM &&
    riseCm > -LEAST_RISE_CM.part &&
    mean(silhouettes.map(({ outline }) => outline.confidence)) > PLATE_CONFIDENCE;
  const isPrint = silhouettes.filter((each) => each.isPrint).length >= silhouettes.length / 2;
  if ((riseCm < LEAST_RISE_CM[kind] || isPrint) && !isPlate) return null;
  const kept = withoutOutlier(silhouettes, kind, groundCm);
  const free = fitBody(viewsOf(kept), FREE_FOOTINGS, kind);
  if (free.baseCm - groundCm > AFLOAT_CM + 2 * free.baseDeviationCm)
    return kind === 'unit' ? sightingOf(kept, kind, free, free.baseCm) : null;
  return sightingOf(kept, kind, fitBody(viewsOf(kept), hill ? footingsOn(hill) : standingAt(0), kind), hill ?? cm(0));
}

const worthOf = ({ sighting }: Scanned): number => sighting.views.length * Math.sqrt(areaOf(sighting.body.footprint));

/** Two things cannot be in one place: the lesser is a piece of the other, or the same thing again. */
const isWithin = (piece: Scanned, whole: Scanned): boolean =>
  worthOf(piece) < worthOf(whole) &&
  contains(whole.sighting.body.footprint, centreOf(piece.sighting.body)) &&
  piece.sighting.body.baseCm < whole.sighting.body.baseCm + whole.sighting.body.heightCm + AFLOAT_CM;

const distinct = <Thing extends Scanned>(things: readonly Thing[]): Thing[] =>
  things.filter((thing) => !things.some((other) => isWithin(thing, other)));

export const isTerrain = (evidence: Evidence): boolean => kindAt(wholeOf(evidence), 0) === 'terrain';

export function fieldOf(evidence: readonly Evidence[]): Field {
  const believed = evidence.filter(({ silhouettes, wasMissed }) => silhouettes.length > 1 || !wasMissed);
  const large = believed.filter(isTerrain);
  const grounds = distinct(large.flatMap((each) => groundOf(each) ?? []));
  // A smooth car can pass for a box, but not on top of a far larger one.
  const isRider = (each: Evidence): boolean =>
    !grounds.some(({ id }) => id === each.id) &&
    sizeCmOf(wholeOf(each)[0], triangulate(wholeOf(each)).at) < LARGEST_RIDER_CM;
  const others = believed
    .filter((each) => !large.includes(each) || isRider(each))
    .flatMap((each) => {
      const silhouettes = wholeOf(each);
      const sighting = silhouettes.length > 1 ? standing(silhouettes, grounds) : fromOneView(silhouettes, grounds);
      return sighting && sighting.kind !== 'terrain' ? [{ id: each.id, sighting }] : [];
    });
  return {
    things: [...distinct(others), ...grounds.map(({ id, sighting }) => ({ id, sighting }))],
    hills: grounds.map(({ hill }) => hill),
  };
}
