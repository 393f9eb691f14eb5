import type { ReactElement } from 'react';
import { isCutOff } from '../../../base-battle/outlook';
import type { PlayerView } from '../../../base-battle/rules/view';
import { COLOURS } from '../../../base-battle/troops';
import type { Vec2 } from '../../../geometry/units';
import { Picture } from '../art/pictures';
import { TroopToken } from '../art/troop-token';
import { COLOUR_NAMES, PLACE_WORDS, strengthSign, troopLabel } from '../words';

export type SpotMark = 'lit' | 'picked' | 'refused' | 'ringed' | 'fresh' | 'fallen';

interface Props {
  readonly view: PlayerView;
  readonly node: number;
  readonly at: Vec2;
  readonly marks: readonly SpotMark[];
  readonly onTap: () => void;
}

function labelOf(view: PlayerView, node: number, isLit: boolean): string {
  const { id, kind, owner } = view.board.nodes[node];
  const stack = view.stacks[node];
  const top = stack.at(-1);
  return [
    owner === undefined ? `${PLACE_WORDS[kind].name} ${id}` : `${COLOUR_NAMES[owner]} headquarters`,
    top ? `${COLOUR_NAMES[top.owner]} ${troopLabel(top.troop)}` : owner === undefined && 'empty',
    stack.length > 1 && `stack of ${stack.length}`,
    isCutOff(view, node) && 'cut off',
    isLit && 'glowing',
  ]
    .filter(Boolean)
    .join(', ');
}

/** A base or a headquarters, with whatever stands on it. */
export function Spot({ view, node, at, marks, onTap }: Props): ReactElement {
  const { kind, owner, allows } = view.board.nodes[node];
  const stack = view.stacks[node];
  const top = stack.at(-1);
  const under = stack.at(-2);
  return (
    <button
      type="button"
      className={`spot ${owner === undefined ? 'base' : `home ${COLOURS[owner]}`} ${marks.join(' ')}`}
      style={{ left: at.x, top: at.y }}
      aria-label={labelOf(view, node, marks.includes('lit'))}
      onClick={onTap}
    >
      {under && <span className={`buried ${COLOURS[under.owner]}`} />}
      {top && (
        <span key={stack.length} className={`standing ${isCutOff(view, node) ? 'cut-off' : ''}`}>
          <TroopToken {...top} />
        </span>
      )}
      {kind !== 'plain' && !(top && allows) && (
        <span className={top ? 'spot-picture aside' : 'spot-picture'}>
          <Picture name={kind} />
        </span>
      )}
      {under && <span className="height">×{stack.length}</span>}
      {allows && <span className="sign">{allows.map(strengthSign).join(' ')}</span>}
    </button>
  );
}
