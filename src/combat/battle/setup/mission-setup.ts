import { minBy } from '../../../geometry/statistics';
import { type TablePoint, tablePoint } from '../../../geometry/units';
import { distance2 } from '../../../geometry/vector';
import { scaled } from '../../rules/range';
import { ahead, boxShape, headingTo } from '../field';
import { MISSION_DEFAULTS, type MissionKind } from '../tables';
import { createUnit } from './kits';
import type { ArmySetup, Mission, Setup, UnitSetup } from './setup';

export interface MissionDraft {
  readonly kind: MissionKind;
  /** Who guards, escorts, assembles, blockades or has the nemesis: the last army unless said. */
  readonly army?: string;
  /** The nemesis: that army's frailest unit unless said, since it must fall three times. */
  readonly unit?: string;
  /** Each army's first unit unless said. */
  readonly leaders?: readonly string[];
  /** Where the installation or the escorted figure stands. */
  readonly at?: TablePoint;
}

interface MissionStaging extends Pick<Setup, 'goals' | 'objects'> {
  readonly mission: Mission;
  /** The units that the mission brings. */
  readonly extras: readonly UnitSetup[];
}

/** How far in front of its army an installation or an escorted figure stands, and a blockade's goal behind: one move. */
const OFFSET_CM = 30;
/** How much further forward a mission's things stand, as shares of the way to the middle, so that each side wins about as often. */
const FORWARD_SHARES: Partial<Record<MissionKind, number>> = { guard: 0.08, escort: 0.35 };
/** An assembly's pieces lie this share of the way from its army to the middle: that army fights and carries at once. */
const PIECES_SHARE = 0.35;
/** Between scattered objects: further than any move, so that each is a trip of its own. */
const OBJECT_SPACING_CM = 50;

/** On the floor. */
export function centreOfAll(things: readonly { readonly at: TablePoint }[]): TablePoint {
  const mean = (axis: 'x' | 'y'): number => things.reduce((sum, { at }) => sum + at[axis], 0) / (things.length || 1);
  return tablePoint(mean('x'), mean('y'), 0);
}

/** The rulebook's default for a mission (R36), laid out between the armies. Players move things with `place`. */
export function stageMission(
  draft: MissionDraft,
  armies: readonly ArmySetup[],
  units: readonly UnitSetup[],
  micro: boolean,
): MissionStaging {
  const { kind, army = armies.at(-1)?.id ?? '' } = draft;
  const { nemesisLives, installationHits, rounds, escortCm, holdTurns } = MISSION_DEFAULTS;
  const campOf = (id: string): TablePoint => centreOfAll(units.filter((unit) => unit.army === id));
  const firstOf = (id: string): string => units.find((unit) => unit.army === id)?.id ?? '';
  const frailestOf = (id: string): string =>
    minBy(
      units.filter((unit) => unit.army === id),
      ({ parts }) => parts.length,
    )?.id ?? '';
  const camp = campOf(army);
  const middle = centreOfAll(armies.map(({ id }) => ({ at: campOf(id) })));
  const facingDeg = headingTo(camp, middle);
  const halfWayCm = distance2(camp, middle);
  const at = draft.at ?? ahead(camp, facingDeg, (FORWARD_SHARES[kind] ?? 0) * halfWayCm + scaled(OFFSET_CM, micro));
  const extra = { army, at, facingDeg, parts: [], builtIn: [], weakSides: [] };
  const objects = Array.from({ length: MISSION_DEFAULTS.objects }, (_, index) => ({
    id: `object-${index + 1}`,
    name: `${kind === 'assembly' ? 'piece' : 'treasure'} ${index + 1}`,
    at: ahead(
      kind === 'assembly' ? ahead(camp, facingDeg, PIECES_SHARE * halfWayCm) : middle,
      facingDeg + 90,
      scaled(OBJECT_SPACING_CM, micro) * (index - (MISSION_DEFAULTS.objects - 1) / 2),
    ),
  }));
  const goalsOf = (owners: readonly ArmySetup[], spot: (id: string) => TablePoint): Setup['goals'] =>
    owners.map(({ id }) => ({ id: `goal-${id}`, army: id, at: spot(id) }));
  const bare = { extras: [], goals: [], objects: [] };
  switch (kind) {
    case 'wipeOut':
      return { ...bare, mission: { kind } };
    case 'leader':
      return { ...bare, mission: { kind, leaders: draft.leaders ?? armies.map(({ id }) => firstOf(id)) } };
    case 'nemesis':
      return { ...bare, mission: { kind, unit: draft.unit ?? frailestOf(army), lives: nemesisLives } };
    case 'guard': {
      const tower = { id: 'tower', name: 'tower', size: 'vehicle', armor: 'light', partCount: 0 } as const;
      const extras = [createUnit({ ...extra, ...tower, shape: boxShape(10, 10, 10) })];
      return { ...bare, extras, mission: { kind, unit: tower.id, hits: installationHits, rounds } };
    }
    case 'escort': {
      const extras = [createUnit({ ...extra, id: 'traveller', name: 'traveller', size: 'figure' })];
      const goals = [{ id: 'goal', army, at: ahead(at, facingDeg, scaled(escortCm, micro)) }];
      return { ...bare, extras, goals, mission: { kind, unit: extras[0].id } };
    }
    case 'delivery':
      return { ...bare, objects, goals: goalsOf(armies, campOf), mission: { kind } };
    case 'assembly':
      return { ...bare, objects, goals: [{ id: 'goal', army, at }], mission: { kind } };
    case 'race': {
      const across = (id: string): TablePoint =>
        ahead(middle, headingTo(campOf(id), middle), distance2(campOf(id), middle));
      return { ...bare, goals: goalsOf(armies, across), mission: { kind } };
    }
    case 'breakthrough': {
      const blockade = armies.find(({ id }) => id === army)?.team;
      const runners = armies.filter(({ team }) => team !== blockade);
      const behind = ahead(camp, facingDeg, -scaled(OFFSET_CM, micro));
      return { ...bare, goals: goalsOf(runners, () => behind), mission: { kind, rounds } };
    }
    case 'hold':
      return { ...bare, goals: [{ id: 'goal', at: middle }], mission: { kind, turns: holdTurns } };
  }
}
