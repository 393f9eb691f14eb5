import { has } from '../../../base-battle/node-set';
import type { DuelGame } from '../../../base-battle/rules/game';
import type { SpotMark } from '../board/spot';
import type { Hand } from './use-hand';

/** How each node is marked: for the hand, and for what the latest turn did. */
export function marksFor({ history, table }: DuelGame, hand: Hand): (node: number) => SpotMark[] {
  const { held, shownRegion } = hand;
  const latest = history.findLast((turn) => turn.length > 0) ?? [];
  const touched = latest.flatMap((deed) => ('to' in deed ? [deed.to] : 'node' in deed ? [deed.node] : []));
  return (node) => {
    const marks: Record<SpotMark, boolean> = {
      lit: hand.lit.includes(node),
      picked: held !== null && 'node' in held && held.node === node,
      refused: hand.refusedNode === node,
      ringed: shownRegion !== undefined && has(table.board.regions[shownRegion].bases, node),
      fresh: !held && touched.includes(node),
      fallen: table.ending === 'headquarters' && touched.at(-1) === node,
    };
    return (Object.keys(marks) as SpotMark[]).filter((mark) => marks[mark]);
  };
}
