import { type ReactElement, useState } from 'react';
import { capital, gearName } from '../../../combat/battle/queries/words';
import type { Gear, UnitSetup } from '../../../combat/battle/setup/setup';
import { mayOverload } from '../../../combat/rules/damage';
import { SIZE_TABLE } from '../../../combat/rules/tables';
import { numberedId } from '../../../referee/battle/board';
import { partGroups } from '../../../referee/battle/flow';
import { changeToy } from '../../../referee/battle/muster';
import { GearPicture, lookOf } from '../../gear/gear-picture';
import { GearSheet } from '../../gear/gear-sheet';
import { Group } from '../../gear/picks';
import { Button, RoundButton, Tile } from '../../kit/button';
import { useStore } from '../../store';
import { changeMuster, correct } from '../acts';
import { session } from '../session';

/** Until the battle starts, parts can be added and taken off. The last one goes first. */
function PartCount({ unit }: { readonly unit: UnitSetup }): ReactElement {
  const { muster } = useStore(session);
  const { id, size, parts } = unit;
  const setParts = (kept: readonly Gear[]): void =>
    changeMuster(changeToy(muster, id, { parts: kept, partCount: kept.length }));
  const isFull = parts.length >= SIZE_TABLE[size].partLimit && !mayOverload(size);
  return (
    <>
      <RoundButton
        icon="minus"
        label="One part fewer"
        word="Fewer"
        disabled={parts.length === 0}
        onClick={() => setParts(parts.slice(0, -1))}
      />
      <RoundButton
        icon="plus"
        label="One part more"
        word="More"
        disabled={isFull}
        onClick={() => setParts([...parts, { id: numberedId(`${id}/part`, parts), kind: 'plain' }])}
      />
    </>
  );
}

/** A unit's parts and built-in gear. Tapping one says what it is. */
export function KitEditor({ unit }: { readonly unit: UnitSetup }): ReactElement {
  const { stage } = useStore(session);
  const [openId, setOpenId] = useState<string | null>(null);
  const { id, parts, builtIn } = unit;
  const open = [...parts, ...builtIn].find((gear) => gear.id === openId);
  const setBuiltIn = (kept: readonly Gear[]): unknown => correct({ type: 'edit', unit: id, traits: { builtIn: kept } });
  const addBuiltIn = (): void => {
    const gear = { id: numberedId(`${id}/built-in`, builtIn), kind: 'weapon' } as const;
    setBuiltIn([...builtIn, gear]);
    setOpenId(gear.id);
  };
  const tile = ([gear, ...twins]: readonly Gear[]): ReactElement => (
    <Tile
      key={gear.id}
      className="gear-tile"
      picture={<GearPicture look={lookOf(gear)} />}
      onClick={() => setOpenId(gear.id)}
    >
      {capital(gearName(gear))}
      {twins.length > 0 && <span className="tier-number">×{twins.length + 1}</span>}
    </Tile>
  );
  return (
    <>
      <Group title={`Parts: ${parts.length}`}>
        {partGroups(parts).map(tile)}
        {stage === 'muster' && <PartCount unit={unit} />}
      </Group>
      <Group title="Built in">
        {builtIn.map((gear) => tile([gear]))}
        <RoundButton icon="plus" label="Add something built in" onClick={addBuiltIn} />
      </Group>
      {open && (
        <GearSheet
          gear={open}
          size={unit.size}
          builtIn={builtIn.includes(open)}
          onChange={(gear) => correct({ type: 'describe', gear })}
          onClose={() => setOpenId(null)}
        >
          {builtIn.includes(open) && (
            <Button icon="eraser" onClick={() => setBuiltIn(builtIn.filter((gear) => gear !== open))}>
              Take it off
            </Button>
          )}
        </GearSheet>
      )}
    </>
  );
}
