import './wardrobe.css';
import { type ReactElement, useState } from 'react';
import { PLAYERS, type Player, TROOPS, type TroopPiece } from '../../../base-battle/troops';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { armiesOf, type RosterArmy } from '../../../combat/campaign/roster-armies';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tile, Tiles } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { CAMERA } from '../../war/roster-links';
import { UnitPortrait } from '../../war/unit-portrait';
import { useUnits } from '../../war/units';
import { TroopToken } from '../art/troop-token';
import { COLOUR_NAMES, TROOP_WORDS } from '../words';
import { troopKey, withArmyWorn, withCostume } from './costumes';

const nameOf = ({ owner, troop }: TroopPiece): string => `${COLOUR_NAMES[owner]} ${TROOP_WORDS[troop].name}`;

interface SideProps {
  readonly owner: Player;
  readonly armies: readonly RosterArmy[];
  readonly onPick: (piece: TroopPiece) => void;
}

function Side({ owner, armies, onPick }: SideProps): ReactElement {
  const { troopToys } = useStore(settings);
  const wear = (units: readonly RosterUnit[]): void =>
    settings.set({ troopToys: withArmyWorn(troopToys, owner, units) });
  const toys = armies.flatMap(({ units }) => units);
  return (
    <fieldset className="wardrobe stack">
      <legend>{COLOUR_NAMES[owner]}</legend>
      <div className="row">
        {armies.map(({ name, units }) => (
          <Button key={name} tone="primary" icon="flag" onClick={() => wear(units)}>
            <bdi>{name || 'Toy box'}</bdi>
          </Button>
        ))}
        <Button icon="eraser" onClick={() => wear([])}>
          Drawings
        </Button>
      </div>
      <div className="troops">
        {TROOPS.map((troop) => {
          const toy = toys.find(({ id }) => id === troopToys[troopKey({ owner, troop })]);
          const label = `${nameOf({ owner, troop })}: ${toy?.name ?? 'its drawing'}`;
          return (
            <button key={troop} type="button" aria-label={label} onClick={() => onPick({ owner, troop })}>
              <TroopToken owner={owner} troop={troop} />
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

function ToyChoice({
  piece,
  armies,
  onClose,
}: Pick<SideProps, 'armies'> & { piece: TroopPiece; onClose: () => void }): ReactElement {
  const { troopToys } = useStore(settings);
  const wear = (unit: RosterUnit | undefined): void => {
    settings.set({ troopToys: withCostume(troopToys, piece, unit) });
    onClose();
  };
  return (
    <BottomSheet title={`Who is the ${nameOf(piece)}?`} onClose={onClose}>
      <div className="wardrobe">
        <Tiles>
          <Tile picture={<Icon name="eraser" />} onClick={() => wear(undefined)}>
            Its drawing
          </Tile>
          {armies
            .flatMap(({ units }) => units)
            .map((unit) => (
              <Tile
                key={unit.id}
                picture={<UnitPortrait unit={unit} />}
                pressed={unit.id === troopToys[troopKey(piece)]}
                onClick={() => wear(unit)}
              >
                <bdi>{unit.name}</bdi>
              </Tile>
            ))}
        </Tiles>
      </div>
    </BottomSheet>
  );
}

/** Dresses a side in a whole army with one tap, or one troop in one toy with two. */
export function Wardrobe({ onClose }: { readonly onClose: () => void }): ReactElement {
  const units = useUnits();
  const [piece, setPiece] = useState<TroopPiece | null>(null);
  const armies = armiesOf(units?.filter(({ portrait }) => portrait) ?? []);
  return (
    <>
      <BottomSheet title="Dress the troops" onClose={onClose}>
        {armies.length > 0 && <p>Tap an army to dress a side, or tap one troop.</p>}
        {armies.length > 0 &&
          PLAYERS.map((owner) => <Side key={owner} owner={owner} armies={armies} onPick={setPiece} />)}
        {units && armies.length === 0 && (
          <div className="wardrobe stack">
            <p>Photograph your toys, and the troops can wear their portraits.</p>
            <a className="button primary" href={CAMERA}>
              <Icon name="camera" />
              Snap a toy
            </a>
          </div>
        )}
      </BottomSheet>
      {piece && <ToyChoice piece={piece} armies={armies} onClose={() => setPiece(null)} />}
    </>
  );
}
