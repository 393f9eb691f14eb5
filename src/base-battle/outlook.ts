import { has, type NodeSet, setOf, sizeOf } from './node-set';
import type { DuelMove } from './rules/move';
import type { PlayerView } from './rules/view';
import { reachFrom } from './terrain/board';
import { opponentOf, type Player } from './troops';

// What anyone could work out from a view, for the screen to point at.

const heldBy = ({ stacks }: PlayerView, player: Player): NodeSet =>
  setOf(stacks.flatMap((stack, node) => (stack.at(-1)?.owner === player ? [node] : [])));

/** A player's headquarters, and their bases that a route joins to one. */
export function suppliedFor(view: PlayerView, player: Player): NodeSet {
  const home = view.board.headquarters[player];
  const held = heldBy(view, player);
  return home | (held & reachFrom(view.board, home, held));
}

export type Lesson = 'capture' | 'defend' | 'draw' | 'start' | 'last-base' | 'cut-off' | 'cover' | 'spread';

/** What most needs saying to the viewer at the start of their turn, given their legal moves. */
export function lessonFor(view: PlayerView, moves: readonly DuelMove[]): Lesson {
  const { board, viewer, takenBy } = view;
  const enemy = opponentOf(viewer);
  const held = heldBy(view, viewer);
  const open = setOf(moves.flatMap((move) => (move.kind === 'place' ? [move.node] : [])));
  const enemyReach = reachFrom(board, board.headquarters[enemy], heldBy(view, enemy));
  const isWithinOne = ({ bases }: { readonly bases: NodeSet }, region: number): boolean =>
    takenBy[region] === null && sizeOf(bases & ~held) === 1 && (bases & ~held & open) !== 0;
  if (open & board.headquarters[enemy]) return 'capture';
  if (!open) return 'draw';
  if (enemyReach & board.headquarters[viewer]) return 'defend';
  if (!held) return 'start';
  if (board.regions.some(isWithinOne)) return 'last-base';
  if (held & ~suppliedFor(view, viewer)) return 'cut-off';
  return open & heldBy(view, enemy) ? 'cover' : 'spread';
}

export function isCutOff(view: PlayerView, node: number): boolean {
  const top = view.stacks[node].at(-1);
  return top !== undefined && !has(suppliedFor(view, top.owner), node);
}
