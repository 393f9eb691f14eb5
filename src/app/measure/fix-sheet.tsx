import type { ReactElement } from 'react';
import type { SceneObject } from '../../vision/track/objects/scene';
import { BottomSheet } from '../kit/bottom-sheet';
import { Tile, Tiles } from '../kit/button';
import { Icon } from '../kit/icon';
import { ToyPicture } from '../kit/toy-picture';
import { useStore } from '../store';
import { pick, picks } from './measuring';
import { NO_PICKS, type Picks, type Role } from './shot';
import { ROLE_LOOKS } from './shot-marks';
import { knownSizes, overruleSize, sizesOf } from './sizes';

interface Props {
  readonly role: Role;
  readonly toy: SceneObject;
  readonly onMend: () => void;
  readonly onHeight: () => void;
  readonly onClose: () => void;
}

/** All that can be corrected about one picked toy. */
export default function FixSheet({ role, toy, onMend, onHeight, onClose }: Props): ReactElement {
  const { shooter, target } = picks.state;
  const isTitan = sizesOf(toy, useStore(knownSizes))[0] === 'titan';
  const change = (to: Partial<Picks>) => (): void => {
    pick(to);
    onClose();
  };
  return (
    <BottomSheet title={ROLE_LOOKS[role].name} onClose={onClose}>
      <Tiles>
        {toy.sighting.outline && (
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
          <Tile picture={<Icon name="swap" />} onClick={change({ ...NO_PICKS, shooter: target, target: shooter })}>
            Shoot back
          </Tile>
        )}
        {role === 'target' && (
          <Tile
            picture={<ToyPicture kind="titan" size={36} />}
            pressed={isTitan}
            onClick={() => overruleSize(toy.id, isTitan ? 'vehicle' : 'titan').then(onClose)}
          >
            A titan
          </Tile>
        )}
        <Tile
          picture={<Icon name="eraser" />}
          onClick={change(role === 'shooter' ? NO_PICKS : { target: null, bends: [], hit: null })}
        >
          Not this one
        </Tile>
      </Tiles>
      <p className="quiet">In the wrong place? Drag its badge.</p>
    </BottomSheet>
  );
}
