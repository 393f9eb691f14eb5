// The set-up while the players are still making it. It may break the rules until they start.

import type { EventOf } from '../../combat/battle/events';
import { bodyAt, poseOf } from '../../combat/battle/field';
import { createSetup, NORTH_DEG } from '../../combat/battle/setup/create-setup';
import type { UnitDraft } from '../../combat/battle/setup/kits';
import type { MissionDraft } from '../../combat/battle/setup/mission-setup';
import { armiesFor } from '../../combat/battle/setup/modes';
import type { SceneBattle } from '../../combat/battle/setup/scene-battle';
import type { ArmySetup, Gear, Setup, Terrain, UnitSetup } from '../../combat/battle/setup/setup';
import { type Mode, PRIZE_ID } from '../../combat/battle/tables';
import type { Size } from '../../combat/rules/tables';
import type { Body } from '../../geometry/body';
import type { TablePoint } from '../../geometry/units';
import type { UnitLook } from '../../vision/recognise/look';
import { numberedId } from './board';

export interface Toy extends UnitDraft {
  readonly id: string;
  /** What the camera measured. It stays as it lies, whichever way the toy is said to face. */
  readonly seen?: Body;
  /** How it looked as it was enlisted, by which it is found again after a reload. */
  readonly look?: UnitLook;
}

export interface MusterScene extends Omit<SceneBattle, 'draft'> {
  readonly id: string;
  /** How many steps of `placing` are done. */
  readonly placed: number;
}

type HouseRules = 'armies' | 'terrain' | 'variants' | 'randomizer' | 'micro' | 'centreToCentre' | 'northDeg';

export interface Muster extends Pick<Setup, HouseRules | 'id' | 'weather' | 'prize'> {
  readonly scene?: MusterScene;
  readonly mode: Mode;
  readonly toys: readonly Toy[];
  readonly mission: MissionDraft;
  /** Where the players have put the mission's goals and objects, and the prize. */
  readonly spots: Readonly<Record<string, TablePoint>>;
}

/** The corrections that mean the same before a battle as during one. */
export type Correction = EventOf<'place' | 'terrain' | 'clearTerrain' | 'describe' | 'edit'>;

const READY_MADE: readonly Size[] = ['figure', 'steed', 'figure'];

export const newMuster = (mode: Mode): Muster => ({
  mode,
  armies: armiesFor(mode),
  toys: [],
  terrain: [],
  mission: { kind: 'wipeOut' },
  spots: {},
  variants: [],
  randomizer: 'die',
  micro: false,
  centreToCentre: false,
  northDeg: NORTH_DEG,
});

/** Gives each side one leader of its own, and leaves out a side or a nemesis that has since gone. */
function missionOf({ mission, toys, armies }: Muster): MissionDraft {
  const army = armies.some(({ id }) => id === mission.army) ? mission.army : undefined;
  const leaderOf = (side: string): string[] => {
    const own = toys.filter((toy) => toy.army === side).map(({ id }) => id);
    return [...own.filter((id) => mission.leaders?.includes(id)), ...own].slice(0, 1);
  };
  const unit = toys.find(({ id }) => id === mission.unit)?.id;
  return { ...mission, army, unit, leaders: armies.flatMap(({ id }) => leaderOf(id)) };
}

export function setupOf(muster: Muster): Setup {
  const { toys, terrain, spots, scene, prize } = muster;
  const plain = createSetup({
    ...muster,
    scene: scene?.id,
    prize: prize && { ...prize, at: spots[PRIZE_ID] ?? prize.at },
    units: toys,
    mission: missionOf(muster),
    terrain: undefined,
  });
  const moved = <Thing extends { id: string; at: TablePoint }>(thing: Thing): Thing => ({
    ...thing,
    at: spots[thing.id] ?? thing.at,
  });
  const measured = (unit: UnitSetup): UnitSetup => {
    const seen = toys.find(({ id }) => id === unit.id)?.seen;
    return seen ? { ...unit, shape: poseOf(seen, unit.facingDeg).shape } : unit;
  };
  const hasIslands = terrain.some(({ kind }) => kind === 'island');
  return {
    ...plain,
    units: plain.units.map(measured),
    terrain: hasIslands || toys.length === 0 ? terrain : [...terrain, ...plain.terrain],
    goals: plain.goals.map(moved),
    objects: plain.objects.map(moved),
  };
}

export const withToy = (muster: Muster, toy: Omit<Toy, 'id'>): Muster => ({
  ...muster,
  toys: [...muster.toys, { ...toy, id: numberedId('toy', muster.toys) }],
});

