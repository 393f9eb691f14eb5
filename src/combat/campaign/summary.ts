import { counted } from '../../text/words';
import { capital, listed } from '../battle/queries/words';
import type { Entry, Fighter } from './entry';
import { armyKey } from './roster-armies';
import { type Season, scenesOf } from './season';
import { byTime } from './stamps';
import { isolated } from './words';

// A season at a glance.

interface Episode {
  readonly number: number;
  /** Oldest first. */
  readonly entries: readonly Entry[];
}

/** Of one season's entries. An interlude goes with the scene before it. */
export function episodesOf(entries: readonly Entry[]): Episode[] {
  const episodes = new Map<number, Entry[]>();
  let number = 1;
  for (const entry of entries.toSorted(byTime)) {
    number = entry.place?.episode ?? number;
    episodes.set(number, [...(episodes.get(number) ?? []), entry]);
  }
  return [...episodes].sort(([first], [second]) => first - second).map(([number, own]) => ({ number, entries: own }));
}

interface Star {
  /** As it was last seen. */
  readonly fighter: Fighter;
  readonly army: string;
  readonly battles: number;
  readonly hits: number;
}

/** Everybody who fought, the busiest first. Toys outside the roster are known by their names. */
export function castOf(entries: readonly Entry[]): Star[] {
  const stars = new Map<string, Star>();
  for (const { army, fighters } of entries.toSorted(byTime).flatMap(({ sides }) => sides)) {
    for (const fighter of fighters) {
      const key = fighter.roster ?? `${army} ${fighter.name}`;
      const { battles = 0, hits = 0 } = stars.get(key) ?? {};
      stars.set(key, { fighter, army, battles: battles + 1, hits: hits + fighter.hits });
    }
  }
  return [...stars.values()].sort((first, second) => second.battles - first.battles || second.hits - first.hits);
}

/** "Knights won 2, Robots won 1 and 1 was a draw." */
export function scoreLine(season: Season): string {
  const scenes = scenesOf(season);
  const sides = scenes.flatMap((mark) => mark.sides);
  const wins = new Map<string, { name: string; count: number }>();
  for (const side of sides.filter(({ won }) => won)) {
    // A side that was only "Red" at first counts under the name that it took later.
    const isNameless = (each: typeof side): boolean => armyKey(each.name) === each.army;
    const { name } =
      (isNameless(side) && sides.findLast((each) => each.army === side.army && !isNameless(each))) || side;
    wins.set(armyKey(name), { name, count: 1 + (wins.get(armyKey(name))?.count ?? 0) });
  }
  const draws = scenes.filter((mark) => !mark.sides.some(({ won }) => won)).length;
  const tallies = [...wins.values()]
    .sort((first, second) => second.count - first.count)
    .map(({ name, count }, index) => `${isolated(name)} won ${index === 0 ? counted(count, 'battle') : count}`);
  if (draws > 0) tallies.push(draws === 1 ? 'there was a draw' : `there were ${draws} draws`);
  return tallies.length > 0 ? capital(`${listed(tallies)}.`) : 'No battle has been fought yet.';
}
