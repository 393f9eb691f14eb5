import type { ReactElement, ReactNode } from 'react';
import { isCutOff } from '../../../base-battle/outlook';
import type { PlayerView } from '../../../base-battle/rules/view';
import type { BoardNode } from '../../../base-battle/terrain/board';
import { COLOURS, type Player, type TroopPiece } from '../../../base-battle/troops';
import { counted } from '../../../text/words';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Picture } from '../art/pictures';
import { TroopToken } from '../art/troop-token';
import { COLOUR_NAMES, PLACE_WORDS, strengthSign, TROOP_WORDS } from '../words';
import { copyKey } from './rack';

interface EntryProps {
  readonly picture: ReactNode;
  readonly name: string;
  readonly children: ReactNode;
}

/** A picture, a name and one sentence, in a `.entries` list. */
export function Entry({ picture, name, children }: EntryProps): ReactElement {
  return (
    <li>
      {picture}
      <p>
        <strong>{name}</strong>
        {children}
      </p>
    </li>
  );
}

export function TroopEntry({
  piece,
  prefix = '',
}: {
  readonly piece: TroopPiece;
  readonly prefix?: string;
}): ReactElement {
  const { name, text } = TROOP_WORDS[piece.troop];
  return (
    <Entry picture={<TroopToken {...piece} />} name={prefix + name}>
      {text}
    </Entry>
  );
}

export function PlaceEntry({ kind, owner, allows }: Pick<BoardNode, 'kind' | 'owner' | 'allows'>): ReactElement | null {
  if (kind === 'plain') return null;
  const picture = (
    <span className={COLOURS[owner ?? 0]}>
      <Picture name={kind} />
    </span>
  );
  return (
    <Entry picture={picture} name={PLACE_WORDS[kind].name}>
      {PLACE_WORDS[kind].text} {allows && <b>{allows.map(strengthSign).join(' ')}</b>}
    </Entry>
  );
}

interface SheetProps {
  readonly view: PlayerView;
  readonly onClose: () => void;
}

/** What a place does, and its whole stack from the top down (T13). */
export function PlaceSheet({ view, node, onClose }: SheetProps & { readonly node: number }): ReactElement {
  const place = view.board.nodes[node];
  const stack = view.stacks[node];
  const prefixAt = (level: number): string =>
    `${level === stack.length - 1 ? 'On top' : 'Buried'}: ${COLOUR_NAMES[stack[level].owner]} `;
  const title = place.owner === undefined ? 'On this base' : `${COLOUR_NAMES[place.owner]}’s home`;
  return (
    <BottomSheet title={title} onClose={onClose}>
      <ul className="entries">
        <PlaceEntry {...place} />
        {[...stack.keys()].toReversed().map((level) => (
          <TroopEntry key={level} piece={stack[level]} prefix={prefixAt(level)} />
        ))}
      </ul>
      {isCutOff(view, node) && <p>Cut off: it still holds this base, but no chain joins it to its headquarters.</p>}
      {stack.length === 0 && place.owner === undefined && <p>Nobody yet. To go here, tap one of your troops first.</p>}
    </BottomSheet>
  );
}

/** What both players may know of one side (T8). */
export function SideSheet(props: SheetProps & { readonly player: Player; readonly name: string }): ReactElement {
  const { view, player, name, onClose } = props;
  const { medals, rackSize, reserveSize, discards } = view.sides[player];
  return (
    <BottomSheet title={name} onClose={onClose}>
      <ul className="entries">
        <Entry picture={<Picture name="medal" />} name={counted(medals, 'medal')}>
          It takes {view.board.objective} to win.
        </Entry>
        <Entry picture={<Picture name="rack" />} name={`${counted(rackSize, 'troop')} on the rack`}>
          Only {name} may see them.
        </Entry>
        <Entry picture={<Picture name="reserve" />} name={`${counted(reserveSize, 'troop')} left to draw`}>
          Nobody knows which comes next.
        </Entry>
      </ul>
      <h3>Knocked out: {discards.length || 'nobody'}</h3>
      <ul className="entries">
        {discards.map((troop, index) => (
          <TroopEntry key={copyKey(discards, index)} piece={{ owner: player, troop }} />
        ))}
      </ul>
    </BottomSheet>
  );
}
