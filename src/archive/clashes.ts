// What a merge cannot keep of the players' own work, for the import to say beforehand.
import { byId, type Edited, isItemList, isOneSided } from './edits';
import { type Fields, isFields, isSame } from './plain';

/** Two phones changed one thing, and the `loser`'s change gives way. */
export interface Clash {
  readonly what: string;
  readonly loser: 'ours' | 'theirs';
  /** What the loser had typed, if it was words. */
  readonly words?: string;
}

/** By field, all that players choose and that holds one value. Words, scraps, portraits and a unit's name are all kept instead. */
const CHOICES: Readonly<Record<string, string>> = {
  army: 'army',
  size: 'size',
  armor: 'armor',
  weakSides: 'weak sides',
  superSides: 'super sides',
  jet: 'way of moving',
  needsPilot: 'need of a pilot',
  seat: 'seat',
  parts: 'part',
  builtIn: 'built-in part',
  favourite: 'coolest moment',
  title: 'name',
  sides: 'account of who fought',
  story: 'story',
  scenesPerEpisode: 'episode length',
  episodesPerSeason: 'season length',
};

function wordsOf(value: unknown): string | undefined {
  const words = isFields(value) ? (value.text ?? value.name) : value;
  return typeof words === 'string' ? words : undefined;
}

function clashOver(what: string, own: unknown, other: unknown, kept: unknown): Clash[] {
  const [loser, lost] = isSame(own, kept) ? (['theirs', other] as const) : (['ours', own] as const);
  if (lost === undefined || isSame(own, other)) return [];
  const words = wordsOf(lost);
  return [{ what, loser, ...(words && { words }) }];
}

export function clashesOf(ours: Edited, theirs: Edited, merged: Fields): Clash[] {
  return Object.entries(CHOICES).flatMap(([field, what]) => {
    const [own, other, kept] = [ours.value[field], theirs.value[field], merged[field]];
    if (isOneSided(field, ours.edits, theirs.edits)) return [];
    if (!isItemList(own) || !isItemList(other) || !isItemList(kept)) return clashOver(what, own, other, kept);
    const [mine, yours] = [byId(own), byId(other)];
    return kept
      .filter(({ id }) => !isOneSided(`${field}/${id}`, ours.edits, theirs.edits))
      .flatMap((item) => clashOver(what, mine.get(item.id), yours.get(item.id), item));
  });
}
