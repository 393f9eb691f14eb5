import { type TablePoint, tablePoint } from '../../../geometry/units';
import { scaled } from '../../rules/range';
import { ahead, bodyAt, boxShape, headingTo } from '../field';
import { START_APART_CM } from '../tables';
import { createUnit, type UnitDraft } from './kits';
import { centreOfAll, type MissionDraft, stageMission } from './mission-setup';
import type { ArmySetup, Setup, Terrain, UnitSetup } from './setup';

/** A few choices. Whatever is left out gets the rulebook's default. */
export interface SetupDraft extends Partial<Omit<Setup, 'units' | 'mission'>> {
  readonly armies: readonly ArmySetup[];
  readonly units: readonly UnitDraft[];
  readonly mission?: MissionDraft;
}

/** Between the centres of neighbours in a starting line: room for the widest kit, a titan's. */
const RANK_SPACING_CM = 22;
/** The side of the islands that a lava battle gets when none is marked: a small rug, three moves across. */
const ISLAND_CM = 90;
/** +y: up the map. */
export const NORTH_DEG = 90;

const ORIGIN = tablePoint(0, 0, 0);

/** Armies start evenly round a circle, each in a line, two of them 300 apart (R4). */
function startOf({ armies, units, micro = false }: SetupDraft, unit: UnitDraft): TablePoint {
  const seatDeg = 180 + (360 * armies.findIndex(({ id }) => id === unit.army)) / armies.length;
  const rank = units.filter(({ army, aboard }) => army === unit.army && aboard === undefined);
  const offsetCm = (rank.indexOf(unit) - (rank.length - 1) / 2) * RANK_SPACING_CM;
  return ahead(ahead(ORIGIN, seatDeg, scaled(START_APART_CM / 2, micro)), seatDeg + 90, offsetCm);
}

/** "red figure", numbered when the army has several that are not named. */
function nameOf({ armies, units }: SetupDraft, index: number): string {
  const { army, size } = units[index];
  const isTwin = (unit: UnitDraft): boolean => unit.army === army && unit.size === size && unit.name === undefined;
  const number = units.filter(isTwin).length > 1 ? ` ${units.slice(0, index + 1).filter(isTwin).length}` : '';
  return `${(armies.find(({ id }) => id === army)?.name ?? army).toLowerCase()} ${size}${number}`;
}

/** Unless told otherwise, a unit faces the middle of the other armies. */
function deploy(draft: SetupDraft): UnitSetup[] {
  const distinct = { ...draft, units: draft.units.map((unit) => ({ ...unit })) };
  const placed = distinct.units.map((unit) => ({ ...unit, at: unit.at ?? startOf(distinct, unit) }));
  return placed.map((unit, index) => {
    const others = centreOfAll(placed.filter(({ army }) => army !== unit.army));
    return createUnit({
      ...unit,
      id: unit.id ?? `unit-${index + 1}`,
      name: unit.name ?? nameOf(draft, index),
      facingDeg: unit.facingDeg ?? headingTo(unit.at, others),
    });
  });
}

/** One under each army, and one between them. */
function islandsFor(armies: readonly ArmySetup[], units: readonly UnitSetup[], micro: boolean): Terrain[] {
  const camps = armies.map(({ id }) => ({ at: centreOfAll(units.filter(({ army }) => army === id)) }));
  const shape = boxShape(scaled(ISLAND_CM, micro), scaled(ISLAND_CM, micro), 0);
  return [...camps.map(({ at }) => at), centreOfAll(camps)].map((at, index) => ({
    id: `island-${index + 1}`,
    kind: 'island',
    body: bodyAt(shape, at, 0),
  }));
}

/** A whole set-up, with every default written out, so that a stored battle never changes when a default does. */
export function createSetup(draft: SetupDraft): Setup {
  const { id, scene, weather, prize, armies, variants = [], micro = false } = draft;
  const fighters = deploy(draft);
  const { mission, extras, goals, objects } = stageMission(
    draft.mission ?? { kind: 'wipeOut' },
    armies,
    fighters,
    micro,
  );
  return {
    ...(id && { id }),
    ...(scene && { scene }),
    ...(weather && { weather }),
    ...(prize && { prize }),
    armies,
    units: [...fighters, ...extras],
    terrain: draft.terrain ?? (variants.includes('lava') ? islandsFor(armies, fighters, micro) : []),
    goals: draft.goals ?? goals,
    objects: draft.objects ?? objects,
    mission,
    variants,
    randomizer: draft.randomizer ?? 'die',
    micro,
    centreToCentre: draft.centreToCentre ?? false,
    northDeg: draft.northDeg ?? NORTH_DEG,
  };
}
