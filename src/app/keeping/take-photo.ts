import type { StoredPicture } from '../../archive/picture';
import { freshId } from '../../storage/fresh-id';
import { VisionBridge } from '../vision/bridge';

/** Sharp across a printed page, at about a quarter of a megabyte. */
const LONG_SIDE_PX = 1600;
const JPEG_QUALITY = 0.82;

type TakenPhoto =
  | {
      readonly kind: 'photo';
      readonly id: string;
      readonly picture: StoredPicture;
      readonly width: number;
      readonly height: number;
    }
  | { readonly kind: 'refused'; readonly message: string };

const NO_ROOM: TakenPhoto = {
  kind: 'refused',
  message: 'That photo could not be opened: close other tabs, and choose it again.',
};

/** A user's photo, upright, scaled down and encoded afresh, so that nothing of it is left but its pixels. */
export async function takePhoto(file: Blob): Promise<TakenPhoto> {
  const worker = new VisionBridge('photos');
  try {
    const photo = await worker.ask(async (vision) => await vision.decodePhoto(file));
    if (!photo) return NO_ROOM;
    if (photo.kind === 'refused') return { kind: 'refused', message: `That file ${photo.advice}` };
    const { bitmap } = photo;
    const shrink = Math.min(1, LONG_SIDE_PX / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * shrink)));
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    const encoded = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
    const picture: StoredPicture = { type: 'image/jpeg', bytes: await encoded.arrayBuffer() };
    return { kind: 'photo', id: freshId(), picture, width, height };
  } catch {
    return NO_ROOM;
  } finally {
    worker.stop();
  }
}
