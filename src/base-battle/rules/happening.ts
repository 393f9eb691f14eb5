import { membersOf } from '../node-set';
import { opponentOf, PLAYERS, type Player, TROOPS, type Troop, type TroopPiece } from '../troops';
import type { DuelMove } from './move';
import { type DuelTable, pieceCode } from './table';

/** What both players saw happen. `player` did it. */
export type DuelHappening = { readonly player: Player } & (
  | { readonly kind: 'drew'; readonly count: number }
  | { readonly kind: 'placed'; readonly troop: Troop; readonly node: number; readonly covered?: TroopPiece }
  | { readonly kind: 'struck' | 'recalled'; readonly troop: Troop; readonly node: number }
  | { readonly kind: 'sprang'; readonly troop: Troop; readonly node: number; readonly to: number }
  | { readonly kind: 'sabotaged' | 'repaired'; readonly troop: Troop }
  | { readonly kind: 'won'; readonly region: number; readonly medals: number }
);

function deedsOf(before: DuelTable, move: DuelMove, after: DuelTable): DuelHappening[] {
  const player = before.active;
  const topOf = (node: number): TroopPiece => before.stackAt(node)[before.heights[node] - 1];
  switch (move.kind) {
    case 'skip':
      return [];
    case 'place':
      return [{ player, kind: 'placed', troop: move.troop, node: move.node, covered: topOf(move.node) }];
    case 'strike':
    case 'recall': {
      const kind = move.kind === 'strike' ? 'struck' : 'recalled';
      return [{ player, kind, troop: topOf(move.node).troop, node: move.node }];
    }
    case 'spring':
      return [{ player, kind: 'sprang', troop: topOf(move.node).troop, node: move.node, to: move.to }];
    case 'repair':
      return [{ player, kind: 'repaired', troop: move.troop }];
  }
  if (before.step !== 'saboteur') {
    return [{ player, kind: 'drew', count: after.rackSizes[player] - before.rackSizes[player] }];
  }
  const lost = (troop: Troop, table: DuelTable): number => table.discards[pieceCode(opponentOf(player), troop)];
  return TROOPS.filter((troop) => lost(troop, after) > lost(troop, before)).map((troop) => ({
    player,
    kind: 'sabotaged',
    troop,
  }));
}

export function happeningsOf(before: DuelTable, move: DuelMove, after: DuelTable): DuelHappening[] {
  const awards = PLAYERS.flatMap((player) =>
    membersOf(after.won[player] & ~before.won[player]).map(
      (region): DuelHappening => ({ player, kind: 'won', region, medals: after.board.regions[region].medals }),
    ),
  );
  return [...deedsOf(before, move, after), ...awards];
}
