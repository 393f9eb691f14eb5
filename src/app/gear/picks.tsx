import type { ReactElement, ReactNode } from 'react';
import { capital } from '../../combat/battle/queries/words';
import type { ArmySetup } from '../../combat/battle/setup/setup';
import { SIZE_TABLE, SIZES, type Size } from '../../combat/rules/tables';
import { Button, Tile } from '../kit/button';
import { ToyPicture } from '../kit/toy-picture';
import { armyPaint, Emblem } from './armies';
import { ARMOURY, GearPicture } from './gear-picture';

// Rows of things to pick from, shared by the set-up and the fight.

export function Group({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <fieldset className="pick-group">
      <legend>{title}</legend>
      <div className="row">{children}</div>
    </fieldset>
  );
}

/** A choice that shows a tick while it is on. */
export function Switch({
  on,
  onClick,
  children,
}: {
  on: boolean;
  onClick: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <Button aria-pressed={on} icon={on ? 'check' : undefined} onClick={onClick}>
      {children}
    </Button>
  );
}

export const toggled = <Item,>(items: readonly Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

interface ArmyProps {
  readonly armies: readonly ArmySetup[];
  readonly picked?: string;
  readonly onPick: (army: string) => void;
  /** What would be said of each side, as "gave in". */
  readonly suffix?: string;
}

export function ArmyPicks({ armies, picked, onPick, suffix }: ArmyProps): ReactElement[] {
  return armies.map(({ id, name }) => (
    <Button key={id} aria-pressed={picked === undefined ? undefined : id === picked} onClick={() => onPick(id)}>
      <Emblem army={id} />
      <span className="side-name">
        <bdi>{name}</bdi>
        {suffix && ` ${suffix}`}
      </span>
    </Button>
  ));
}

export function SizePicks({
  army,
  picked,
  onPick,
}: {
  army: string;
  picked?: Size;
  onPick: (size: Size) => void;
}): ReactElement {
  return (
    <div className="even-row sizes">
      {SIZES.map((size) => (
        <Tile
          key={size}
          picture={<ToyPicture kind={size} paint={armyPaint(army)} size={28} />}
          pressed={size === picked}
          onClick={() => onPick(size)}
        >
          {capital(size)}
        </Tile>
      ))}
    </div>
  );
}

export type Armament = (typeof ARMOURY)[number];

/** The weapons that a unit of this size can carry (R23), as pictures. */
export function TierPicks({
  size,
  withTooHeavy,
  isPicked,
  bounces,
  onPick,
}: {
  size: Size;
  /** Shows the heavier ones too, faded. */
  withTooHeavy?: boolean;
  isPicked?: (weapon: Armament) => boolean;
  bounces?: (weapon: Armament) => boolean;
  onPick: (weapon: Armament) => void;
}): ReactElement {
  const canCarry = ({ tier }: Armament): boolean => tier <= SIZE_TABLE[size].heaviestTier;
  const weapons = ARMOURY.filter((weapon) => withTooHeavy || canCarry(weapon));
  return (
    <div className="armoury" style={{ gridTemplateColumns: `repeat(${weapons.length / 2}, 1fr)` }}>
      {weapons.map((weapon) => (
        <Tile
          key={weapon.name}
          className={canCarry(weapon) ? '' : 'too-heavy'}
          picture={<GearPicture look={weapon.name} />}
          pressed={isPicked?.(weapon)}
          data-bounces={bounces?.(weapon) || undefined}
          aria-description={bounces?.(weapon) ? 'Would bounce' : undefined}
          onClick={() => onPick(weapon)}
        >
          {capital(weapon.name)}
          <span className="tier-number" aria-hidden="true">
            {weapon.tier}
          </span>
        </Tile>
      ))}
    </div>
  );
}
