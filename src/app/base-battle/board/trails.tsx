import type { ReactElement } from 'react';
import type { BoardLayout } from '../../../base-battle/layout';
import { has } from '../../../base-battle/node-set';
import { suppliedFor } from '../../../base-battle/outlook';
import type { PlayerView } from '../../../base-battle/rules/view';
import type { DuelBoard } from '../../../base-battle/terrain/board';
import { COLOURS, PLAYERS, type Player } from '../../../base-battle/troops';
import type { Vec2 } from '../../../geometry/units';

const lineBetween = (from: Vec2, to: Vec2, share = 1): string =>
  `M${from.x} ${from.y}l${share * (to.x - from.x)} ${share * (to.y - from.y)}`;

export function Paths({ board, layout }: { readonly board: DuelBoard; readonly layout: BoardLayout }): ReactElement {
  const lines = board.paths.map(([from, to]) => lineBetween(layout.nodes[from], layout.nodes[to])).join('');
  return (
    <>
      <path className="path-edge" d={lines} strokeWidth={0.56 * layout.radius} />
      <path className="path-top" d={lines} strokeWidth={0.38 * layout.radius} />
    </>
  );
}

/** A player's paint runs along their chain, and halfway down every path that leaves it. */
function chainOf(view: PlayerView, { nodes }: BoardLayout, player: Player): string {
  const supplied = suppliedFor(view, player);
  return view.board.paths
    .flatMap(([from, to]) => [
      [from, to],
      [to, from],
    ])
    .filter(([from]) => has(supplied, from))
    .map(([from, to]) => lineBetween(nodes[from], nodes[to], 1 / 2))
    .join('');
}

interface Props {
  readonly view: PlayerView;
  readonly layout: BoardLayout;
  readonly shownRegion?: number;
}

/** All that lies under the bases: regions, paths and each player's connection. */
export function Trails({ view, layout, shownRegion }: Props): ReactElement {
  return (
    <>
      {layout.regions.map(({ outline, medalsAt }, region) => {
        const taker = view.takenBy[region];
        const paint = region === shownRegion ? 'shown' : taker === null ? '' : COLOURS[taker];
        const points = outline.map(({ x, y }) => `${x},${y}`).join(' ');
        return <polygon key={`${medalsAt.x},${medalsAt.y}`} className={`region ${paint}`} points={points} />;
      })}
      <Paths board={view.board} layout={layout} />
      {PLAYERS.map((player) => (
        <path
          key={player}
          className={`chain ${COLOURS[player]}`}
          d={chainOf(view, layout, player)}
          strokeWidth={0.42 * layout.radius}
        />
      ))}
    </>
  );
}
