import type { ReactElement } from 'react';
import type { BattleEvent } from '../../../combat/battle/events';
import { gearWithoutTier } from '../../../combat/battle/gear';
import { actionsOf } from '../../../combat/battle/queries/choices';
import { unitOf } from '../../../combat/battle/queries/lookup';
import { capital } from '../../../combat/battle/queries/words';
import type { Battle } from '../../../combat/battle/state';
import { type Board, pickablePieces } from '../../../referee/battle/board';
import { LengthAsk, LONGEST_CM } from '../../floor/prompts/length-ask';
import { Group } from '../../gear/picks';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tile, Tiles } from '../../kit/button';
import { Icon, type IconName } from '../../kit/icon';
import { PiecePicture } from '../../map/piece-picture';
import { act } from '../acts';
import { TierCard } from '../fight/tier-card';
import { closeSheet, NOT_POINTING, session } from '../session';

/** The offers shown here. Those with a target are reached by aiming at it, where the distance can be corrected. */
const ICONS: Partial<Record<BattleEvent['type'], IconName>> = {
  boost: 'burst',
  recover: 'wrench',
  restore: 'page',
  grab: 'star',
  drop: 'star',
  board: 'next',
  bailOut: 'back',
  aura: 'wand',
  operate: 'wrench',
};

interface Props {
  readonly battle: Battle;
  readonly board: Board;
  readonly actor: string;
}

/** All that a unit can do besides the two taps of a move or an attack. */
export function ActionsSheet({ battle, board, actor }: Props): ReactElement {
  const unit = unitOf(battle, actor);
  const { offers, canMove } = actionsOf(battle, actor);
  const unknown = gearWithoutTier({
    ...unit,
    parts: unit.parts.filter(({ ability }) => ability),
    builtIn: unit.builtIn.filter(({ ability }) => ability),
  });
  const tiles = offers.flatMap(({ label, event }, index) => {
    const icon = ICONS[event.type];
    return icon && offers.findIndex((other) => other.label === label) === index ? [{ label, event, icon }] : [];
  });
  return (
    <BottomSheet title={capital(unit.name)} onClose={closeSheet}>
      {unknown && <TierCard unit={unit} gear={unknown} />}
      <Tiles>
        {tiles.map(({ label, event, icon }) => (
          <Tile key={label} picture={<Icon name={icon} />} onClick={() => act([event])}>
            {label}
          </Tile>
        ))}
        <Tile picture={<Icon name="flag" />} onClick={() => act([{ type: 'endTurn' }])}>
          End turn
        </Tile>
      </Tiles>
      <Group title="Aim at">
        {pickablePieces(board)
          .filter((piece) => piece.id !== actor && piece.kind !== 'goal')
          .map((piece) => (
            <Button
              key={piece.id}
              className="with-piece"
              onClick={() => session.set({ ...NOT_POINTING, aim: { unit: actor, target: piece.id } })}
            >
              <PiecePicture piece={piece} />
              {capital(piece.name)}
            </Button>
          ))}
      </Group>
      {canMove && (
        <LengthAsk
          label="Move by the tape, not the map"
          mostCm={LONGEST_CM}
          onAnswer={(distanceCm) =>
            act([{ type: 'move', unit: actor, distanceCm }], { tool: { kind: 'piece', id: actor } })
          }
        />
      )}
    </BottomSheet>
  );
}
