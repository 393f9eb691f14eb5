import { integerFrom, listOf, objectOf } from '../../../text/fields';
import { type JsonFile, parseJsonFile } from '../../../text/json-file';
import { wordAmong } from '../../../text/words';
import { FEWEST_ARMIES, MOST_ARMIES } from '../tables';
import type { SetupDraft } from './create-setup';
import type { UnitDraft } from './kits';
import { armiesFor } from './modes';
import { gearSchema, terrainSchema, textSchema, unitSchema } from './setup';

// Armies for the commander to play: the built-in ones, and the file that `simulate --armies` reads.

/** Far beyond any toy box, yet few enough that a battle is played in moments. */
const MOST_UNITS = 100;
const MOST_PARTS = 100;
const MOST_PIECES = 100;
const MOST_CORNERS = 100;
/** Room for four armies of a hundred units, with dozens of named parts each. */
export const MOST_ARMIES_MEGABYTES = 2;

const atMost = (count: number): [number, string] => [count, `must hold at most ${count}`];
const hasFewCorners = ({ footprint }: { readonly footprint: readonly unknown[] }): boolean =>
  footprint.length <= MOST_CORNERS;
const TOO_MANY_CORNERS = `must have at most ${MOST_CORNERS} corners`;

const gearList = listOf(gearSchema.partial().strict())
  .max(...atMost(MOST_PARTS))
  .optional();
const unitEntry = unitSchema
  .omit({ army: true, portrait: true })
  .partial()
  .extend({
    size: unitSchema.shape.size,
    shape: unitSchema.shape.shape.refine(hasFewCorners, TOO_MANY_CORNERS).optional(),
    parts: gearList,
    builtIn: gearList,
    partCount: integerFrom(0, MOST_PARTS).optional(),
  })
  .strict();
const armyEntry = objectOf({
  name: textSchema.optional(),
  team: textSchema.optional(),
  units: listOf(unitEntry)
    .min(1, 'must hold a unit')
    .max(...atMost(MOST_UNITS)),
}).strict();
const howMany = `must hold ${FEWEST_ARMIES} to ${MOST_ARMIES} armies`;
const fileSchema = objectOf({
  armies: listOf(armyEntry).min(FEWEST_ARMIES, howMany).max(MOST_ARMIES, howMany),
  terrain: listOf(terrainSchema.strict().refine(({ body }) => hasFewCorners(body), TOO_MANY_CORNERS))
    .max(...atMost(MOST_PIECES))
    .optional(),
}).strict();

export type Forces = Pick<SetupDraft, 'armies' | 'units' | 'terrain'>;
type ArmyList = readonly Omit<UnitDraft, 'army'>[];

function forcesOf(
  entries: readonly { name?: string; team?: string; units: ArmyList }[],
  terrain?: Forces['terrain'],
): Forces {
  const armies = armiesFor('spectate', entries.length).map((army, index) => {
    const { name = army.name, team = army.team } = entries[index];
    return { ...army, name, team };
  });
  const units = entries.flatMap((entry, index) => entry.units.map((unit) => ({ ...unit, army: armies[index].id })));
  return { armies, units, terrain };
}

/** A team, or the machine that a figure is aboard, may be named in another letter case. */
function withNamesAsFirstGiven(forces: Forces): Forces {
  const teams: string[] = [];
  for (const { team } of forces.armies) teams.push(wordAmong(teams, team) ?? team);
  const ids = forces.units.flatMap(({ id }) => id ?? []);
  return {
    ...forces,
    armies: forces.armies.map((army, index) => ({ ...army, team: teams[index] })),
    units: forces.units.map((unit) =>
      unit.aboard ? { ...unit, aboard: wordAmong(ids, unit.aboard) ?? unit.aboard } : unit,
    ),
  };
}

export function parseArmies(bytes: Uint8Array): JsonFile<Forces> {
  const file = parseJsonFile(bytes, fileSchema);
  return file.ok ? { ok: true, value: withNamesAsFirstGiven(forcesOf(file.value.armies, file.value.terrain)) } : file;
}

const knight: ArmyList[number] = { size: 'figure', armor: 'armored', parts: [{ name: 'sword', tier: 2, melee: true }] };
const sniper: ArmyList[number] = { size: 'figure', parts: [{ name: 'rifle', tier: 2 }, { kind: 'scope' }] };
const gunner: ArmyList[number] = { size: 'figure', parts: [{ name: 'bazooka', tier: 3, specials: ['blast'] }] };
const bike: ArmyList[number] = { size: 'steed', parts: [{ name: 'minigun', tier: 3, mount: 'turret' }] };
const tank: ArmyList[number] = { size: 'vehicle', parts: [{ name: 'cannon', tier: 4, mount: 'turret' }] };
const jet: ArmyList[number] = {
  size: 'vehicle',
  jet: true,
  armor: 'light',
  builtIn: [{ name: 'laser', tier: 3, specials: ['pierce'] }],
  parts: [],
};
const giant: ArmyList[number] = { size: 'titan', parts: [{ name: 'storm cannon', tier: 5, specials: ['chain'] }] };

const ROSTERS = {
  mixed: [tank, bike, sniper],
  figures: [knight, sniper, gunner],
  duel: [bike],
  army: [tank, jet, bike, giant, knight, knight, sniper, sniper, gunner],
} as const satisfies Record<string, ArmyList>;

type BuiltInArmies = keyof typeof ROSTERS;
export const BUILT_IN_ARMIES = Object.keys(ROSTERS) as BuiltInArmies[];

/** The same army for every side. */
export const builtInForces = (name: BuiltInArmies, count = FEWEST_ARMIES): Forces =>
  forcesOf(Array.from({ length: count }, () => ({ units: ROSTERS[name] })));
