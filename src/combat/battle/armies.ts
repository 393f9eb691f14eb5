import { integerFrom, listOf, objectOf } from '../rules/fields';
import type { SetupDraft } from './create-setup';
import type { UnitDraft } from './kits';
import { armiesFor } from './modes';
import { gearSchema, terrainSchema, textSchema, unitSchema } from './setup';
import { FEWEST_ARMIES, MOST_ARMIES } from './tables';

// Armies for the commander to play: the built-in ones, and the file that `simulate --armies` reads.

/** Far beyond any toy box, yet few enough that a battle is played in moments. */
const MOST_UNITS = 100;
const MOST_PARTS = 100;

const gearList = listOf(gearSchema.partial().strict()).max(MOST_PARTS, `must hold at most ${MOST_PARTS}`).optional();
const unitEntry = unitSchema
  .omit({ army: true })
  .partial()
  .extend({
    size: unitSchema.shape.size,
    parts: gearList,
    builtIn: gearList,
    partCount: integerFrom(0, MOST_PARTS).optional(),
  })
  .strict();
const armyEntry = objectOf({
  name: textSchema.optional(),
  team: textSchema.optional(),
  units: listOf(unitEntry).min(1, 'must hold a unit').max(MOST_UNITS, `must hold at most ${MOST_UNITS}`),
}).strict();
const howMany = `must hold ${FEWEST_ARMIES} to ${MOST_ARMIES} armies`;
const fileSchema = objectOf({
  armies: listOf(armyEntry).min(FEWEST_ARMIES, howMany).max(MOST_ARMIES, howMany),
  terrain: listOf(terrainSchema).optional(),
}).strict();

export type Forces = Pick<SetupDraft, 'armies' | 'units' | 'terrain'>;
type Roster = readonly Omit<UnitDraft, 'army'>[];

function forcesOf(
  entries: readonly { name?: string; team?: string; units: Roster }[],
  terrain?: Forces['terrain'],
): Forces {
  const armies = armiesFor('spectate', entries.length).map((army, index) => {
    const { name = army.name, team = army.team } = entries[index];
    return { ...army, name, team };
  });
  const units = entries.flatMap((entry, index) => entry.units.map((unit) => ({ ...unit, army: armies[index].id })));
  return { armies, units, terrain };
}

/** The fault names the field: "armies.0.units.1.size must be one of …". */
export function parseArmies(json: unknown): { ok: true; forces: Forces } | { ok: false; fault: string } {
  const file = fileSchema.safeParse(json);
  if (file.success) return { ok: true, forces: forcesOf(file.data.armies, file.data.terrain) };
  const [issue] = file.error.issues;
  const complaint = issue.code === 'unrecognized_keys' ? `has no field called "${issue.keys[0]}"` : issue.message;
  return { ok: false, fault: `${issue.path.join('.') || 'the file'} ${complaint}` };
}

const knight: Roster[number] = { size: 'figure', armor: 'armored', parts: [{ name: 'sword', tier: 2, melee: true }] };
const sniper: Roster[number] = { size: 'figure', parts: [{ name: 'rifle', tier: 2 }, { kind: 'scope' }] };
const gunner: Roster[number] = { size: 'figure', parts: [{ name: 'bazooka', tier: 3, specials: ['blast'] }] };
const bike: Roster[number] = { size: 'steed', parts: [{ name: 'minigun', tier: 3, mount: 'turret' }] };
const tank: Roster[number] = { size: 'vehicle', parts: [{ name: 'cannon', tier: 4, mount: 'turret' }] };
const jet: Roster[number] = {
  size: 'vehicle',
  jet: true,
  armor: 'light',
  builtIn: [{ name: 'laser', tier: 3, specials: ['pierce'] }],
  parts: [],
};
const giant: Roster[number] = { size: 'titan', parts: [{ name: 'storm cannon', tier: 5, specials: ['chain'] }] };

const ROSTERS = {
  mixed: [tank, bike, sniper],
  figures: [knight, sniper, gunner],
  duel: [bike],
  army: [tank, jet, bike, giant, knight, knight, sniper, sniper, gunner],
} as const satisfies Record<string, Roster>;

export type BuiltInArmies = keyof typeof ROSTERS;
export const BUILT_IN_ARMIES = Object.keys(ROSTERS) as BuiltInArmies[];

/** The same army for every side. */
export const builtInForces = (name: BuiltInArmies, count = FEWEST_ARMIES): Forces =>
  forcesOf(Array.from({ length: count }, () => ({ units: ROSTERS[name] })));
