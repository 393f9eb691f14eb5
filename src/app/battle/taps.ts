// What a tap or a drag on the field means, on the map and on the camera alike.

import { isCommandersCall } from '../../combat/battle/commander/autoplay';
import { onGround, poseOf } from '../../combat/battle/field';
import { readyUnits } from '../../combat/battle/queries/choices';
import { centreOf } from '../../geometry/body';
import { cm, type TablePoint, type Vec2 } from '../../geometry/units';
import { isTerrain, type Piece, pieceOn, terrainOn, type UnitPiece } from '../../referee/battle/board';
import { actorOf, lastMover, nearestAttacker } from '../../referee/battle/flow';
import type { SeenToy } from '../../referee/battle/looks';
import { withToy } from '../../referee/battle/muster';
import { type Aim, planOf } from '../../referee/battle/plan';
import { newTerrain, reshaped } from '../../referee/battle/scenery';
import { currentSighting, placeAsSeen, sightingsIn } from '../../referee/battle/sightings';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { scene } from '../floor/scene-store';
import { settings } from '../settings';
import { act, changeMuster, correct } from './acts';
import { recruitOf } from './recruit';
import { boardOf, NOT_POINTING, openSheet, type Session, session, type Tool } from './session';
import { nameUnit, tellScene } from './tracking/mending';

export const actorIn = ({ stage, game, chosen }: Session): string | null =>
  stage === 'fight' && game ? actorOf(game.battle, chosen) : null;

const isReadyIn = ({ stage, game }: Session, id: string): boolean =>
  stage === 'fight' &&
  game !== null &&
  !isCommandersCall(game.battle) &&
  readyUnits(game.battle).some((unit) => unit.id === id);

const groundAt = (spot: Vec2): TablePoint => onGround(terrainOn(boardOf(session.state)), spot);

/** Says where a piece really is, at no cost. */
export function putPiece(piece: Piece, spot: Vec2, seen?: Sighting): void {
  const terrain = terrainOn(boardOf(session.state)).find(({ id }) => id === piece.id);
  const measured = seen && piece.kind === 'unit' && placeAsSeen(piece, seen);
  const advice = correct(
    terrain
      ? { type: 'terrain', terrain: reshaped(terrain, { to: spot }) }
      : measured || { type: 'place', id: piece.id, at: groundAt(spot) },
  );
  if (!advice) tellScene(piece.id, seen);
  session.set({ ...NOT_POINTING, advice });
}

function applyTool(tool: Tool, spot: TablePoint, seen?: Sighting): void {
  const board = boardOf(session.state);
  if (tool.kind === 'piece') {
    const piece = pieceOn(board, tool.id);
    if (piece) putPiece(piece, spot, seen);
    return;
  }
  const terrain = newTerrain(terrainOn(board), tool.terrain, spot, seen?.body);
  session.set({ tool: null, advice: correct({ type: 'terrain', terrain }) });
}

export function enlist(spot: TablePoint, seen?: SeenToy): void {
  const { muster, brush } = session.state;
  if (muster.scene) {
    session.set({ advice: 'The scene has chosen who fights. Drag a toy to move it.' });
    return;
  }
  const size = muster.variants.includes('figures') ? 'figure' : brush.size;
  const next = withToy(muster, seen ? recruitOf(muster, brush.army, seen) : { army: brush.army, size, at: spot });
  changeMuster(next, { chosen: null, advice: null, isLookingAround: false });
  if (seen) nameUnit(next.toys[next.toys.length - 1].id, seen);
}

/** On the map a plain move that the rules allow is made at once. On the camera the toy has not moved, so a tap is a what-if. */
function aimOrMove(aim: Aim, isMeant = !settings.state.battleCamera): void {
  const { game } = session.state;
  const plan = game && isMeant && !aim.seen ? planOf(game.battle, aim, cm(0)) : null;
  if (plan && !plan.outcome.problem && plan.options.length === 1) act(plan.outcome.events, { chosen: aim.unit });
  else session.set({ ...NOT_POINTING, aim, chosen: aim.unit });
}

/** A tap on the floor, or on a toy that the battle does not expect there. */
export function tapSpot(place: Vec2, seen?: Sighting): void {
  const { stage, tool, aim } = session.state;
  const isWhatIf = settings.state.battleCamera && typeof aim?.target === 'object';
  const spot = seen ? centreOf(seen.body) : groundAt(place);
  const unit = actorIn(session.state);
  if (tool) applyTool(tool, spot, seen);
  else if (stage === 'muster') enlist(spot, seen);
  else if (unit && (seen || !aim || isWhatIf)) aimOrMove({ unit, target: spot, seen });
  else if (seen && !unit) openSheet({ kind: 'who', seen });
  else session.set(NOT_POINTING);
}

/** Only an escorted figure has nothing to do about a foe. */
function aimAt(aim: Aim, also: Partial<Session> = {}): void {
  const { game } = session.state;
  const canAim = game && planOf(game.battle, aim, cm(0));
  session.set({
    ...NOT_POINTING,
    ...(canAim ? { aim, ...also } : { advice: 'This toy carries no weapon: run for the flag!' }),
  });
}

export function tapPiece(piece: Piece): void {
  const { tool, game, stage } = session.state;
  const unit = actorIn(session.state);
  const nearest = !unit && game && stage === 'fight' && nearestAttacker(game.battle, piece.id);
  const isBoosting = game?.battle.waiting.kind === 'boost';
  if (tool) applyTool(tool, piece.at);
  else if (isReadyIn(session.state, piece.id)) session.set({ ...NOT_POINTING, chosen: piece.id });
  else if (nearest) aimAt({ unit: nearest, target: piece.id }, { chosen: nearest });
  else if (!unit) session.set({ sheet: { kind: 'piece', id: piece.id }, isLookingAround: false });
  else if (piece.kind === 'goal' || piece.kind === 'prize' || isTerrain(piece)) aimOrMove({ unit, target: piece.at });
  else if (!isBoosting) aimAt({ unit, target: piece.id });
}

/** Dragging a unit that may act is its move. Dragging anything else says where it really is. */
export function dropPiece(piece: Piece, spot: Vec2): void {
  const isMove = isReadyIn(session.state, piece.id) || actorIn(session.state) === piece.id;
  if (isMove) aimOrMove({ unit: piece.id, target: groundAt(spot) }, true);
  else putPiece(piece, spot);
}

/** The unit whose facing arrow is on show. */
export function turnerIn(state: Session): string | null {
  const { stage, game, muster, chosen, aim } = state;
  if (stage === 'muster') return muster.toys.find(({ id }) => id === chosen)?.id ?? muster.toys.at(-1)?.id ?? null;
  if (stage === 'tidy') return chosen;
  return aim || !game || stage !== 'fight' ? null : (actorIn(state) ?? lastMover(game));
}

/** Turning is free in the set-up, as a correction, and at the end of a move. Otherwise it is an action (R8). */
export function face(piece: UnitPiece, facingDeg: number): void {
  const { stage, game } = session.state;
  if (stage === 'fight' && game && lastMover(game) !== piece.id) {
    act([{ type: 'turn', unit: piece.id, facingDeg }]);
    return;
  }
  // The arrow says which end of a measured toy is its front: the toy itself has not turned.
  const shape = currentSighting(sightingsIn(scene.state), piece) && poseOf(piece.body, facingDeg).shape;
  correct({ type: 'place', id: piece.id, facingDeg, shape });
}
