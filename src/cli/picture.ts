import sharp, { type Sharp } from 'sharp';
import type { Picture } from '../vision/image/picture';
import {
  type BadPictureFile,
  DAMAGED_PICTURE,
  inspectPictureFile,
  MOST_PICTURE_MEGABYTES,
} from '../vision/image/picture-file';
import { Failure } from './failure';
import { readUserFile } from './files';

interface PhotoFile {
  readonly picture: Picture;
  /** The file itself, for its EXIF. */
  readonly bytes: Uint8Array;
}

async function decodeHeic(bytes: Uint8Array): Promise<Picture> {
  const { default: decode } = await import('heic-decode');
  // libheif prints its complaints to standard output, which belongs to the answer.
  const { log } = console;
  console.log = () => undefined;
  try {
    return await decode({ buffer: bytes });
  } finally {
    console.log = log;
  }
}

async function decodeOther(bytes: Uint8Array): Promise<Picture> {
  const { data, info } = await sharp(bytes, { failOn: 'error', autoOrient: true })
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return {
    width: info.width,
    height: info.height,
    data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length),
  };
}

/** Opens a picture file upright. */
export async function openPhoto(path: string): Promise<PhotoFile> {
  const failure = ({ reason, advice }: BadPictureFile): Failure => new Failure(reason, `${path} ${advice}`);
  const bytes = await readUserFile(path, MOST_PICTURE_MEGABYTES);
  const header = inspectPictureFile(bytes);
  if (header.kind === 'refused') throw failure(header);
  try {
    return { bytes, picture: await (header.format === 'heic' ? decodeHeic(bytes) : decodeOther(bytes)) };
  } catch {
    throw failure(DAMAGED_PICTURE);
  }
}

export const toSharp = ({ width, height, data }: Picture): Sharp =>
  sharp(data, { raw: { width, height, channels: 4 } });
