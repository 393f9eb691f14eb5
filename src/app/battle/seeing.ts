// Taps on the camera's picture: the vision worker outlines the toy, and the battle says who it is.
import { onGround } from '../../combat/battle/field';
import { centreOf } from '../../geometry/body';
import { dropToFloor, project } from '../../geometry/camera';
import { type Cm, cm, type FloorPoint, type ImagePoint, raise } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { type Board, numberedId, type Piece, pieceOn, terrainOn, type UnitPiece } from '../../referee/battle/board';
import { asSeen } from '../../referee/battle/enlist';
import type { SeenToy } from '../../referee/battle/looks';
import { changeToy } from '../../referee/battle/muster';
import { onKnownGround, placeAsSeen, recognise, sightingsIn, unitUnder } from '../../referee/battle/sightings';
import { isRefusal } from '../../vision/calibrate/calibration';
import { type Hill, topOf } from '../../vision/reconstruct/hill';
import { pixelsFrom } from '../../vision/reconstruct/reprojection';
import { givenHeight, type Sighting, unmeasuredHill } from '../../vision/reconstruct/sighting';
import { objectOverlapping } from '../../vision/scene/queries';
import { floor } from '../floor/floor';
import { measureAt, mendedAt } from '../floor/measuring-toys';
import type { Tap } from '../floor/picture/picture-pane';
import { scene } from '../floor/scene-store';
import { type Roster, readRoster } from '../war/roster-units';
import { changeMuster, correctQuietly } from './acts';
import { dropDoubt, nameTapped } from './naming';
import { storePortrait } from './recruit';
import { boardOf, closeSheet, openSheet, session } from './session';
import { actorIn, tapPiece, tapSpot } from './taps';
import { nameUnit } from './tracking/mending';

floor.onNewFloor(() => session.set({ doubts: [] }));

/** A hill that a toy was found on goes on the map, unless the players have marked it already. */
function addHill(hill: Hill, seen: Sighting): void {
  const terrain = terrainOn(boardOf(session.state));
  const footprint = topOf(hill);
  if (footprint.length === 0 || onGround(terrain, centreOf(seen.body)).z > 0) return;
  const body = { footprint, baseCm: cm(0), heightCm: hill.heightCm };
  correctQuietly({ type: 'terrain', terrain: { id: numberedId('hill', terrain), kind: 'hill', body } });
}

/** Carries on once it is known how high the toy stands, asking if need be. */
export function withFooting(seen: Sighting, carryOn: (seen: Sighting) => void): void {
  const settle = (sure: Sighting): void => {
    if (typeof sure.ground !== 'number') addHill(sure.ground, sure);
    carryOn(sure);
  };
  const hill = unmeasuredHill(seen);
  const onAnswer = (heightCm: Cm, roughnessCm?: number): void => {
    closeSheet();
    settle(givenHeight(seen, heightCm, roughnessCm));
  };
  if (hill) openSheet({ kind: 'height', onAnswer });
  else settle(seen);
}

function remeasure(piece: UnitPiece, seen: Sighting): void {
  nameUnit(piece.id, seen);
  correctQuietly(placeAsSeen(piece, seen));
}

/** In the set-up, a piece that has only been on the map is not taken for the toy that happens to stand there. */
function piecesOnFloor(): Board {
  const { stage, muster } = session.state;
  const board = boardOf(session.state);
  const isOnMapOnly = ({ id }: Piece): boolean => muster.toys.some((toy) => toy.id === id && toy.rosterId && !toy.seen);
  return stage === 'muster' ? { ...board, pieces: board.pieces.filter((piece) => !isOnMapOnly(piece)) } : board;
}

/** The roster is given during the set-up, when a toy may be new to the battle. */
function takeToy(seen: SeenToy, roster: Roster | null): void {
  const { tool } = session.state;
  const known = tool ? undefined : recognise(piecesOnFloor(), sightingsIn(scene.state), seen);
  if (!known) {
    const isNamed = roster && !tool && nameTapped(seen, roster);
    if (!isNamed) tapSpot(centreOf(seen.body), seen);
    return;
  }
  dropDoubt({ seen });
  remeasure(known, seen);
  tapPiece(pieceOn(boardOf(session.state), known.id) ?? known);
}

