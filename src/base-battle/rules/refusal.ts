import { has } from '../node-set';
import { PARACHUTIST, type Troop } from '../troops';
import { connectedFor, legalCodes } from './legal';
import { type DuelMove, decodeMove, encodeMove } from './move';
import { type DuelTable, pieceCode } from './table';

export type DuelRefusal =
  | 'game-over'
  | 'not-now'
  | 'no-passing'
  | 'rack-full'
  | 'reserve-empty'
  | 'not-in-rack'
  | 'no-such-place'
  | 'own-headquarters'
  | 'gate-shut'
  | 'not-connected'
  | 'no-parachute-on-headquarters'
  | 'no-parachute-in-quiet'
  | 'too-weak'
  | 'bad-target';

function placementRefusal(table: DuelTable, troop: Troop, node: number): DuelRefusal {
  const { board, active } = table;
  if (!table.racks[pieceCode(active, troop)]) return 'not-in-rack';
  if (!board.nodes[node]) return 'no-such-place';
  if (has(board.headquarters[active], node)) return 'own-headquarters';
  if (!has(board.openTo[troop], node)) return 'gate-shut';
  if (has(connectedFor(table, active), node)) return 'too-weak';
  if (troop !== PARACHUTIST) return 'not-connected';
  if (has(board.quiet, node)) return 'no-parachute-in-quiet';
  return has(board.bases, node) ? 'too-weak' : 'no-parachute-on-headquarters';
}

/** A number out of range would spill into another field of the code. */
const survivesCoding = (move: DuelMove): boolean =>
  Object.entries(decodeMove(encodeMove(move))).every(([field, value]) => move[field as keyof DuelMove] === value);

/** Why the active player may not make this move, or null if they may. */
export function refusalOf(table: DuelTable, move: DuelMove): DuelRefusal | null {
  const { step } = table;
  const legal = legalCodes(table);
  if (legal.includes(encodeMove(move)) && survivesCoding(move)) return null;
  if (step === 'over') return 'game-over';
  if (move.kind === 'skip') return 'no-passing';
  if (move.kind === 'draw' && step === 'turn') return table.hasRoom(table.active) ? 'reserve-empty' : 'rack-full';
  if (move.kind === 'place' && (step === 'turn' || step === 'sergeant')) {
    return placementRefusal(table, move.troop, move.node);
  }
  return legal.some((code) => decodeMove(code).kind === move.kind) ? 'bad-target' : 'not-now';
}
