// Why a hand has hold of a unit: to move it, to put it where the battle wants it, or for no reason of the game's.

import { isCommandersCall } from '../../combat/battle/commander/autoplay';
import type { BattleEvent } from '../../combat/battle/events';
import { ahead, headingTo } from '../../combat/battle/field';
import type { Game } from '../../combat/battle/log';
import { moveRing, readyUnits } from '../../combat/battle/queries/choices';
import type { TablePoint } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import type { UnitPiece } from '../battle/board';
import { actorOf, amend } from '../battle/flow';
import { type BattleLink, type Carry, type Due, dueAt, NEAR_ENOUGH_CM, type Situation } from './link';

export type Purpose =
  /** To be played on `before`, with `kept` after it. */
  | { readonly kind: 'move'; readonly before: Game; readonly kept: readonly BattleEvent[] }
  | { readonly kind: 'slide'; readonly from: TablePoint; readonly mark: TablePoint }
  /** The commander's ring, or a place that the battle gave the unit before the toy got there. */
  | { readonly kind: 'order' | 'catch-up'; readonly mark: TablePoint }
  | { readonly kind: 'handling' };

/** Carried this many centimetres while nobody is awake, a unit wakes. Less may be a toy put back carelessly. */
const WAKING_CM = 5;

/** The corrections that came after a move, if nothing else has: only then can it be made again. */
function afterCarry({ log }: Game, { before, move }: Carry): BattleEvent[] | null {
  const [first, ...rest] = log.entries.length === before.log.entries.length + 1 ? (log.entries.at(-1) ?? []) : [];
  const isIt = first?.type === 'move' && first.unit === move.unit && first.distanceCm === move.distanceCm;
  if (!isIt || rest.some(({ type }) => type !== 'place' && type !== 'terrain')) return null;
  return rest.filter((event) => event.type !== 'place' || event.id !== move.unit);
}

/** For a move that went too far and is still the latest: the spot to slide back to, a little inside the limit. */
export function slideBackOf(game: Game, carry: Carry | null): TablePoint | null {
  const to = carry?.move.overrule && afterCarry(game, carry) && carry.move.to;
  if (!to) return null;
  const { centre, radiusCm, moves } = moveRing(carry.before.battle, carry.move.unit);
  const overCm = carry.move.distanceCm - radiusCm * moves;
  return overCm > 0
    ? ahead(to, headingTo(to, centre), Math.min(distance2(to, centre), overCm + NEAR_ENOUGH_CM / 2))
    : null;
}

function asMove(game: Game, chosen: string | null, carry: Carry | null, piece: UnitPiece, to: TablePoint): Purpose {
  const { battle } = game;
  const actor = actorOf(battle, chosen);
  const goesOn = carry?.move.unit === piece.id && (actor === piece.id || carry.move.overrule);
  const kept = goesOn ? afterCarry(game, carry) : null;
  if (carry && kept) return { kind: 'move', before: carry.before, kept };
  const awayCm = distance3(piece.at, to);
  const mayWake = actor === null && !isCommandersCall(battle) && readyUnits(battle).some(({ id }) => id === piece.id);
  const moves = actor === piece.id ? awayCm > NEAR_ENOUGH_CM : mayWake && awayCm > WAKING_CM;
  return moves && piece.role === 'fighter' ? { kind: 'move', before: game, kept: [] } : { kind: 'handling' };
}

/** Where the rules want a unit that they have moved and nobody has carried there yet. */
export function dueOf({ game, isFighting }: Situation, link: BattleLink, { id, at }: UnitPiece): Due | undefined {
  const from = link.agreed[id]?.at;
  if (!game || !from || !isFighting) return undefined;
  // One that was asked for last round has been let off.
  const earlier = link.due[id] && link.due[id].round >= game.battle.round - 1 ? link.due[id] : undefined;
  if (distance2(from, at) <= NEAR_ENOUGH_CM) return earlier;
  const slid = game.happenings.findLast(({ kind, unit }) => (kind === 'slid' || kind === 'blown') && unit === id);
  return { ...dueAt(game, at), slideFrom: slid?.from };
}

/** Why a unit's toy is now at `to`. */
export function purposeOf(situation: Situation, link: BattleLink, piece: UnitPiece, to: TablePoint): Purpose {
  const { game, order } = situation;
  const from = link.agreed[piece.id]?.at;
  if (!game || !from || !situation.isFighting) return { kind: 'handling' };
  if (order?.unit === piece.id && order.ring) return { kind: 'order', mark: order.ring };
  const due = dueOf(situation, link, piece);
  if (!due) return asMove(game, situation.chosen, link.carry, piece, to);
  const nears = distance2(to, due.at) < distance2(from, due.at);
  if (due.slideFrom && (nears || due.entries === game.log.entries.length))
    return { kind: 'slide', from: due.slideFrom, mark: due.at };
  if (nears) return { kind: 'catch-up', mark: due.at };
  // A move that was undone, or made by a tap, is not had again for nothing: the next counts from where it ended.
  const before = due.slideFrom ? game : amend(game, [{ type: 'place', id: piece.id, at: due.at }]);
  return asMove(before, situation.chosen, link.carry, piece, to);
}

/** What to show and say while a toy is on its way. */
export interface Countdown {
  readonly unit: string;
  readonly at: TablePoint;
  /** `left` of the move that it is in, `over` all its moves, or `to-go` to a mark. */
  readonly kind: 'left' | 'over' | 'to-go' | 'there';
  readonly lengthCm: number;
  /** Which of its moves it is in. */
  readonly move?: { readonly number: number; readonly of: number };
}

export function countdownOf(
  situation: Situation,
  link: BattleLink,
  piece: UnitPiece,
  at: TablePoint,
): Countdown | null {
  const purpose = purposeOf(situation, link, piece, at);
  const carried = { unit: piece.id, at };
  if (purpose.kind === 'handling') return null;
  if (purpose.kind !== 'move') {
    const lengthCm = distance2(at, purpose.mark);
    return { ...carried, kind: lengthCm > NEAR_ENOUGH_CM ? 'to-go' : 'there', lengthCm };
  }
  const { centre, radiusCm, moves } = moveRing(purpose.before.battle, piece.id);
  const goneCm = distance3(centre, at);
  if (goneCm > radiusCm * moves || radiusCm === 0)
    return { ...carried, kind: 'over', lengthCm: goneCm - radiusCm * moves };
  const number = Math.max(1, Math.ceil(goneCm / radiusCm));
  return { ...carried, kind: 'left', lengthCm: number * radiusCm - goneCm, move: { number, of: moves } };
}

export function countdownText({ kind, lengthCm }: Pick<Countdown, 'kind' | 'lengthCm'>): string {
  if (kind === 'there') return 'Stop there!';
  if (kind === 'left') return `${Math.floor(lengthCm)} cm left`;
  return `${Math.ceil(lengthCm)} cm ${kind === 'over' ? 'too far' : 'to go'}`;
}
