import type { ReactElement } from 'react';
import { BottomSheet } from '../kit/bottom-sheet';
import { Tile, Tiles } from '../kit/button';
import { Icon } from '../kit/icon';
import { ToyPicture } from '../kit/toy-picture';
import { shot } from './measuring';
import type { Pick, Role } from './shot';
import { ROLE_LOOKS } from './shot-marks';

interface Props {
  readonly role: Role;
  readonly pick: Pick;
  readonly onMend: () => void;
  readonly onHeight: () => void;
  readonly onClose: () => void;
}

/** All that can be corrected about one picked toy. */
export function FixSheet({ role, pick, onMend, onHeight, onClose }: Props): ReactElement {
  const { shooter, target } = shot.state;
  const change = (to: Parameters<typeof shot.set>[0]) => (): void => {
    shot.set(to);
    onClose();
  };
  return (
    <BottomSheet title={ROLE_LOOKS[role].name} onClose={onClose}>
      <Tiles>
        {pick.outline && (
          <>
            <Tile picture={<Icon name="wand" />} onClick={onMend}>
              Mend its outline
            </Tile>
            <Tile picture={<Icon name="hill" />} onClick={onHeight}>
              On a hill
            </Tile>
          </>
        )}
        {target && (
          <Tile picture={<Icon name="swap" />} onClick={change({ shooter: target, target: shooter })}>
            Shoot back
          </Tile>
        )}
        {role === 'target' && (
          <Tile
            picture={<ToyPicture kind="titan" size={36} />}
            pressed={pick.titan ?? false}
            onClick={change({ target: { ...pick, titan: !pick.titan } })}
          >
            A titan
          </Tile>
        )}
        <Tile picture={<Icon name="eraser" />} onClick={change({ target: null, [role]: null })}>
          Not this one
        </Tile>
      </Tiles>
      <p className="quiet">In the wrong place? Drag its badge.</p>
    </BottomSheet>
  );
}
