import type { CSSProperties, ReactElement } from 'react';
import type { UnitSetup } from '../../combat/battle/setup/setup';
import { SIZE_TABLE } from '../../combat/rules/tables';
import type { Piece } from '../../referee/battle/board';
import { armyStyle } from '../gear/armies';
import { Icon, type IconName } from '../kit/icon';
import { ToyPicture } from '../kit/toy-picture';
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

/** Its portrait from the roster, or else a drawing of its size. */
export function UnitPicture({ unit, paint }: { readonly unit: UnitSetup; readonly paint: string }): ReactElement {
  const own = useRosterUnit(unit.rosterId);
  return own?.portrait ? <UnitPortrait unit={own} /> : <ToyPicture kind={unit.size} paint={paint} />;
}

/** A piece in its side's colour and shape. A unit wears its number and a bar of the parts that it has left. */
export function PiecePicture({ piece }: { readonly piece: Piece }): ReactElement {
  if (piece.kind !== 'unit') {
    return (
      <span className={`piece-face ${piece.kind}-face`} style={armyStyle(piece.army)}>
        <Icon name={PIECE_ICONS[piece.kind]} />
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