/** Three toys for each side that has none, at the rulebook's starting places. */
export function withReadyMade(muster: Muster): Muster {
  const empty = muster.armies.filter(({ id }) => !muster.toys.some(({ army }) => army === id));
  const sizes = muster.variants.includes('figures') ? READY_MADE.map((): Size => 'figure') : READY_MADE;
  const filled = empty.flatMap(({ id }) => sizes.map((size) => ({ army: id, size }))).reduce(withToy, muster);
  const { units } = setupOf(filled);
  return { ...filled, toys: filled.toys.map((toy, index) => ({ ...toy, at: units[index].at })) };
}

export const changeToy = (muster: Muster, id: string, change: Partial<Toy>): Muster => ({
  ...muster,
  toys: muster.toys.map((toy) => (toy.id === id ? { ...toy, ...change } : toy)),
});

const withoutRidersOf = (muster: Muster, id: string): Muster => ({
  ...muster,
  toys: muster.toys.map((toy) => (toy.aboard === id ? { ...toy, aboard: undefined } : toy)),
});

/** Its crown goes too, since the next toy may get its id. */
export function withoutToy(muster: Muster, id: string): Muster {
  const { unit, leaders } = muster.mission;
  const mission = {
    ...muster.mission,
    ...(unit === id && { unit: undefined }),
    ...(leaders && { leaders: leaders.filter((leader) => leader !== id) }),
  };
  return withoutRidersOf({ ...muster, mission, toys: muster.toys.filter((toy) => toy.id !== id) }, id);
}

export const withArmy = (muster: Muster, id: string, army: string): Muster =>
  withoutRidersOf(changeToy(muster, id, { army, aboard: undefined }), id);

/** Another size brings another kit, so only the toy's name, picture and place are kept. */
export function withSize(muster: Muster, id: string, size: Size): Muster {
  const resized = (toy: Toy): Toy => {
    const { army, name, at, facingDeg, seen, look, portrait } = toy;
    return toy.id === id && toy.size !== size ? { id, army, name, at, facingDeg, seen, look, portrait, size } : toy;
  };
  return withoutRidersOf({ ...muster, toys: muster.toys.map(resized) }, size === 'figure' ? id : '');
}

export const withArmyChanged = (muster: Muster, id: string, change: Partial<ArmySetup>): Muster => ({
  ...muster,
  armies: muster.armies.map((army) => (army.id === id ? { ...army, ...change } : army)),
});

/** Toys of a side that leaves join the last one that stays. */
export function withSideCount(muster: Muster, count: number): Muster {
  const armies = armiesFor(muster.mode, count).map((army) => {
    const { name = army.name, isHelped } = muster.armies.find(({ id }) => id === army.id) ?? {};
    return { ...army, name, ...(isHelped && { isHelped }) };
  });
  const stays = (army: string): boolean => armies.some(({ id }) => id === army);
  return {
    ...muster,
    armies,
    toys: muster.toys.map((toy) => (stays(toy.army) ? toy : { ...toy, army: armies[count - 1].id })),
  };
}

function placed(muster: Muster, { id, at, facingDeg, shape }: EventOf<'place'>): Muster {
  const unit = setupOf(muster).units.find((candidate) => candidate.id === id);
  const toy = muster.toys.find((candidate) => candidate.id === id);
  if (unit && toy) {
    const seen = shape ? bodyAt(shape, at ?? unit.at, facingDeg ?? unit.facingDeg) : toy.seen;
    return changeToy(muster, id, { at: at ?? toy.at, facingDeg: facingDeg ?? toy.facingDeg, seen });
  }
  if (!at) return muster;
  return unit ? { ...muster, mission: { ...muster.mission, at } } : { ...muster, spots: { ...muster.spots, [id]: at } };
}

function described(muster: Muster, gear: Gear): Muster {
  const swap = (items: readonly Gear[]): Gear[] => items.map((item) => (item.id === gear.id ? gear : item));
  const unit = setupOf(muster).units.find(({ parts, builtIn }) =>
    [...parts, ...builtIn].some(({ id }) => id === gear.id),
  );
  return unit ? changeToy(muster, unit.id, { parts: swap(unit.parts), builtIn: swap(unit.builtIn) }) : muster;
}

export function corrected(muster: Muster, correction: Correction): Muster {
  const terrainBut = (id: string): Terrain[] => setupOf(muster).terrain.filter((piece) => piece.id !== id);
  switch (correction.type) {
    case 'place':
      return placed(muster, correction);
    case 'terrain':
      return { ...muster, terrain: [...terrainBut(correction.terrain.id), correction.terrain] };
    case 'clearTerrain':
      return { ...muster, terrain: terrainBut(correction.id) };
    case 'describe':
      return described(muster, correction.gear);
    case 'edit':
      return changeToy(muster, correction.unit, correction.traits);
  }
}
