import { SIZES } from '../rules/tables';
import { isDeleted, type RosterUnit } from './roster';

export interface RosterArmy {
  /** Empty for the units that are in none. */
  readonly name: string;
  readonly units: readonly RosterUnit[];
}

/** "Rosé", "rosé " and its decomposed spelling are one army, since a child types it anew for each toy. */
export const armyKey = (name: string): string => name.trim().replace(/\s+/g, ' ').normalize('NFC').toLowerCase();

const byArrival = (first: RosterUnit, second: RosterUnit): number =>
  first.addedAt - second.addedAt || (first.id < second.id ? -1 : 1);

/** The units that are not deleted, in order of arrival. Those in no army come first, as new toys land there. */
export function armiesOf(units: readonly RosterUnit[]): RosterArmy[] {
  const armies = new Map<string, RosterUnit[]>([['', []]]);
  for (const unit of units.filter((each) => !isDeleted(each)).sort(byArrival)) {
    const key = armyKey(unit.army);
    if (!armies.get(key)?.push(unit)) armies.set(key, [unit]);
  }
  return [...armies.values()].flatMap((own) => (own.length > 0 ? [{ name: own[0].army.trim(), units: own }] : []));
}

/** Without case or accents, which are hard to type. */
const plainly = (text: string): string => armyKey(text).normalize('NFD').replace(/\p{M}/gu, '');

/** The units on the shelf that have just this name. */
export const unitsNamed = (units: readonly RosterUnit[], typed: string): RosterUnit[] =>
  units.filter((unit) => !isDeleted(unit) && plainly(unit.name) === plainly(typed));

/** The units that have every typed word in their name, army, size or words. */
export function unitsMatching(units: readonly RosterUnit[], typed: string): RosterUnit[] {
  const wanted = plainly(typed).split(' ');
  return units.filter(({ name, army, size, words }) => {
    const text = plainly(`${name} ${army} ${size} ${words}`);
    return wanted.every((word) => text.includes(word));
  });
}

/** Biggest first, by size and then by measured height. */
export const byBulk = (first: RosterUnit, second: RosterUnit): number =>
  SIZES.indexOf(second.size) - SIZES.indexOf(first.size) ||
  (second.shape?.heightCm ?? 0) - (first.shape?.heightCm ?? 0) ||
  byArrival(first, second);
