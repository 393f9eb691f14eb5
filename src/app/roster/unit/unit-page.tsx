import '../../map/battle.css';
import './unit.css';
import { type ReactElement, type ReactNode, useState } from 'react';
import { asSetup, isDeleted, type PortraitSpot, type RosterUnit } from '../../../combat/campaign/roster';
import {
  allGear,
  type Edit,
  withGear,
  withGearTakenOff,
  withPortraitSwapped,
  withSpot,
  withTraits,
} from '../../../combat/campaign/roster-edits';
import { GearSheet } from '../../gear/gear-sheet';
import { Group } from '../../gear/picks';
import { TraitsEditor } from '../../gear/traits-editor';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, RoundButton, Tile } from '../../kit/button';
import { flash } from '../../kit/flash';
import { Icon } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { replaceWith } from '../../shell/address';
import { BackLink, cameraFor, SHELF } from '../../war/roster-links';
import { UnitPortrait } from '../../war/unit-portrait';
import { changeUnit, deleteUnit, restoreUnit } from '../../war/units';
import { ArmyButton } from '../army-sheet';
import { CollectorsCard } from './collectors-card';
import type { Feature } from './features';
import { History } from './history';
import { KitList } from './kit-list';
import { NewPartSheet } from './new-part-sheet';
import { PortraitBoard } from './portrait-board';
import { turnPortrait } from './turn-portrait';
import { type Editing, useEditing } from './use-editing';

type UnitPageSheet =
  | { readonly kind: 'new'; readonly spot?: PortraitSpot }
  | { readonly kind: 'gear'; readonly id: string }
  | { readonly kind: 'body' };

function OpenSheet({
  sheet,
  show,
  ...editing
}: Editing & { sheet: UnitPageSheet; show: (sheet: UnitPageSheet | null) => void }): ReactNode {
  const { unit, change } = editing;
  const close = (): void => show(null);
  if (sheet.kind === 'new') {
    return (
      <NewPartSheet {...editing} spot={sheet.spot} onDetail={(id) => show({ kind: 'gear', id })} onClose={close} />
    );
  }
  if (sheet.kind === 'body') {
    return (
      <BottomSheet title="Armor and body" onClose={close}>
        <TraitsEditor unit={asSetup(unit)} onEdit={(traits) => change((old) => withTraits(old, traits))} />
      </BottomSheet>
    );
  }
  const gear = allGear(unit).find(({ id }) => id === sheet.id);
  const takeOff = (): void => {
    change((old) => withGearTakenOff(old, sheet.id));
    const spot = unit.spots[sheet.id];
    const isBuiltIn = gear && unit.builtIn.includes(gear);
    const putBack: Edit = (old) =>
      gear
        ? withSpot(isBuiltIn ? { ...old, builtIn: [...old.builtIn, gear] } : withGear(old, gear), gear.id, spot)
        : old;
    flash('Taken off.', () => changeUnit(unit.id, putBack));
    close();
  };
  return (
    gear && (
      <GearSheet
        gear={gear}
        size={unit.size}
        builtIn={unit.builtIn.includes(gear)}
        mounts
        onChange={(described) => change((old) => withGear(old, described))}
        onClose={close}
      >
        <Button icon="eraser" onClick={takeOff}>
          Take it off
        </Button>
      </GearSheet>
    )
  );
}

export function UnitPage({ saved }: { readonly saved: RosterUnit }): ReactElement {
  const editing = useEditing(saved);
  const { unit, change } = editing;
  const [sheet, show] = useState<UnitPageSheet | null>(null);
  const open = ({ gear }: Feature): void => show(gear ? { kind: 'gear', id: gear.id } : { kind: 'body' });
  const remove = (): void => {
    deleteUnit(unit.id);
    replaceWith(SHELF);
  };
  const restore = (
    <Button tone="good" icon="undo" onClick={() => restoreUnit(unit.id)}>
      Bring back
    </Button>
  );
  return (
    <div className="battle-ui">
      <div className="unit-page">
        <h1 className="for-screen-readers" dir="auto">
          {unit.name}
        </h1>
        <header>
          <BackLink />
          <ArmyButton army={unit.army} onChange={(army) => change((old) => ({ ...old, army }))} />
          {unit.portrait && <RoundButton icon="again" label="Turn its picture" onClick={() => turnPortrait(unit)} />}
          <a
            data-word="Photo"
            className={`button round ${unit.portrait ? '' : 'primary'}`}
            href={cameraFor(unit.id)}
            aria-label={unit.portrait ? 'Photograph it again' : 'Photograph it'}
          >
            <Icon name="camera" />
          </a>
        </header>
        <CollectorsCard {...editing}>
          <PortraitBoard unit={unit} onPoint={(spot) => show({ kind: 'new', spot })} onOpen={open} />
        </CollectorsCard>
        <div className="back-of-card stack">
          {isDeleted(unit) && <Notice action={restore}>This toy is deleted.</Notice>}
          <KitList
            {...editing}
            onOpen={open}
            onAdd={() => show({ kind: 'new' })}
            onBody={() => show({ kind: 'body' })}
          />
          {unit.otherPortraits.length > 0 && (
            <Group title="From the other phone">
              {unit.otherPortraits.map(({ id, portrait }) => (
                <Tile
                  key={id}
                  picture={<UnitPortrait unit={{ size: unit.size, portrait }} />}
                  onClick={() => change((old) => withPortraitSwapped(old, id))}
                >
                  Use this picture
                </Tile>
              ))}
            </Group>
          )}
          <History id={unit.id} />
          <div className="even-row">
            {unit.shape && (
              <Button icon="tape" onClick={() => change(({ shape: _, ...old }) => old)}>
                Forget its measure
              </Button>
            )}
            {!isDeleted(unit) && (
              <Button icon="eraser" onClick={remove}>
                Delete
              </Button>
            )}
          </div>
        </div>
        {sheet && <OpenSheet {...editing} sheet={sheet} show={show} />}
      </div>
    </div>
  );
}
