import './board.css';
import { type CSSProperties, type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { layOut } from '../../../base-battle/layout';
import type { PlayerView } from '../../../base-battle/rules/view';
import type { Scenery } from '../../../base-battle/terrain/terrain';
import { Ground } from '../art/scenery';
import { Medals } from './medals';
import { Spot, type SpotMark } from './spot';
import { Trails } from './trails';

interface Props {
  readonly view: PlayerView;
  readonly scenery: Scenery;
  readonly marksAt: (node: number) => SpotMark[];
  readonly shownRegion?: number;
  readonly onNode: (node: number) => void;
  readonly onRegion: (region: number) => void;
}

export function BoardView({ view, scenery, marksAt, shownRegion, onNode, onRegion }: Props): ReactElement {
  const { board } = view;
  const frame = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize([contentRect.width, contentRect.height]));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const layout = useMemo(() => (width && height ? layOut(board, width, height) : null), [board, width, height]);
  return (
    <div ref={frame} className="duel-board" style={{ '--token': `${2 * (layout?.radius ?? 0)}px` } as CSSProperties}>
      <svg className="duel-ground" aria-hidden="true">
        <Ground scenery={scenery} />
        {layout && <Trails view={view} layout={layout} shownRegion={shownRegion} />}
      </svg>
      {layout?.nodes.map((at, node) => (
        <Spot
          key={board.nodes[node].id}
          view={view}
          node={node}
          at={at}
          marks={marksAt(node)}
          onTap={() => onNode(node)}
        />
      ))}
      {layout?.regions.map(({ medalsAt }, region) => (
        <Medals
          // biome-ignore lint/suspicious/noArrayIndexKey: a region's index is its only name, and never changes
          key={region}
          count={board.regions[region].medals}
          at={medalsAt}
          taker={view.takenBy[region]}
          onTap={() => onRegion(region)}
        />
      ))}
    </div>
  );
}
