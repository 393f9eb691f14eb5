import type { CSSProperties, ReactElement } from 'react';
import type { UnitSetup } from '../../combat/battle/setup/setup';
import { SIZE_TABLE } from '../../combat/rules/tables';
import type { Piece } from '../../referee/battle/board';
import { armyStyle } from '../gear/armies';
import { Icon, type IconName } from '../kit/icon';
import { ToyPicture } from '../kit/toy-picture';
import { usePngAddress } from '../kit/use-png-address';
import { Store, useStore } from '../store';
import { useRosterUnit } from '../war/roster-units';
import { UnitPortrait } from '../war/unit-portrait';

export const PIECE_ICONS: Readonly<Record<Exclude<Piece['kind'], 'unit'>, IconName>> = {
  part: 'wrench',
  object: 'star',
  goal: 'flag',
  prize: 'crown',
  hill: 'hill',
  wall: 'wall',
  island: 'rug',
};

/** By a loose part's id, its own picture as a PNG, while the camera follows it. */
export const partPictures = new Store<Readonly<Record<string, ArrayBuffer | undefined>>>({});

function ThingPicture({ id, kind }: { readonly id: string; readonly kind: keyof typeof PIECE_ICONS }): ReactElement {
  const address = usePngAddress(useStore(partPictures)[id]);
  return address ? <img src={address} alt="" draggable={false} /> : <Icon name={PIECE_ICONS[kind]} />;
}

/** Its portrait from the roster or from its enlisting, or else a drawing of its size. */
export function UnitPicture({ unit, paint }: { readonly unit: UnitSetup; readonly paint: string }): ReactElement {
  const portrait = useRosterUnit(unit.rosterId)?.portrait ?? unit.portrait;
  return portrait ? (
    <UnitPortrait unit={{ size: unit.size, portrait }} />
  ) : (
    <ToyPicture kind={unit.size} paint={paint} />
  );
}

/** A piece in its side's colour and shape. A unit wears its number and a bar of the parts that it has left. */
export function PiecePicture({ piece }: { readonly piece: Piece }): ReactElement {
  if (piece.kind !== 'unit') {
    return (
      <span className={`piece-face ${piece.kind}-face`} style={armyStyle(piece.army)}>
        <ThingPicture id={piece.id} kind={piece.kind} />
      </span>
    );
  }
  const { unit, role, crowned, crippled } = piece;
  const number = / (\d+)$/.exec(unit.name)?.[1];
  return (
    <span className={`piece-face ${crippled ? 'crippled' : ''}`} style={armyStyle(piece.army)} aria-hidden="true">
      {role === 'installation' ? <Icon name="shield" /> : <UnitPicture unit={unit} paint="var(--white)" />}
      {number && <span className="number">{number}</span>}
      {crowned && (
        <span className="crown">
          <Icon name="crown" />
        </span>
      )}
      {role === 'fighter' && (
        <span
          className="parts-left"
          style={
            {
              '--left': unit.parts.length / Math.max(unit.parts.length, SIZE_TABLE[unit.size].partLimit),
            } as CSSProperties
          }
        />
      )}
    </span>
  );
}
