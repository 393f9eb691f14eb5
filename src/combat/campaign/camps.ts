import { minBy } from '../../geometry/statistics';
import { armiesFor } from '../battle/setup/modes';
import { isDeleted, type RosterUnit } from './roster';
import { armiesOf, armyKey, byBulk } from './roster-armies';
import type { Banner } from './scene';
import { lastScene, retiredIds, type Season, type SeasonMark, scenesOf } from './season';

// Who the war is between, and which of the roster's units each side can call on.

export type Pair<Thing> = readonly [Thing, Thing];

export const both = <From, To>([first, second]: Pair<From>, change: (thing: From, index: 0 | 1) => To): Pair<To> => [
  change(first, 0),
  change(second, 1),
];

/** The roster's named armies, the largest first. */
export const armyNamesOf = (roster: readonly RosterUnit[]): string[] =>
  armiesOf(roster)
    .filter(({ name }) => name)
    .sort((first, second) => second.units.length - first.units.length)
    .map(({ name }) => name);

type MarkSide = SeasonMark['sides'][number];

/** The last scene's winner and loser, or any two after a draw. */
function lastSides(last: SeasonMark | undefined): Pair<MarkSide> {
  const sides = last?.sides ?? armiesFor('sparring').map(({ id, name }) => ({ army: id, name, won: false, units: [] }));
  const first = sides.find(({ won }) => won) ?? sides[0];
  const others = sides.filter((side) => side !== first);
  return [first, others.find(({ won }) => !won) ?? others[0]];
}

/** The roster's army that has the side's name, or else that most of its units are in. */
function armyBehind(
  { name, units }: MarkSide,
  roster: readonly RosterUnit[],
  names: readonly string[],
): string | undefined {
  const keys = roster.filter(({ id }) => units.includes(id)).map(({ army }) => armyKey(army));
  const fielded = names.filter((army) => keys.includes(armyKey(army)));
  const namesake = names.find((army) => armyKey(army) === armyKey(name));
  return namesake ?? minBy(fielded, (army) => -keys.filter((key) => key === armyKey(army)).length);
}

/** The sides of the last scene fight on (R43), the winner first. One that had no roster units takes a free army. */
export function bannersFor(season: Season | undefined, roster: readonly RosterUnit[]): Pair<Banner> {
  const sides = lastSides(season && lastScene(season));
  const names = armyNamesOf(roster);
  const known = both(sides, (side) => armyBehind(side, roster, names));
  const free = names.filter((name) => !known.includes(name));
  const isCivilWar = known[0] !== undefined && known[0] === known[1];
  const isOneArmy = names.length === 1 && roster.every((unit) => isDeleted(unit) || armyKey(unit.army));
  return both(sides, ({ army: id, name, units }, index) => {
    const army = isCivilWar ? undefined : (known[index] ?? (units.length > 0 || isOneArmy ? undefined : free.shift()));
    return army ? { id, name: army, army } : { id, name };
  });
}

/** The side that each unit fought on last. */
function allegiancesOf(season: Season | undefined): Map<string, string> {
  const marks = season ? [season.prologue ?? [], scenesOf(season)].flat() : [];
  return new Map(
    marks.flatMap(({ sides }) => sides.flatMap(({ army, units }) => units.map((id) => [id, army] as const))),
  );
}

/**
 * The units that each side can call on. Retirees sit out (R44). A unit in neither side's army stays with the side
 * that it fought on last, and a recruit joins the smaller side. A third army stays at home if both sides have their own.
 */
export function campsOf(
  banners: Pair<Banner>,
  season: Season | undefined,
  roster: readonly RosterUnit[],
): Pair<RosterUnit[]> {
  const retired = retiredIds(season);
  const allegiances = allegiancesOf(season);
  const camps: Pair<RosterUnit[]> = [[], []];
  const recruits: RosterUnit[] = [];
  for (const unit of roster.filter((each) => !isDeleted(each) && !retired.has(each.id)).sort(byBulk)) {
    const key = armyKey(unit.army);
    const own = banners.findIndex(({ army }) => army !== undefined && armyKey(army) === key);
    if (own < 0 && key && banners.every(({ army }) => army)) continue;
    const side = own >= 0 ? own : banners.findIndex(({ id }) => id === allegiances.get(unit.id));
    (camps[side] ?? recruits).push(unit);
  }
  // By colour on a tie, so that a recruit's side does not hang on who attacks.
  const [first, second] = banners[0].id > banners[1].id ? camps : camps.toReversed();
  for (const unit of recruits) (second.length < first.length ? second : first).push(unit);
  return camps;
}
