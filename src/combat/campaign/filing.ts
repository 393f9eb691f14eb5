import { type Entry, fighterOf, type Place, type Report, rosterIdsOf, sideOf } from './entry';
import {
  carryOn,
  currentSeason,
  endedIfFull,
  lastScene,
  nextPlace,
  openSeason,
  type Season,
  type SeasonMark,
} from './season';
import { byTime, timeAfter } from './stamps';

/** To be saved together. */
export interface Filing {
  readonly season: Season;
  readonly entry: Entry;
}

function markOf(entry: Entry, place: Place): SeasonMark {
  const sides = entry.sides.map((side) => {
    const { army, name, won } = side;
    return { army, name, won, units: rosterIdsOf({ sides: [side] }) };
  });
  const mark = { id: entry.id, at: entry.at, ...place, sides };
  const fallen = fighterOf(entry, entry.retiree);
  const side = sideOf(entry, entry.retiree);
  if (!fallen || !side) return mark;
  const { name, roster } = fallen;
  return { ...mark, retiree: { name, army: side.army, ...(roster && { roster }) } };
}

/** Marks the roster's units that are new to a season under way (R44). */
function withRecruits(entry: Entry, earlier: readonly SeasonMark[]): Entry {
  const veterans = new Set(earlier.flatMap(({ sides }) => sides.flatMap(({ units }) => units)));
  const isNew = (roster: string | undefined): boolean => earlier.length > 0 && !!roster && !veterans.has(roster);
  const sides = entry.sides.map((side) => ({
    ...side,
    fighters: side.fighters.map((fighter) => ({ ...fighter, recruit: isNew(fighter.roster) })),
  }));
  return { ...entry, sides };
}

function listIn(season: Season, written: Entry): Filing {
  if (!written.place) return { season, entry: written };
  const others = season.scenes.filter(({ id }) => id !== written.id);
  const entry = withRecruits(
    written,
    others.filter((mark) => byTime(mark, written) < 0),
  );
  const scenes = [...others, markOf(entry, written.place)].sort(byTime);
  return { season: endedIfFull({ ...season, scenes }, entry.at), entry };
}

/** Every battle is the next scene, rolled or not (R43). A duel is an interlude, and begins no second season. */
export function fileReport(recent: readonly Season[], report: Report, now: string): Filing {
  const isInterlude = report.kind === 'duel';
  const season = (isInterlude ? currentSeason(recent) : undefined) ?? openSeason(recent, now, report.id);
  const at = timeAfter(lastScene(season)?.at, now);
  return listIn(season, { ...report, at, season: season.id, ...(!isInterlude && { place: nextPlace(season) }) });
}

/** For a battle whose end was taken back: it has no page, and takes no scene. A season that it ended goes on. */
export function withdrawEntry({ season, entry }: Filing, current: Season | undefined, now: string): Filing {
  const { endedAt, ...unended } = { ...season, scenes: season.scenes.filter(({ id }) => id !== entry.id) };
  const hasMovedOn = current !== undefined && current.id !== season.id && current.scenes.length > 0;
  const reopened = current?.id === season.id ? unended : carryOn(unended, current, now);
  return {
    season: endedAt === entry.at && !hasMovedOn ? reopened : { ...unended, ...(endedAt && { endedAt }) },
    entry: { ...entry, isWithdrawn: true },
  };
}

/** For a battle that has been corrected, or has ended otherwise. Its place and scraps stay. */
export function refileReport({ season, entry }: Filing, report: Report): Filing {
  const { at, place, scraps, favourite } = entry;
  return listIn(season, {
    ...report,
    at,
    season: season.id,
    ...(place && { place }),
    scraps,
    ...(favourite && { favourite }),
  });
}
