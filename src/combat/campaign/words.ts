import { counted } from '../../text/words';
import { capital, listed, the } from '../battle/queries/words';
import type { MissionKind } from '../battle/tables';
import { type Entry, type EntrySide, type Fighter, fighterOf, type Honor, type Place } from './entry';
import type { SheetRow } from './sheets';

// What the diary's screens, its page and the command line all say alike. Armies take the past tense, which suits both
// "Red" and "Knights".

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/** A name for the middle of a sentence, which it cannot turn round. Plain text has isolates where HTML has `<bdi>`. */
export function isolated(name: string): string {
  const bare = name.replace(DIRECTION_CONTROLS, '') || '?';
  return RIGHT_TO_LEFT.test(bare) ? `\u2068${bare}\u2069` : bare;
}

export const toyName = ({ name }: { readonly name: string }): string => the({ name: isolated(name) });

export const namesOf = (things: readonly { readonly name: string }[]): string =>
  listed(things.map(({ name }) => isolated(name)));

export const placeText = (place: Place | undefined): string =>
  place ? `Episode ${place.episode}, scene ${place.scene}` : 'Interlude';

export function outcomeLine({ sides }: { readonly sides: readonly Pick<EntrySide, 'name' | 'won'>[] }): string {
  const winners = sides.filter(({ won }) => won);
  return winners.length === 0 ? 'It was a draw.' : `${namesOf(winners)} won!`;
}

/** The day of the battle, where the reader is. */
export const dayOf = ({ at, foughtOn }: Pick<Entry, 'at' | 'foughtOn'>): string =>
  new Date(foughtOn ? `${foughtOn}T12:00` : at).toLocaleDateString('en-GB', { dateStyle: 'long' });

export const MISSION_NAMES: Readonly<Record<MissionKind, string>> = {
  wipeOut: 'Wipe-out',
  leader: 'Leader',
  nemesis: 'Nemesis',
  guard: 'Guard or destroy',
  escort: 'Escort',
  delivery: 'Delivery',
  assembly: 'Assembly',
  race: 'Race',
  breakthrough: 'Breakthrough',
  hold: 'Hold',
};

export const HONOR_NAMES: Readonly<Record<SheetRow<'objective'>, string>> = {
  firstHit: 'First Strike',
  recoverTwo: 'Master Mender',
  loseNobody: 'All Home Safe',
  longShot: 'Eagle Eye',
  weakSide: 'Sly Fox',
  highGround: 'Top of the World',
};

const DEEDS: Readonly<Record<SheetRow<'objective'>, string>> = {
  firstHit: 'landed the first hit',
  recoverTwo: 'recovered two parts',
  loseNobody: 'lost nobody',
  longShot: 'hit at Long shot',
  weakSide: 'hit a weak side',
  highGround: 'finished on the highest ground',
};

export function honorLine(entry: Entry, { objective, army, fighters }: Honor): string {
  const earners = fighters.flatMap((id) => fighterOf(entry, id) ?? []);
  const isShared = objective === 'loseNobody' || earners.length === 0;
  const who = isShared ? namesOf(entry.sides.filter((side) => side.army === army)) : listed(earners.map(toyName));
  return capital(`${who} ${DEEDS[objective]}.`);
}

export const retirementLine = (retiree: Fighter): string =>
  capital(`${toyName(retiree)} fell last, and rests until the season ends.`);

/** "2 hits, 1 part lost". */
export const tallyOf = ({ hits, partsLost }: Fighter): string =>
  [hits > 0 ? counted(hits, 'hit') : [], partsLost > 0 ? `${counted(partsLost, 'part')} lost` : []].flat().join(', ');
