import { SIZE_TABLE, type Size, type Tier } from '../../rules/tables';
import { boxShape } from '../field';
import type { Gear, Shape, UnitSetup } from './setup';

type GearDraft = Partial<Gear>;

interface Kit extends Pick<UnitSetup, 'armor' | 'weakSides' | 'seat' | 'shape'> {
  readonly weapon: GearDraft;
  /** What its weapon counts as until the players say, and when nobody is there to ask. */
  readonly usualTier: Tier;
}

const cannon: GearDraft = { kind: 'weapon', name: 'cannon', mount: 'turret' };
const machine = (armor: Kit['armor'], shape: Shape): Omit<Kit, 'usualTier'> => ({
  armor,
  weakSides: ['back'],
  seat: 'canopy',
  shape,
  weapon: cannon,
});

/** What a toy is taken to be until the players say more. Machines have an exhaust at the back, and need no pilot. */
export const KITS: Readonly<Record<Size, Kit>> = {
  figure: {
    armor: 'unarmored',
    weakSides: [],
    seat: 'saddle',
    shape: boxShape(2, 2.5, 4),
    weapon: { kind: 'weapon', name: 'weapon' },
    usualTier: 2,
  },
  steed: {
    ...machine('light', boxShape(8, 4, 5)),
    seat: 'saddle',
    weapon: { ...cannon, name: 'weapon' },
    usualTier: 3,
  },
  vehicle: { ...machine('heavy', boxShape(15, 8, 7)), usualTier: 4 },
  titan: { ...machine('heavy', boxShape(14, 20, 25)), usualTier: 5 },
};

/** Anybody can try to dash or jump (R16). */
const DASH: GearDraft = { kind: 'gadget', name: 'dash', ability: 'boost' };

/** A unit with whatever is not given left to its size's kit. */
export interface UnitDraft extends Partial<Omit<UnitSetup, 'parts' | 'builtIn'>> {
  readonly army: string;
  readonly size: Size;
  /** The parts worth naming. Unnamed ones make up the rest. */
  readonly parts?: readonly GearDraft[];
  /** How many parts in all: the size's limit unless said. */
  readonly partCount?: number;
  readonly builtIn?: readonly GearDraft[];
}

function kindOf({ ability, tier, melee, specials, mount }: GearDraft): Gear['kind'] {
  if (ability) return 'gadget';
  return tier || melee || specials || mount ? 'weapon' : 'plain';
}

const gearFrom = (draft: GearDraft, id: string): Gear => ({
  ...draft,
  id: draft.id ?? id,
  kind: draft.kind ?? kindOf(draft),
});

function partsOf(draft: UnitDraft, id: string): Gear[] {
  const given = draft.parts ?? [KITS[draft.size].weapon].slice(0, draft.partCount);
  const needsHelmet =
    draft.size === 'figure' && draft.armor === 'armored' && !given.some(({ kind }) => kind === 'armor');
  const named: readonly GearDraft[] = needsHelmet ? [...given, { kind: 'armor', name: 'helmet' }] : given;
  const length = Math.max(named.length, draft.partCount ?? SIZE_TABLE[draft.size].partLimit);
  return Array.from({ length }, (_, index) => gearFrom(named[index] ?? {}, `${id}/part-${index + 1}`));
}

/** Fills in a unit whose id, name, place and facing are settled. An `armored` figure gets a helmet. */
export function createUnit(draft: UnitDraft & Pick<UnitSetup, 'id' | 'name' | 'at' | 'facingDeg'>): UnitSetup {
  const { id, name, army, size, at, facingDeg, aboard, rosterId, portrait, arrivesInRound } = draft;
  const kit = KITS[size];
  return {
    id,
    name,
    army,
    size,
    at,
    facingDeg,
    shape: draft.shape ?? kit.shape,
    armor: size === 'figure' && draft.armor === 'armored' ? 'unarmored' : (draft.armor ?? kit.armor),
    weakSides: draft.weakSides ?? kit.weakSides,
    superSides: draft.superSides ?? [],
    jet: draft.jet ?? false,
    needsPilot: draft.needsPilot ?? false,
    seat: draft.seat ?? kit.seat,
    parts: partsOf(draft, id),
    builtIn: (draft.builtIn ?? [DASH]).map((gear, index) => gearFrom(gear, `${id}/built-in-${index + 1}`)),
    ...(aboard === undefined ? {} : { aboard }),
    ...(rosterId && { rosterId }),
    ...(portrait && { portrait }),
    ...(arrivesInRound && { arrivesInRound }),
  };
}
