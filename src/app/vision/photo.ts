import type { FocalPrior } from '../../vision/calibrate/calibration';
import { focalFromExif } from '../../vision/calibrate/exif';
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

/** A 12-megapixel photo stays whole. An iPhone's canvas holds at most 16.7, and its memory few copies of that. */
const MOST_WORKING_PIXELS = 12_600_000;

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

function paint(bitmap: ImageBitmap, width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is not enough memory for this picture.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  return context;
}

export function pixelsOf(bitmap: ImageBitmap): Picture {
  const { width, height } = bitmap;
  return { width, height, data: paint(bitmap, width, height).getImageData(0, 0, width, height).data };
}

/** Reads a bitmap's pixels, and closes it. */
export function pictureOf(bitmap: ImageBitmap): Picture {
  const picture = pixelsOf(bitmap);
  bitmap.close();
  return picture;
}

async function decodeHeic(bytes: Uint8Array): Promise<ImageBitmap | BadPictureFile> {
  const decoder = await import('heic-decode').catch(() => null);
  if (!decoder) return NO_DECODER;
  const { width, height, data } = await decoder.default({ buffer: bytes });
  return createImageBitmap(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height));
}

/** Opens a picture file upright, at a size that a phone can work on. */
export async function decodePhoto(file: Blob): Promise<Photo | BadPictureFile> {
  if (file.size > MOST_PICTURE_MEGABYTES * 1e6) return TOO_HEAVY;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const header = inspectPictureFile(bytes);
  if (header.kind === 'refused') return header;
  const whole = await createImageBitmap(file)
    .catch(() => (header.format === 'heic' ? decodeHeic(bytes) : DAMAGED_PICTURE))
    .catch(() => DAMAGED_PICTURE);
  if ('kind' in whole) return whole;
  const focal = focalFromExif(bytes, whole);
  const shrink = Math.min(1, Math.sqrt(MOST_WORKING_PIXELS / (whole.width * whole.height)));
  const { canvas } = paint(whole, Math.ceil(whole.width * shrink), Math.ceil(whole.height * shrink));
  whole.close();
  return {
    kind: 'photo',
    bitmap: canvas.transferToImageBitmap(),
    focal: focal && { ...focal, focalPx: focal.focalPx * shrink },
  };
}
