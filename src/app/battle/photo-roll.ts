// The photographs that the app has taken of the latest battle, until its entry shows them.

import * as z from 'zod/mini';
import { PICTURES } from '../../archive/picture';
import type { Game } from '../../combat/battle/log';
import { type Entry, withScrap } from '../../combat/campaign/entry';
import { battleIdOf } from '../../combat/campaign/report';
import { sum } from '../../geometry/statistics';
import type { Action } from '../../referee/battle/action';
import { add, discardPicture } from '../../storage/changes';
import { freshId } from '../../storage/fresh-id';
import { keeper } from '../keeping/keeper';
import { localStore } from '../local-store';
import { changeEntry, now } from '../war/writing';

/** A battle's photographs take no more than this many bytes, with room kept for the victory's. */
const MOST_BYTES = 2_000_000;
const VICTORY_BYTES = 200_000;

const photoSchema = z.object({
  id: z.string(),
  at: z.string(),
  words: z.string(),
  step: z.number(),
  bytes: z.number(),
});

/** The latest battle's photographs, which must outlast a pause. `isFiled` once its entry shows them. */
const roll = localStore(
  'action-photos',
  z.object({
    battle: z.catch(z.string(), ''),
    photos: z.catch(z.array(photoSchema), []),
    isFiled: z.catch(z.boolean(), false),
  }),
);

/** Throws away the photographs of a battle that was abandoned, and of taps that were undone. */
function turnRollTo({ log }: Game): void {
  const { battle, photos, isFiled } = roll.state;
  const id = battleIdOf(log);
  const kept = id === battle ? photos.filter(({ step }) => isFiled || step <= log.entries.length) : [];
  if (id === battle && kept.length === photos.length) return;
  const lost = photos.filter((photo) => !isFiled && !kept.includes(photo));
  if (lost.length > 0) void keeper.save(...lost.map((photo) => discardPicture(photo.id)));
  roll.set({ battle: id, photos: kept, isFiled: isFiled && id === battle });
}

/** A photograph that the players have taken out has left its id behind, and so stays out. */
export function filePhotos(game: Game): void {
  turnRollTo(game);
  const { battle, photos } = roll.state;
  if (game.battle.waiting.kind !== 'over' || photos.length === 0) return;
  const withPhotos = (entry: Entry): Entry =>
    photos
      .filter(({ id }) => !entry.scraps.some((scrap) => scrap.id === id))
      .reduce((grown, { id, at, words, step }) => withScrap(grown, { id, at, words, step, photo: id }), entry);
  roll.set({ isFiled: true });
  changeEntry(battle, withPhotos);
}

/** Keeps a JPEG, unless the battle has had its share. */
export function addPhoto(game: Game, { words, step, isVictory }: Action, bytes: ArrayBuffer): void {
  turnRollTo(game);
  const { photos } = roll.state;
  if (sum(photos.map((photo) => photo.bytes)) + bytes.byteLength > MOST_BYTES - (isVictory ? 0 : VICTORY_BYTES)) return;
  const id = freshId();
  void keeper.save(add(PICTURES, id, { type: 'image/jpeg', bytes }));
  roll.set({ photos: [...photos, { id, at: now(), words, step, bytes: bytes.byteLength }] });
  filePhotos(game);
}
