import type { DuelMove } from './rules/move';
import type { Troop } from './troops';

/** The first half of a move that takes two taps: a troop on the rack, or the enemy that a Spring will bounce. */
export type Held = { readonly troop: Troop } | { readonly node: number } | null;

function tapFor(move: DuelMove, held: Held): number[] {
  switch (move.kind) {
    case 'place':
      return held && 'troop' in held && held.troop === move.troop ? [move.node] : [];
    case 'spring':
      if (!held || !('node' in held)) return [move.node];
      return held.node === move.node ? [move.to] : [];
    case 'strike':
    case 'recall':
      return [move.node];
    default:
      return [];
  }
}

/** The nodes where a tap leads on to one of these legal moves. */
export const litNodes = (moves: readonly DuelMove[], held: Held): number[] =>
  moves.flatMap((move) => tapFor(move, held));

/** What a tap on a node asks for. The move may be one that the rules refuse, so that they can say why. */
export function readTap(
  moves: readonly DuelMove[],
  held: Held,
  node: number,
): { move: DuelMove } | { held: Held } | null {
  const move = moves.find((candidate) => tapFor(candidate, held).includes(node));
  if (held && 'troop' in held && moves.some(({ kind }) => kind === 'place' || kind === 'draw')) {
    return { move: { kind: 'place', troop: held.troop, node } };
  }
  if (held && 'node' in held) return move ? { move } : { held: null };
  if (!move) return null;
  return move.kind === 'spring' ? { held: { node } } : { move };
}
