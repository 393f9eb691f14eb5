import type { FocalPrior } from '../../vision/calibrate/calibration';
import { focalFromExif, isSideways } from '../../vision/calibrate/exif';
import type { Picture } from '../../vision/image/picture';
import {
  type BadPictureFile,
  DAMAGED_PICTURE,
  inspectPictureFile,
  MOST_PICTURE_MEGABYTES,
} from '../../vision/image/picture-file';

interface Photo {
  readonly kind: 'photo';
  readonly bitmap: ImageBitmap;
  readonly focal?: FocalPrior;
}

/** Three times a live frame. The page and both workers each hold copies, and an iPhone has room for few. */
const MOST_WORKING_PIXELS = 6_300_000;

const TOO_HEAVY: BadPictureFile = {
  kind: 'refused',
  reason: 'too-large',
  advice: `is over ${MOST_PICTURE_MEGABYTES} MB: choose a photo, not a video.`,
};
const NO_DECODER: BadPictureFile = {
  kind: 'refused',
  reason: 'unreadable-file',
  advice: 'needs the HEIC reader, which did not load: check the connection, and open the app again.',
};

/** One canvas serves every frame: WebKit frees a dropped one's memory only much later. */
let easel: OffscreenCanvasRenderingContext2D | null = null;
/** A canvas with more pixels than a camera's frame is emptied as soon as it has been read. */
const MOST_KEPT_PIXELS = 1920 * 1440;

function paint(bitmap: ImageBitmap, width: number, height: number): OffscreenCanvasRenderingContext2D {
  easel ??= new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!easel) throw new Error('There is not enough memory for this picture.');
  if (easel.canvas.width !== width || easel.canvas.height !== height)
    Object.assign(easel.canvas, { width: 0, height }, { width });
  easel.fillStyle = 'white';
  easel.fillRect(0, 0, width, height);
  easel.imageSmoothingQuality = 'high';
  easel.drawImage(bitmap, 0, 0, width, height);
  return easel;
}

export function pixelsOf(bitmap: ImageBitmap): Picture {
  const { width, height } = bitmap;
  const context = paint(bitmap, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  if (width * height > MOST_KEPT_PIXELS) context.canvas.width = 0;
  return { width, height, data };
}

/** Reads a bitmap's pixels, and closes it. */
export function pictureOf(bitmap: ImageBitmap): Picture {
  const picture = pixelsOf(bitmap);
  bitmap.close();
  return picture;
}

async function decodeHeic(bytes: Uint8Array, resizing: ImageBitmapOptions): Promise<ImageBitmap | BadPictureFile> {
  const decoder = await import('heic-decode').catch(() => null);
  if (!decoder) return NO_DECODER;
  const { width, height, data } = await decoder.default({ buffer: bytes });
  return createImageBitmap(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height), resizing);
}

/** Opens a picture file upright, at a size that a phone can work on. */
export async function decodePhoto(file: Blob): Promise<Photo | BadPictureFile> {
  if (file.size > MOST_PICTURE_MEGABYTES * 1e6) return TOO_HEAVY;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const header = inspectPictureFile(bytes);
  if (header.kind === 'refused') return header;
  const { width, height } = header;
  const shrink = Math.min(1, Math.sqrt(MOST_WORKING_PIXELS / (width * height)));
  const resizing =
    shrink < 1
      ? { resizeWidth: Math.ceil((isSideways(bytes) ? height : width) * shrink), resizeQuality: 'high' as const }
      : {};
  const decoded = await createImageBitmap(file, resizing)
    .catch(() => (header.format === 'heic' ? decodeHeic(bytes, resizing) : DAMAGED_PICTURE))
    .catch(() => DAMAGED_PICTURE);
  if ('kind' in decoded) return decoded;
  const focal = focalFromExif(bytes, { width, height });
  const zoom = Math.max(decoded.width, decoded.height) / Math.max(width, height);
  const { canvas } = paint(decoded, decoded.width, decoded.height);
  decoded.close();
  const bitmap = canvas.transferToImageBitmap();
  canvas.width = 0;
  return { kind: 'photo', bitmap, focal: focal && { ...focal, focalPx: focal.focalPx * zoom } };
}
