// Photographs each hit, each fall and the victory once the hands have gone, and sticks them into the battle's entry.

import * as z from 'zod/mini';
import { PICTURES } from '../../../archive/picture';
import type { Game } from '../../../combat/battle/log';
import { type Entry, withScrap } from '../../../combat/campaign/entry';
import { battleIdOf } from '../../../combat/campaign/report';
import type { Camera } from '../../../geometry/camera';
import { sum } from '../../../geometry/statistics';
import type { Box } from '../../../geometry/units';
import { type Action, actionOf, cropFor } from '../../../referee/battle/action';
import { add, discardPicture } from '../../../storage/changes';
import { freshId } from '../../../storage/fresh-id';
import { floor } from '../../floor/floor';
import { keeper } from '../../keeping/keeper';
import { localStore } from '../../local-store';
import { changeEntry, now } from '../../war/writing';
import { inTurn } from '../saving';
import { session } from '../session';

/** A battle's photographs take no more than this many bytes, with room kept for the victory's. */
const MOST_BYTES = 2_000_000;
const VICTORY_BYTES = 200_000;
const LONG_SIDE_PX = 640;
const JPEG_QUALITY = 0.8;
/** If no hand has come to slide the toy after this long, the photograph is taken as things stand. */
const PATIENCE_MS = 4000;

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
  inTurn(() => changeEntry(battle, withPhotos));
}

async function jpegOf(frame: ImageBitmap, [left, top, right, bottom]: Box): Promise<ArrayBuffer> {
  const [width, height] = [right - left, bottom - top];
  const shrink = Math.min(1, LONG_SIDE_PX / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.round(width * shrink), Math.round(height * shrink));
  canvas.getContext('2d')?.drawImage(frame, left, top, width, height, 0, 0, canvas.width, canvas.height);
  frame.close();
  return (await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY })).arrayBuffer();
}

async function photograph({ battle, log }: Game, action: Action, camera: Camera): Promise<void> {
  const crop = cropFor(camera, battle, action);
  const frame = crop && (await floor.frame());
  if (!crop || !frame) return;
  const bytes = await jpegOf(frame, crop);
  const { game } = session.state;
  if (!game || battleIdOf(game.log) !== battleIdOf(log) || game.log.entries.length < action.step) return;
  turnRollTo(game);
  const { photos } = roll.state;
  if (sum(photos.map((photo) => photo.bytes)) + bytes.byteLength > MOST_BYTES - (action.isVictory ? 0 : VICTORY_BYTES))
    return;
  const id = freshId();
  void keeper.save(add(PICTURES, id, { type: 'image/jpeg', bytes }));
  roll.set({ photos: [...photos, { id, at: now(), words: action.words, step: action.step, bytes: bytes.byteLength }] });
  filePhotos(game);
}

export function photographAction(): () => void {
  let step = session.state.game?.log.entries.length ?? 0;
  let due: { readonly action: Action; readonly atMs: number; hasHadHands: boolean } | null = null;
  const look = (): void => {
    const { game } = session.state;
    const { following, calibration } = floor.state;
    if (!game) return;
    const { length } = game.log.entries;
    if (due && following === 'waiting') due.hasHadHands = true;
    const isRipe =
      due &&
      (due.hasHadHands ||
        due.action.isVictory ||
        length > due.action.step ||
        performance.now() - due.atMs > PATIENCE_MS);
    if (due && isRipe && following === 'watching' && calibration) {
      void photograph(game, due.action, calibration.camera);
      due = null;
    }
    const action = length > step && actionOf(game);
    if (action) due = { action, atMs: performance.now(), hasHadHands: false };
    else if (due && length < due.action.step) due = null;
    step = length;
  };
  const stops = [floor.subscribe(look), session.subscribe(look)];
  return () => {
    for (const stop of stops) stop();
  };
}
