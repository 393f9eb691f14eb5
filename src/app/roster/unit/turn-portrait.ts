import { PICTURES } from '../../../archive/picture';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { withPortraitTurned } from '../../../combat/campaign/roster-edits';
import { freshId } from '../../../storage/fresh-id';
import { keeper } from '../../keeping/keeper';
import { changeUnit } from '../../war/units';

/** Turns a portrait a quarter clockwise, for a toy that was photographed lying down. */
export async function turnPortrait({ id, portrait }: RosterUnit): Promise<void> {
  const stored = portrait && (await keeper.get(PICTURES, portrait.picture));
  if (!stored) return;
  const bitmap = await createImageBitmap(new Blob([stored.bytes], { type: stored.type }));
  const canvas = new OffscreenCanvas(bitmap.height, bitmap.width);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.setTransform(0, 1, -1, 0, canvas.width, 0);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const picture = { id: freshId(), bytes: await (await canvas.convertToBlob()).arrayBuffer() };
  // A second tap may have turned it meanwhile.
  changeUnit(
    id,
    (unit) => (unit.portrait?.picture === portrait.picture ? withPortraitTurned(unit, picture.id) : unit),
    picture,
  );
}
