// Neither sharp nor ffmpeg writes HEIC, so this wraps one HEVC frame from ffmpeg in the boxes of a still picture.
import { execFileSync } from 'node:child_process';

const bigEndian = (value: number, bytes: number) => Buffer.from(value.toString(16).padStart(2 * bytes, '0'), 'hex');
const short = (value: number) => bigEndian(value, 2);
const long = (value: number) => bigEndian(value, 4);

function box(type: string, ...parts: (Buffer | string)[]) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([long(8 + body.length), Buffer.from(type), body]);
}

function boxIn(file: Buffer, type: string) {
  const start = file.indexOf(type) - 4;
  return file.subarray(start, start + file.readUInt32BE(start));
}

export function heicOf(png: Buffer, width: number, height: number, exif = Buffer.from('Exif\0\0')) {
  const encoding = '-v error -i - -c:v libx265 -x265-params log-level=none:info=0 -pix_fmt yuv420p -tag:v hvc1';
  const video = execFileSync('ffmpeg', `${encoding} -movflags frag_keyframe+empty_moov -f mp4 -`.split(' '), {
    input: png,
  });
  const frame = boxIn(video, 'mdat');
  const [item, notes] = [short(1), Buffer.concat([long(6), exif])];
  const head = (frameAt: number) =>
    Buffer.concat([
      box('ftyp', 'heic', long(0), 'mif1MiHBMiHAheixMiHEMiPrmiafheictmap'),
      box(
        'meta',
        long(0),
        box('hdlr', long(0), long(0), 'pict', Buffer.alloc(13)),
        box('pitm', long(0), item),
        box(
          'iloc',
          long(0),
          short(0x4400),
          short(2),
          item,
          short(0),
          short(1),
          long(frameAt),
          long(frame.length - 8),
          short(2),
          short(0),
          short(1),
          long(frameAt + frame.length),
          long(notes.length),
        ),
        box(
          'iinf',
          long(0),
          short(2),
          box('infe', long(2 << 24), item, short(0), 'hvc1\0'),
          box('infe', long(2 << 24), short(2), short(0), 'Exif\0'),
        ),
        box(
          'iprp',
          box('ipco', boxIn(video, 'hvcC'), box('ispe', long(0), long(width), long(height))),
          box('ipma', long(0), long(1), item, Buffer.from([2, 0x81, 2])),
        ),
      ),
    ]);
  return Buffer.concat([head(head(0).length + 8), frame, box('mdat', notes)]);
}
