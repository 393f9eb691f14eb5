import { type ReactElement, useMemo } from 'react';
import { layOut } from '../../../base-battle/layout';
import { boardOf } from '../../../base-battle/terrain/board';
import type { DuelTerrain } from '../../../base-battle/terrain/terrain';
import { COLOURS } from '../../../base-battle/troops';
import { Ground } from '../art/scenery';
import { Paths } from '../board/trails';

const SIDE = 200;

/** A terrain in small: special bases are dark, medals yellow. */
export function TerrainPicture({ terrain }: { readonly terrain: DuelTerrain }): ReactElement {
  const board = useMemo(() => boardOf(terrain), [terrain]);
  const layout = useMemo(() => layOut(board, SIDE, SIDE), [board]);
  const { nodes, radius, regions } = layout;
  return (
    <svg className="terrain-picture" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <Ground scenery={terrain.scenery} />
      <Paths board={board} layout={layout} />
      <g stroke="var(--ink)" strokeWidth="2.5">
        {board.nodes.map(({ id, kind, owner }, node) => (
          <circle
            key={id}
            cx={nodes[node].x}
            cy={nodes[node].y}
            r={radius}
            fill={`var(--${owner === undefined ? (kind === 'plain' ? 'white' : 'ink') : COLOURS[owner]})`}
          />
        ))}
        {regions.map(({ medalsAt: { x, y } }) => (
          <circle key={`${x},${y}`} cx={x} cy={y} r={radius / 2} fill="var(--yellow)" strokeWidth="1.5" />
        ))}
      </g>
    </svg>
  );
}
