// Photographs each hit, each fall and the victory once the hands have gone.

import type { Game } from '../../../combat/battle/log';
import { battleIdOf } from '../../../combat/campaign/report';
import type { Camera } from '../../../geometry/camera';
import type { Box } from '../../../geometry/units';
import { type Action, actionOf, cropFor } from '../../../referee/battle/action';
import { floor } from '../../floor/floor';
import { addPhoto } from '../photo-roll';
import { inTurn } from '../saving';
import { session } from '../session';

const LONG_SIDE_PX = 640;
const JPEG_QUALITY = 0.8;
/** If no hand has come to slide the toy after this long, the photograph is taken as things stand. */
const PATIENCE_MS = 4000;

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
  inTurn(() => addPhoto(game, action, bytes));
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
