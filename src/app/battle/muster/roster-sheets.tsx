import type { ReactElement, ReactNode } from 'react';
import { listed } from '../../../combat/battle/queries/words';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { armiesOf } from '../../../combat/campaign/roster-armies';
import { toyOf, withIdentity, withPlacesSwapped, withRosterUnit } from '../../../referee/battle/enlist';
import { type Muster, type Toy, withoutToy } from '../../../referee/battle/muster';
import { Emblem } from '../../gear/armies';
import { ArmyPicks } from '../../gear/picks';
import { useKept } from '../../keeping/use-kept';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tile } from '../../kit/button';
import { goTo } from '../../shell/address';
import { useStore } from '../../store';
import { readRoster } from '../../war/roster-units';
import { UnitPortrait } from '../../war/unit-portrait';
import { changeMuster } from '../acts';
import { learnLook } from '../naming';
import { closeSheet, session } from '../session';
import { swapNames } from '../tracking/mending';

interface ShelvesProps {
  readonly units: readonly RosterUnit[];
  readonly muster: Muster;
  readonly isPicked: (toy: Toy) => boolean;
  readonly onPick: (unit: RosterUnit) => void;
  /** Beside each army's name. */
  readonly action?: (army: readonly RosterUnit[]) => ReactNode;
}

/** A shelf for each army. A unit that is in the battle wears its side's emblem. */
function Shelves({ units, muster, isPicked, onPick, action }: ShelvesProps): ReactElement[] {
  const sideOf = (toy: Toy): string | undefined => muster.armies.find(({ id }) => id === toy.army)?.name;
  return armiesOf(units).map((army) => (
    <section key={army.name} className="roster-shelf">
      <header>
        <h3 dir="auto">{army.name || 'My toys'}</h3>
        {action?.(army.units)}
      </header>
      <div className="likenesses">
        {army.units.map((unit) => {
          const toy = toyOf(muster, unit.id);
          return (
            <Tile
              key={unit.id}
              picture={<UnitPortrait unit={unit} />}
              pressed={toy !== undefined && isPicked(toy)}
              aria-description={toy && `With ${sideOf(toy)}`}
              onClick={() => onPick(unit)}
            >
              <bdi>{unit.name}</bdi>
              {toy && <Emblem army={toy.army} />}
            </Tile>
          );
        })}
      </div>
    </section>
  ));
}

/** A tap sends a unit to the chosen side, and another takes it out again. */
export function RosterSheet(): ReactElement {
  const { muster, brush } = useStore(session);
  const roster = useKept(readRoster, []);
  const isOurs = (toy: Toy | undefined): boolean => toy?.army === brush.army;
  const enlist = (units: readonly RosterUnit[]): void =>
    changeMuster(units.reduce((grown, unit) => withRosterUnit(grown, unit, brush.army), muster));
  const toggle = (unit: RosterUnit): void => {
    const toy = toyOf(muster, unit.id);
    if (toy && isOurs(toy)) changeMuster(withoutToy(muster, toy.id));
    else enlist([unit]);
  };
  const allOf = (units: readonly RosterUnit[]): ReactNode =>
    units.length > 1 && <Button onClick={() => enlist(units)}>All {units.length}</Button>;
  return (
    <BottomSheet title="Who fights?" onClose={closeSheet}>
      <div className="even-row armies">
        <ArmyPicks
          armies={muster.armies}
          picked={brush.army}
          onPick={(army) => session.set({ brush: { ...brush, army } })}
        />
      </div>
      {roster && <Shelves units={roster.offered} muster={muster} isPicked={isOurs} onPick={toggle} action={allOf} />}
      {roster?.offered.length === 0 && (
        <>
          <p className="call">Photograph your toys, and they fight under their own names.</p>
          <Button icon="camera" onClick={() => goTo('roster')}>
            Go to the roster
          </Button>
        </>
      )}
      {roster && roster.retired.length > 0 && (
        <p className="quiet">
          Resting until the season ends: <bdi>{listed(roster.retired.map(({ name }) => name))}</bdi>.
        </p>
      )}
      <Button className="sheet-done" tone="good" icon="check" onClick={closeSheet}>
        Done
      </Button>
    </BottomSheet>
  );
}

/** Says which of the roster's units a toy of the set-up is. In a scene, only its own cast can be chosen. */
export function IdentitySheet({ toy }: { readonly toy: Toy }): ReactElement {
  const { muster } = useStore(session);
  const roster = useKept(readRoster, []);
  const units = (roster?.offered ?? []).filter(({ id }) => !muster.scene || toyOf(muster, id));
  const pick = (unit: RosterUnit): void => {
    const other = muster.scene && toyOf(muster, unit.id);
    if (other) swapNames(toy.id, other.id);
    if (other) changeMuster(withPlacesSwapped(muster, toy, other), { sheet: null });
    else changeMuster(withIdentity(muster, toy.id, unit), { sheet: null });
    if (unit.id !== toy.rosterId) learnLook(unit, toy.look);
  };
  return (
    <BottomSheet title="Who is it?" onClose={closeSheet}>
      {roster && <Shelves units={units} muster={muster} isPicked={({ id }) => id === toy.id} onPick={pick} />}
      {roster && units.length === 0 && <p className="call">Nobody is in the roster yet.</p>}
      {toy.rosterId && !muster.scene && (
        <Button onClick={() => changeMuster(withIdentity(muster, toy.id, null), { sheet: null })}>
          Not in the roster
        </Button>
      )}
    </BottomSheet>
  );
}
