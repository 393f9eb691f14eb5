// From the scene to the battle: every unit is where its toy is.

import type { EventOf } from '../../combat/battle/events';
import { poseOf } from '../../combat/battle/field';
import { type Game, play } from '../../combat/battle/log';
import { moveEvent, moveRing } from '../../combat/battle/queries/choices';
import { unitOf } from '../../combat/battle/queries/lookup';
import { capital, the } from '../../combat/battle/queries/words';
import type { TablePoint, Vec2 } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import { placeOf, type SceneObject } from '../../vision/track/objects/scene';
import { type Board, standingPieces, type UnitPiece } from '../battle/board';
import { LEAST_CHANGE_CM } from '../battle/sightings';
import { type BattleLink, type Due, NEAR_ENOUGH_CM, type Proposals, type Remark, type Situation } from './link';
import { pathCm } from './path';
import { dueOf, type Purpose, purposeOf } from './purpose';

const placeEvent = (id: string, { sighting, facingDeg }: SceneObject): EventOf<'place'> => ({
  type: 'place',
  id,
  ...poseOf(sighting.body, facingDeg),
});

function checkSlide(piece: UnitPiece, { from, mark }: Purpose & { kind: 'slide' }, to: TablePoint): Remark {
  const offCm = distance2(to, mark);
  if (offCm <= NEAR_ENOUGH_CM) return { tone: 'praise', text: 'Good slide!' };
  const slid = `${capital(the(piece))} slid ${Math.round(distance2(from, to))} of ${Math.round(distance2(from, mark))} cm`;
  return { tone: 'warning', text: `${slid}: the arrow's tip is ${Math.round(offCm)} cm away.` };
}

/** The move as the rules allow it, or else overruled with a warning: the toy is there, whatever they say. */
function tryMove(
  before: Game,
  piece: UnitPiece,
  toy: SceneObject,
  trail: readonly Vec2[] = [],
): { move: EventOf<'move'>; remarks: Remark[] } | null {
  const straight = moveEvent(before.battle, piece.id, placeOf(toy), toy.facingDeg);
  const slidCm = pathCm(unitOf(before.battle, piece.id).at, straight.to, before.battle.terrain, trail);
  const move = slidCm - straight.distanceCm >= LEAST_CHANGE_CM ? { ...straight, distanceCm: slidCm } : straight;
  const tried = play(before, move);
  if (tried.ok) return { move, remarks: [] };
  const overruled = { ...move, overrule: true };
  if (!play(before, overruled).ok) return null;
  const { radiusCm, moves } = moveRing(before.battle, piece.id);
  const overCm = Math.ceil(move.distanceCm - radiusCm * moves);
  const { reason, message } = tried.refusal;
  const text = reason === 'tooFar' ? `Whoa, ${overCm} cm too far! Slide ${the(piece)} back, or play on.` : message;
  return { move: overruled, remarks: [{ tone: 'warning', text }] };
}

export function reminderOf(piece: UnitPiece, { at, slideFrom }: Due): string {
  const toGo = `${Math.round(distance2(piece.at, at))} cm`;
  return slideFrom
    ? `${capital(the(piece))} still has ${toGo} to slide.`
    : `${capital(the(piece))} belongs on the ring, ${toGo} away.`;
}

/** A hand has put a unit's toy down. True if that was the unit's move. */
function takeHandling(proposals: Proposals, purpose: Purpose, piece: UnitPiece, toy: SceneObject): boolean {
  const tried =
    purpose.kind === 'move' &&
    !toy.toppled &&
    !proposals.move &&
    tryMove(purpose.before, piece, toy, proposals.link.trails[piece.id]);
  if (!proposals.move) proposals.handled = piece.id;
  // A toy that is put back where it stood, with its helmet off, has not been slid yet.
  if (purpose.kind === 'slide' && distance2(purpose.from, placeOf(toy)) > LEAST_CHANGE_CM)
    proposals.remarks.push(checkSlide(piece, purpose, placeOf(toy)));
  if (!tried) return false;
  const { before, kept } = purpose;
  proposals.move = { before, events: [tried.move, placeEvent(piece.id, toy), ...kept] };
  proposals.remarks.push(...tried.remarks);
  proposals.link.carry = { before, move: tried.move };
  return true;
}

export function proposeForUnit(
  proposals: Proposals,
  situation: Situation,
  piece: UnitPiece,
  object: SceneObject,
): void {
  const { link } = proposals;
  const { game } = situation;
  const { id, unit } = piece;
  const agreed = link.agreed[id]?.id === object.id ? link.agreed[id] : undefined;
  const at = placeOf(object);
  const byHand = agreed !== undefined && object.moves > agreed.moves;
  // The players' word on its facing holds until the toy is seen to turn.
  const toy = agreed && object.facingDeg !== agreed.facingDeg ? object : { ...object, facingDeg: unit.facingDeg };
  const purpose = purposeOf(situation, link, piece, at);
  const trail = link.trails[id] ?? [];
  const { carriedTo } = object;
  if (carriedTo && !trail.some((point) => distance2(point, carriedTo) < NEAR_ENOUGH_CM))
    link.trails[id] = [...trail, carriedTo];
  // The commander would plan a whole new move from there, and a part that is about to fly starts where the rules say.
  const isInProgress = game?.battle.waiting.kind === 'roll' || game?.battle.waiting.kind === 'lose';
  if (purpose.kind === 'order' || (agreed && !byHand && (isInProgress || object.visibility !== 'seen'))) return;

  const due = agreed && dueOf(situation, link, piece);
  const isMove = byHand && takeHandling(proposals, purpose, piece, toy);
  if (byHand) link.trails[id] = undefined;
  const differs = distance3(at, piece.at) >= LEAST_CHANGE_CM || toy.facingDeg !== unit.facingDeg;
  if (differs && !isMove) proposals.places.push(placeEvent(id, toy));
  if (toy.facingDeg !== object.facingDeg)
    proposals.commands.push({ type: 'edit', id: object.id, facts: { facingDeg: toy.facingDeg } });
  const isStillDue = due && !isMove && distance2(at, due.at) > NEAR_ENOUGH_CM;
  const remindsNow = isStillDue && !due.wasReminded && due.entries < (game?.log.entries.length ?? 0);
  if (remindsNow)
    proposals.remarks.push({
      tone: 'warning',
      text: `${reminderOf({ ...piece, at }, due)} I measure from where it stands.`,
    });
  link.due[id] = isStillDue ? { ...due, wasReminded: due.wasReminded || remindsNow } : undefined;
  link.agreed[id] = { id: object.id, moves: object.moves, facingDeg: toy.facingDeg, at };
}

/** The units that are not where the rules put them. */
export const dueUnits = (board: Board, link: BattleLink): { piece: UnitPiece; due: Due }[] =>
  standingPieces(board).flatMap((piece) => {
    const due = link.due[piece.id];
    return due ? [{ piece, due }] : [];
  });
