import { type ImageType, imageDimensionsFromData } from 'image-dimensions';

/** Room for a 108-megapixel phone; decoded, a picture takes four bytes a pixel. */
const MOST_MEGAPIXELS = 120;
/** More than any picture within `MOST_MEGAPIXELS` needs, so that a video picked by mistake is not read whole. */
export const MOST_PICTURE_MEGABYTES = 500;

interface PictureHeader {
  readonly kind: 'picture';
  readonly format: ImageType;
  /** As stored: before any rotation. */
  readonly width: number;
  readonly height: number;
}

export interface BadPictureFile {
  readonly kind: 'refused';
  readonly reason: 'unreadable-file' | 'too-large';
  /** The rest of a sentence that starts with the file's name. */
  readonly advice: string;
}

const unreadable = (advice: string): BadPictureFile => ({ kind: 'refused', reason: 'unreadable-file', advice });

export const DAMAGED_PICTURE = unreadable('is cut off or damaged: copy it again, or take a new picture.');

function holds(bytes: Uint8Array, pattern: readonly number[], from: number): boolean {
  for (let at = bytes.indexOf(pattern[0], from); at >= 0; at = bytes.indexOf(pattern[0], at + 1)) {
    if (pattern.every((byte, offset) => bytes[at + offset] === byte)) return true;
  }
  return false;
}

const JPEG_START_OF_SCAN = 0xda;

/** The end marker is sought after the headers, which may hold a thumbnail with an end of its own. */
function jpegIsWhole(bytes: Uint8Array, numbers: DataView): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== JPEG_START_OF_SCAN) {
    const isPadding = bytes[at] !== 0xff || bytes[at + 1] === 0xff;
    at += isPadding ? 1 : 2 + numbers.getUint16(at + 2);
  }
  return holds(bytes, [0xff, 0xd9], at);
}

/** Browsers show the first part of a cut-off JPEG or PNG without complaint. The other decoders refuse by themselves. */
function isWhole(bytes: Uint8Array, format: ImageType): boolean {
  const numbers = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (format === 'jpeg') return jpegIsWhole(bytes, numbers);
  if (format === 'png') return holds(bytes, [...new TextEncoder().encode('IEND')], 0);
  return format !== 'webp' || numbers.getUint32(4, true) + 8 <= bytes.length;
}

function dimensionsOf(bytes: Uint8Array): ReturnType<typeof imageDimensionsFromData> {
  try {
    return imageDimensionsFromData(bytes);
  } catch {
    return undefined;
  }
}

/** What a file holds, or why it will not be opened. Decodes no pixel. */
export function inspectPictureFile(bytes: Uint8Array): PictureHeader | BadPictureFile {
  if (bytes.length === 0) return unreadable('is empty: copy it again, or choose another picture.');
  const header = dimensionsOf(bytes);
  if (!header) return unreadable('is not a picture, or is cut off: choose a whole JPEG, PNG, WebP, AVIF or HEIC file.');
  const { type: format, width, height } = header;
  const megapixels = (width * height) / 1e6;
  if (megapixels > MOST_MEGAPIXELS) {
    const advice = `has ${Math.ceil(megapixels)} megapixels: make it smaller than ${MOST_MEGAPIXELS}.`;
    return { kind: 'refused', reason: 'too-large', advice };
  }
  return megapixels > 0 && isWhole(bytes, format) ? { kind: 'picture', format, width, height } : DAMAGED_PICTURE;
}