/** A tap on a unit answers at once, and the camera's fresh measure of it follows if the unit has not moved meanwhile. */
function refresh(before: UnitPiece, seen: Sighting): void {
  const board = boardOf(session.state);
  const known = recognise(board, {}, seen) ?? (seen.kind === 'unit' ? pieceOn(board, before.id) : undefined);
  const isUnmoved = known?.kind === 'unit' && known.id === before.id && distance2(known.at, before.at) === 0;
  if (isUnmoved && seen.kind !== 'point' && !unmeasuredHill(seen)) remeasure(known, seen);
}

/** A book or a rug under the tap is somewhere to go, unless the unit that is acting is big enough to look like one. */
function isGround({ kind }: Sighting): boolean {
  const actor = pieceOn(boardOf(session.state), actorIn(session.state));
  const isSmall = actor?.kind === 'unit' && (actor.unit.size === 'figure' || actor.unit.size === 'steed');
  return kind === 'point' || (kind === 'terrain' && isSmall && !session.state.tool);
}

function takeGround({ at, slopPx }: Tap, { estimate: { camera }, unconfirmed }: Sighting): void {
  const { stage, muster, tool } = session.state;
  const justMissed = tool ? undefined : unitUnder(boardOf(session.state), camera, at, slopPx);
  const spot = dropToFloor(camera, at);
  if (justMissed) tapPiece(justMissed);
  else if (spot && unconfirmed && stage === 'muster' && !tool && !muster.scene) session.set({ missed: spot });
  else if (spot) tapSpot(spot);
}

/** A tap beside an enlisted toy's outline, whose own outline overlaps that one, is on the half that was missed. */
async function mendsHalf(seen: Sighting, at: ImagePoint): Promise<boolean> {
  const half = objectOverlapping(scene.state, seen);
  const piece = pieceOn(boardOf(session.state), half?.label);
  if (!half || piece?.kind !== 'unit' || pixelsFrom(seen.estimate.camera, half.sighting, at) === 0) return false;
  const whole = await mendedAt(half, at);
  if (!whole || isRefusal(whole) || !whole.outline) return false;
  scene.command({ type: 'observe', id: half.id, sighting: whole });
  const portrait = whole.png && piece.unit.portrait && storePortrait(whole.png);
  changeMuster(changeToy(session.state.muster, piece.id, { ...asSeen(whole), ...(portrait && { portrait }) }));
  return true;
}

export async function tapPicture(tap: Tap, insist = false): Promise<void> {
  const { at } = tap;
  const { stage, tool } = session.state;
  const camera = floor.state.calibration?.camera;
  // Beside a unit, or while toys are still being added, only the camera can tell it from a neighbour.
  const expected = camera && !tool && stage !== 'muster' && unitUnder(boardOf(session.state), camera, at, 0);
  if (expected) tapPiece(expected);
  session.set({ looking: at, missed: null });
  const [found, roster] = await Promise.all([
    measureAt(at, { insist, slopPx: stage === 'muster' && !tool ? tap.slopPx : 0 }),
    stage === 'muster' ? readRoster() : null,
  ]);
  const isMend = found && !isRefusal(found) && stage === 'muster' && !tool && (await mendsHalf(found, at));
  const seen =
    found && !isRefusal(found) && tool?.kind !== 'terrain' ? onKnownGround(boardOf(session.state), found) : found;
  if (session.state.looking === at) session.set({ looking: null });
  if (!seen || isMend || session.state.stage !== stage) return;
  if (isRefusal(seen)) session.set({ advice: seen.advice });
  else if (expected) refresh(expected, seen);
  else if (insist && !seen.outline)
    session.set({ advice: 'I still cannot see it. Step closer, and tap the middle of it.' });
  else if (isGround(seen)) takeGround(tap, seen);
  else if (tool?.kind === 'terrain') tapSpot(centreOf(seen.body), seen);
  else withFooting(seen, (sure) => takeToy({ ...found, ...sure }, roster));
}

/** The players say that there is a toy at a spot where a tap found none. */
export async function insistOnToy(spot: FloorPoint): Promise<void> {
  const camera = floor.state.calibration?.camera;
  const at = camera && project(camera, raise(spot, 0));
  if (at) await tapPicture({ at, slopPx: 0 }, true);
}

export function confirmSpot(spot: FloorPoint): void {
  session.set({ missed: null });
  tapSpot(spot);
}
