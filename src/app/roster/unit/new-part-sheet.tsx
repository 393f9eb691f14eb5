import { type ReactElement, useState } from 'react';
import { capital } from '../../../combat/battle/queries/words';
import type { Gear } from '../../../combat/battle/setup/setup';
import type { PortraitSpot } from '../../../combat/campaign/roster';
import {
  idForNew,
  SIDE_LISTS,
  type SideList,
  sideKey,
  withGear,
  withSide,
  withSpot,
} from '../../../combat/campaign/roster-edits';
import { SIDES, type Side } from '../../../combat/rules/tables';
import { KindPicks } from '../../gear/kind-picks';
import { useLimits } from '../../gear/limits';
import { Group } from '../../gear/picks';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button } from '../../kit/button';
import { featuresOf, SIDE_LOOKS } from './features';
import type { Editing } from './use-editing';

/** Kinds that have more to be said about them. */
const DETAILED: readonly Gear['kind'][] = ['weapon', 'pet', 'thrusters', 'gadget'];

interface Props extends Editing {
  /** Where the portrait was tapped, if it was. */
  readonly spot?: PortraitSpot;
  readonly onDetail: (gearId: string) => void;
  readonly onClose: () => void;
}

export function NewPartSheet({ unit, change, spot, onDetail, onClose }: Props): ReactElement {
  const [refusal, attempt] = useLimits();
  const [list, setList] = useState<SideList | null>(null);
  const addGear = (start: Omit<Gear, 'id'>): void => {
    const id = idForNew(unit, start.kind);
    const fault = change((old) => withSpot(withGear(old, { ...start, id }), id, spot));
    if (fault) attempt(fault, 'parts');
    else if (DETAILED.includes(start.kind)) onDetail(id);
    else onClose();
  };
  const addSide = (into: SideList, side: Side): void => {
    const fault = change((old) => withSpot(withSide(old, into, side), sideKey(into, side), spot));
    if (fault) attempt(fault, 'superSides');
    else onClose();
  };
  const pointAt = (key: string): void => {
    change((old) => withSpot(old, key, spot));
    onClose();
  };
  // The weapon that a kit starts with is offered as "Weapon" already.
  const unplaced = featuresOf(unit).filter(({ key }) => spot && !unit.spots[key] && key !== idForNew(unit, 'weapon'));
  return (
    <BottomSheet title={spot ? 'What is there?' : 'What else has it got?'} onClose={onClose}>
      <KindPicks size={unit.size} onPick={addGear} />
      <div className="even-row">
        {SIDE_LISTS.map((each) => (
          <Button key={each} aria-pressed={each === list} onClick={() => setList(each === list ? null : each)}>
            {SIDE_LOOKS[each].picture}
            {SIDE_LOOKS[each].word} side
          </Button>
        ))}
      </div>
      {list && (
        <Group title="Which side?">
          {SIDES.map((side) => (
            <Button key={side} onClick={() => addSide(list, side)}>
              {capital(side)}
            </Button>
          ))}
        </Group>
      )}
      {!list && unplaced.length > 0 && (
        <Group title="Or is it one of these?">
          {unplaced.map(({ key, label, picture }) => (
            <Button key={key} onClick={() => pointAt(key)}>
              {picture}
              {label}
            </Button>
          ))}
        </Group>
      )}
      {refusal}
    </BottomSheet>
  );
}
