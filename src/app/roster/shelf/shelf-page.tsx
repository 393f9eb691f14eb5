import './shelf.css';
import { type ReactElement, type ReactNode, useDeferredValue, useLayoutEffect, useRef, useState } from 'react';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { armiesOf, armyKey, type RosterArmy, unitsMatching } from '../../../combat/campaign/roster-armies';
import { isolated } from '../../../combat/campaign/words';
import { SIZES } from '../../../combat/rules/tables';
import { BackupReminder } from '../../keeping/backup-reminder';
import { ImportOffer } from '../../keeping/import-offer';
import { Button } from '../../kit/button';
import { dismissFlash, flash } from '../../kit/flash';
import { Icon } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { ToyPicture } from '../../kit/toy-picture';
import { DELETED } from '../../war/roster-links';
import { useRetired } from '../../war/seasons';
import { changeUnits, deletedAmong, restoreUnit, useUnits } from '../../war/units';
import { ArmySheet } from '../army-sheet';
import { WaitingFinds } from '../camera/waiting-finds';
import { Shelf } from './shelf';
import { WaysToAdd } from './ways-to-add';

/** Fewer toys than this are found sooner by eye. */
const SEARCH_FROM = 13;
/** The shelf offers to undo a deletion for this long. The page of deleted toys does so for ever. */
const UNDO_FOR_MS = 60_000;

/** Where the shelves were left, so that coming back from a toy does not start at the top. */
let scrolledPx = 0;

function EmptyShelf({ taken }: { readonly taken: readonly string[] }): ReactElement {
  return (
    <div className="empty-shelf stack">
      <div className="plank">
        {SIZES.map((size) => (
          <ToyPicture key={size} kind={size} size={64} />
        ))}
      </div>
      <h2>Your toys go here</h2>
      <p>Point at a toy and tap. It gets a card, a name and a story.</p>
      <WaysToAdd taken={taken} withDemo />
      <ImportOffer />
    </div>
  );
}

function UndoNotice({ last }: { readonly last: RosterUnit | undefined }): ReactNode {
  if (!last || Date.now() - (last.deletedAt ?? 0) > UNDO_FOR_MS) return null;
  const undo = (
    <Button tone="primary" icon="undo" onClick={() => restoreUnit(last.id)}>
      Undo
    </Button>
  );
  return (
    <Notice action={undo}>
      <bdi>{last.name}</bdi> is deleted.
    </Notice>
  );
}

function Shelves({ units }: { readonly units: readonly RosterUnit[] }): ReactElement {
  const [typed, setTyped] = useState('');
  const [renamed, setRenamed] = useState<(RosterArmy & { known: string[] }) | null>(null);
  const retired = useRetired();
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void scroller.current?.scrollTo(0, scrolledPx), []);
  const armies = armiesOf(units);
  const shown = armiesOf(unitsMatching(units, useDeferredValue(typed)));
  const deleted = deletedAmong(units);
  const taken = units.map(({ name }) => name);
  // A search hides some of an army, and all of it is renamed.
  const startRenaming = ({ name }: RosterArmy): void => {
    const army = armies.find((each) => armyKey(each.name) === armyKey(name));
    if (army) setRenamed({ ...army, known: armies.flatMap((each) => each.name || []) });
  };
  const rename = (army: string): void => {
    if (!renamed) return;
    changeUnits(renamed.units, (unit) => ({ ...unit, army }));
    const joined = renamed.known.find(
      (name) => armyKey(name) === armyKey(army) && armyKey(name) !== armyKey(renamed.name),
    );
    const undo = (): void => changeUnits(renamed.units, (unit) => ({ ...unit, army: renamed.name }));
    if (armyKey(army) === armyKey(renamed.name)) dismissFlash();
    else
      flash(
        `${isolated(renamed.name || 'The toy box')} ${joined ? 'joined' : 'is now'} ${isolated(army || 'the toy box')}.`,
        undo,
      );
    setRenamed({ ...renamed, name: army });
  };
  return (
    <div className="shelves">
      <div
        className="cupboard stack"
        ref={scroller}
        onScroll={({ currentTarget }) => {
          scrolledPx = currentTarget.scrollTop;
        }}
      >
        <header>
          <h1>Roster</h1>
          {(typed || units.length - deleted.length >= SEARCH_FROM) && (
            <input
              type="search"
              dir="auto"
              aria-label="Find a toy"
              placeholder="Find a toy"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </header>
        {armies.length === 0 ? <EmptyShelf taken={taken} /> : <BackupReminder />}
        {armies.length > 0 && shown.length === 0 && <Notice icon="eye">No toy is called that.</Notice>}
        {shown.map((army) => (
          <Shelf key={armyKey(army.name)} army={army} retired={retired} onRename={() => startRenaming(army)} />
        ))}
        {deleted.length > 0 && (
          <a className="button" href={DELETED}>
            <Icon name="undo" />
            Deleted toys: {deleted.length}
          </a>
        )}
      </div>
      <footer className="stack">
        <UndoNotice last={deleted.at(0)} />
        <WaitingFinds />
        {armies.length > 0 && <WaysToAdd taken={taken} />}
      </footer>
      {renamed && (
        <ArmySheet
          title="Name this army"
          army={renamed.name}
          known={renamed.known}
          onChange={rename}
          onClose={() => setRenamed(null)}
        />
      )}
    </div>
  );
}

export function ShelfPage(): ReactNode {
  const units = useUnits();
  return units && <Shelves units={units} />;
}
