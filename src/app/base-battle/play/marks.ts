import { has } from '../../../base-battle/node-set';
import type { Game } from '../../../base-battle/rules/game';
import type { Mark } from '../board/spot';
import type { Hand } from './use-hand';

/** How each node is marked: for the hand, and for what the latest turn did. */
export function marksFor({ history, table }: Game, hand: Hand): (node: number) => Mark[] {
  const { held, shownRegion } = hand;
  const latest = history.findLast((turn) => turn.length > 0) ?? [];
  const touched = latest.flatMap((deed) => ('to' in deed ? [deed.to] : 'node' in deed ? [deed.node] : []));
  return (node) => {
    const marks: Record<Mark, boolean> = {
      lit: hand.lit.includes(node),
      picked: held !== null && 'node' in held && held.node === node,
      refused: hand.refusedNode === node,
      ringed: shownRegion !== undefined && has(table.board.regions[shownRegion].bases, node),
      fresh: !held && touched.includes(node),
      fallen: table.ending === 'headquarters' && touched.at(-1) === node,
    };
    return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
  };
}
