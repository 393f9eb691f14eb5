// What the camera last saw of each unit, and how far that can be trusted.
import type { EventOf } from '../../combat/battle/events';
import { poseOf, topOf } from '../../combat/battle/field';
import { centreOf } from '../../geometry/body';
import type { Camera } from '../../geometry/camera';
import { contains, polygonGap } from '../../geometry/polygon';
import { maxBy, minBy } from '../../geometry/statistics';
import { type Cm, cm, type ImagePoint } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import { readGap } from '../../vision/reconstruct/gap-reading';
import { bodyHull } from '../../vision/reconstruct/projection';
import { pointAt, type Sighting, standOn } from '../../vision/reconstruct/sighting';
import type { Scene, SceneObject } from '../../vision/track/objects/scene';
import { type Board, type Piece, pieceOn, standingPieces, type UnitPiece, unitPieces } from './board';
import type { Aim } from './plan';

/** By the id of a unit or a loose part. */
export type Sightings = Readonly<Record<string, Sighting | undefined>>;

export const sightingsIn = ({ objects }: Scene): Sightings =>
  Object.fromEntries(objects.flatMap(({ label, sighting }) => (label ? [[label, sighting]] : [])));

/** A toy or part that a child has put on a drawn mark, and that the camera has not seen since, is within this of it. */
export const PLACED_BY_HAND_CM = cm(2);
/** A toy is found this near to where the battle has it. */
const SAME_PLACE_CM = 2.5;
/** Two looks at a toy that nobody has touched agree this well in place and height; another toy that steps in seldom does. */
const UNTOUCHED_CM = 1.2;
/** Less than this, in centimetres, is the uncertainty in measuring a thing twice, and does not move its piece. */
export const LEAST_CHANGE_CM = 1;
/** A toy that has vanished is most likely within a move of its last place. */
const VANISHED_CM = cm(30);

/** The sighting of a piece that the battle has not moved since. */
export function currentSighting(sightings: Sightings, piece: Piece | undefined): Sighting | undefined {
  const seen = piece && sightings[piece.id];
  return seen && distance3(centreOf(seen.body), piece.at) < LEAST_CHANGE_CM ? seen : undefined;
}

/** Half the interval of the distance that an aim hangs on, for real toys on a real floor. */
export function doubtOf(board: Board, scene: Scene, { unit, target, seen }: Aim): Cm {
  const hasVanished = ({ label, kind, visibility }: SceneObject): boolean =>
    kind === 'unit' && visibility === 'gone' && (label === unit || label === target);
  if (scene.objects.some(hasVanished)) return VANISHED_CM;
  const sightings = sightingsIn(scene);
  const first = currentSighting(sightings, pieceOn(board, unit));
  if (typeof target === 'string') {
    const second = currentSighting(sightings, pieceOn(board, target));
    if (!first || !second) return PLACED_BY_HAND_CM;
    const driftCm = (id: string, { body }: Sighting): number =>
      distance3(centreOf(body), pieceOn(board, id)?.at ?? centreOf(body));
    return cm(readGap(first, second).plusMinusCm + driftCm(unit, first) + driftCm(target, second));
  }
  if (!seen) return cm(0);
  if (!first) return PLACED_BY_HAND_CM;
  // A move runs from centre to centre, and a centre is half as doubtful as the edge that hides from the camera.
  const floorOnly = readGap(
    pointAt(first.estimate, first.body.footprint[0]),
    pointAt(seen.estimate, seen.body.footprint[0]),
  );
  return cm(Math.max(floorOnly.plusMinusCm, readGap(first, seen).plusMinusCm / 2));
}

/** The unit under a pixel, or the nearest within `slopPx`. */
export function unitUnder(board: Board, camera: Camera, pixel: ImagePoint, slopPx: number): UnitPiece | undefined {
  const awayPx = ({ body }: UnitPiece): number => {
    const hull = bodyHull(camera, body);
    return hull.length > 0 ? polygonGap([pixel], hull) : Number.POSITIVE_INFINITY;
  };
  return minBy(
    unitPieces(board).filter((piece) => awayPx(piece) <= slopPx),
    awayPx,
  );
}

/** The unit that a sighting must be: one that should stand there, or one last seen there that nobody has slid yet. */
export function recognise(board: Board, sightings: Sightings, seen: Sighting): UnitPiece | undefined {
  const centre = centreOf(seen.body);
  const standing = standingPieces(board);
  const nearest = (mostCm: number, awayCm: (piece: UnitPiece) => number): UnitPiece | undefined =>
    minBy(
      standing.filter((piece) => awayCm(piece) <= mostCm),
      awayCm,
    );
  const fromItsPlace = ({ at, body }: UnitPiece): number =>
    contains(body.footprint, centre) ? 0 : distance2(centre, at);
  const fromLastLook = ({ id }: UnitPiece): number => {
    const before = sightings[id]?.body;
    if (!before) return Number.POSITIVE_INFINITY;
    return Math.hypot(distance2(centre, centreOf(before)), before.heightCm - seen.body.heightCm);
  };
  return nearest(SAME_PLACE_CM, fromItsPlace) ?? nearest(UNTOUCHED_CM, fromLastLook);
}

/**
 * The camera may miss what a toy stands on, and would then put it too far off. So a toy taken to be on the floor is tried
 * on each hill that the players have marked, and at the height of each unit that they have raised.
 */
export function onKnownGround(board: Board, seen: Sighting): Sighting {
  if (seen.ground !== 0 || seen.kind === 'point') return seen;
  const raised = board.pieces.flatMap((piece) => {
    const { kind, body, at } = piece;
    const heightCm = kind === 'hill' ? cm(topOf(body)) : body.baseCm;
    const isPerch = kind === 'hill' || (piece.kind === 'unit' && piece.unit.aboard === undefined);
    if (!isPerch || heightCm <= 0 || heightCm >= seen.estimate.camera.position.z) return [];
    const lifted = standOn(seen, heightCm);
    const centre = centreOf(lifted.body);
    return contains(body.footprint, centre) || distance2(centre, at) <= UNTOUCHED_CM ? [lifted] : [];
  });
  return maxBy(raised, ({ body }) => body.baseCm) ?? seen;
}

/** Puts a unit where the camera sees it, still facing as it did. */
export const placeAsSeen = ({ id, unit }: UnitPiece, seen: Sighting): EventOf<'place'> => {
  const { at, shape } = poseOf(seen.body, unit.facingDeg);
  return { type: 'place', id, at, shape };
};
