import { boxAround } from '../../geometry/polygon';
import { type Box, type ImagePoint, imagePoint } from '../../geometry/units';
import type { Picture } from '../runtime/picture';
import { type Glance, logitAt } from './glance';
import { isFairToy, isTerrain, OWN_TOY } from './merit';
import { longSideOf, shareInside } from './overlap';
import { coloursIn, placeOf, toWindow, type Window } from './window';
import { windowRound } from './zoom';

/** Masks this near, as a share of the smaller thing's size, are touching. */
const TOUCHING_SHARE = 0.05;
const LEAST_TOUCHING_PX = 2;
/** Two glances that share this much of the smaller one's mask are of one thing. */
const SHARED_MASK = 0.3;
/** A second toy has less of its box than this inside the first one's. */
const OWN_BOX = 0.6;

export const boxRound = (boxes: readonly Box[]): Box =>
  boxAround(
    boxes.flatMap(([left, top, right, bottom]) => [
      { x: left, y: top },
      { x: right, y: bottom },
    ]),
  );

/** Where the middle of each covered pixel lies in the picture. */
export function placesIn({ window, logits }: Glance): ImagePoint[] {
  const places: ImagePoint[] = [];
  for (let pixel = 0; pixel < logits.length; pixel++) if (logits[pixel] > 0) places.push(placeOf(window, pixel));
  return places;
}

export const holds = (seen: Pick<Glance, 'window' | 'logits'>, place: ImagePoint): boolean =>
  logitAt(seen, toWindow(seen.window, place)) > 0;

/** All that any of the glances covers, through another window. */
export function redrawn(
  picture: Picture,
  glances: readonly Glance[],
  window: Window,
): Pick<Glance, 'window' | 'colours' | 'logits'> {
  const logits = Float32Array.from({ length: window.width * window.height }, (_, pixel) =>
    Math.max(...glances.map((seen) => logitAt(seen, toWindow(seen.window, placeOf(window, pixel))))),
  );
  return { window, colours: coloursIn(picture, window), logits };
}

const largestFirst = (a: Glance, b: Glance): number => longSideOf(b.box) - longSideOf(a.box);

function belongTogether(...pair: [Glance, Glance]): boolean {
  const [larger, smaller] = pair.sort(largestFirst);
  const reach = Math.max(LEAST_TOUCHING_PX, TOUCHING_SHARE * longSideOf(smaller.box));
  const [left, top, right, bottom] = larger.box;
  if (shareInside(smaller.box, [left - reach, top - reach, right + reach, bottom + reach]) === 0) return false;
  const places = placesIn(smaller);
  const shared = places.filter((place) => holds(larger, place)).length / places.length;
  if (isTerrain(larger) && smaller.looksLike.unit > OWN_TOY.unit && shareInside(larger.box, smaller.box) < OWN_BOX)
    return false;
  if (shared > SHARED_MASK) return true;
  if (isFairToy(larger) && isFairToy(smaller) && shareInside(smaller.box, larger.box) < OWN_BOX) return false;
  const steps = [
    [reach, 0],
    [-reach, 0],
    [0, reach],
    [0, -reach],
  ];
  return places.some((place) => steps.some(([x, y]) => holds(larger, imagePoint(place.x + x, place.y + y))));
}

/** Seen closely, a wing or a wheel passes for a thing of its own. This puts such pieces back on their toys. */
export function joinPieces(picture: Picture, glances: readonly Glance[]): Glance[] {
  // Toys come first, so that no vague glance across two of them gathers both.
  const ordered = glances.toSorted((a, b) => Number(isFairToy(b)) - Number(isFairToy(a)) || largestFirst(a, b));
  let toys: Glance[][] = [];
  for (const piece of ordered) {
    const owners = toys.filter((pieces) => pieces.some((other) => belongTogether(other, piece)));
    // A piece between two toys goes to the first, and does not make one toy of them.
    const joined = owners.filter((pieces, index) => index === 0 || !pieces.some(isFairToy));
    toys = [...toys.filter((pieces) => !joined.includes(pieces)), [...joined.flat(), piece]];
  }
  return toys.map((pieces) => {
    if (pieces.length === 1) return pieces[0];
    const box = boxRound(pieces.map((piece) => piece.box));
    const [main] = pieces.toSorted(largestFirst);
    return { ...main, ...redrawn(picture, pieces, windowRound(picture, box, [])), box };
  });
}
