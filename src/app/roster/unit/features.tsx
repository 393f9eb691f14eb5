import type { ReactElement } from 'react';
import { capital, gearName } from '../../../combat/battle/queries/words';
import type { Gear } from '../../../combat/battle/setup/setup';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { allGear, isSpare, SIDE_LISTS, type SideList, sideKey } from '../../../combat/campaign/roster-edits';
import { GearPicture, lookOf } from '../../gear/gear-picture';
import { Icon } from '../../kit/icon';

/** Anything that can be pointed at on a portrait: gear, or a weak or super side. */
export interface Feature {
  /** Its key among the unit's spots. */
  readonly key: string;
  readonly label: string;
  readonly picture: ReactElement;
  readonly gear?: Gear;
}

export const SIDE_LOOKS: Readonly<Record<SideList, { readonly word: string; readonly picture: ReactElement }>> = {
  weakSides: { word: 'Weak', picture: <Icon name="burst" /> },
  superSides: { word: 'Super', picture: <Icon name="shield" /> },
};

export const gearFeature = (gear: Gear): Feature => ({
  key: gear.id,
  label: capital(gearName(gear)),
  picture: <GearPicture look={lookOf(gear)} />,
  gear,
});

export const sideFeatures = (unit: RosterUnit): Feature[] =>
  SIDE_LISTS.flatMap((list) => {
    const { word, picture } = SIDE_LOOKS[list];
    return unit[list].map((side) => ({ key: sideKey(list, side), label: `${word} ${side}`, picture }));
  });

export const featuresOf = (unit: RosterUnit): Feature[] => [
  ...allGear(unit)
    .filter((gear) => !isSpare(unit, gear))
    .map(gearFeature),
  ...sideFeatures(unit),
];
