import { has, only } from '../node-set';
import type { BoardNode } from '../terrain/board';
import { opponentOf, type Player, TURN_DRAW } from '../troops';
import { canPlace, hasTarget } from './legal';
import { DRAW, detailIn, kindIn, type MoveCode, nodeIn, PLACE, RECALL, REPAIR, SPRING, STRIKE, USE } from './move';
import { type BaseEffect, type DuelEnding, type DuelTable, type Effect, pieceCode, type TroopEffect } from './table';

/** By strength. The Parachutist's effect is on where it may land. */
const TROOP_EFFECTS: readonly (TroopEffect | null)[] = [
  null,
  'scout',
  'sergeant',
  'bruiser',
  null,
  'saboteur',
  'courier',
  null,
];
const SCOUT_DRAW = 2;

const isEffect = (kind: BoardNode['kind']): kind is BaseEffect =>
  kind === 'depot' || kind === 'recall' || kind === 'workshop' || kind === 'spring';

function end(table: DuelTable, winner: Player, ending: DuelEnding): void {
  table.step = 'over';
  table.winner = winner;
  table.ending = ending;
}

/** The higher medal count wins, and a tie goes against `blamed` (T23, T24). */
export function endOnCount(table: DuelTable, blamed: Player, ending: DuelEnding): void {
  const other = opponentOf(blamed);
  end(table, table.medals[blamed] > table.medals[other] ? blamed : other, ending);
}

function awardRegions({ board, held, won, medals }: DuelTable, player: Player): void {
  for (let region = 0; region < board.regions.length; region++) {
    if (board.regions[region].bases & ~held[player] || has(won[0] | won[1], region)) continue;
    won[player] |= only(region);
    medals[player] += board.regions[region].medals;
  }
}

function endTurn(table: DuelTable): void {
  const { active, medals, board } = table;
  const next = opponentOf(active);
  awardRegions(table, active);
  awardRegions(table, next);
  if (medals[active] >= board.objective) end(table, active, 'medals');
  else if (medals[next] >= board.objective) end(table, next, 'medals');
  else {
    table.active = next;
    table.step = 'turn';
    if (!table.canDraw(next) && !canPlace(table)) endOnCount(table, next, 'stuck');
  }
}

function offer(table: DuelTable, effect: Effect, origin: number): boolean {
  table.step = effect;
  table.origin = origin;
  return hasTarget(table);
}

/** Once the troops' effects are done: the bases' in placement order, then regions and victory (T14, T16). */
function carryOn(table: DuelTable): void {
  const { pending, board } = table;
  while (table.pendingCount > 0) {
    const node = pending[0];
    table.pendingCount--;
    for (let index = 0; index < table.pendingCount; index++) pending[index] = pending[index + 1];
    const { kind } = board.nodes[node];
    if (isEffect(kind) && offer(table, kind, node)) return;
  }
  endTurn(table);
}

function place(table: DuelTable, troop: number, node: number): void {
  const { active, board } = table;
  table.takeFromRack(pieceCode(active, troop));
  if (!has(board.bases, node)) {
    end(table, active, 'headquarters');
    return;
  }
  table.push(node, pieceCode(active, troop));
  table.pending[table.pendingCount++] = node;
  const effect = has(board.quiet, node) ? null : TROOP_EFFECTS[troop];
  if (!effect || !offer(table, effect, node)) carryOn(table);
}

function sabotage(table: DuelTable): void {
  const victim = opponentOf(table.active);
  let code = pieceCode(victim, 0);
  for (let skipped = table.dice.integer(0, table.rackSizes[victim] - 1); skipped >= table.racks[code]; code++) {
    skipped -= table.racks[code];
  }
  table.takeFromRack(code);
  table.discards[code]++;
}

/** Plays a legal move, in place. */
export function applyMove(table: DuelTable, move: MoveCode): void {
  const { active, step } = table;
  switch (kindIn(move)) {
    case PLACE:
      place(table, detailIn(move), nodeIn(move));
      return;
    case DRAW:
      table.draw(active, TURN_DRAW);
      break;
    case USE:
      if (step === 'saboteur') sabotage(table);
      else table.draw(active, step === 'scout' ? SCOUT_DRAW : 1);
      break;
    case STRIKE:
      table.discards[table.pop(nodeIn(move))]++;
      break;
    case RECALL:
      table.addToRack(table.pop(nodeIn(move)));
      break;
    case REPAIR:
      table.discards[pieceCode(active, detailIn(move))]--;
      table.addToRack(pieceCode(active, detailIn(move)));
      break;
    case SPRING:
      table.push(detailIn(move), table.pop(nodeIn(move)));
      break;
  }
  carryOn(table);
}
