import { writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { openPhoto } from '../../src/cli/picture';
import { focalFromExif } from '../../src/vision/calibrate/exif';
import { inspectPictureFile } from '../../src/vision/image/picture-file';
import { scratchFiles } from '../support/command';
import { heicOf } from '../support/heic';

const scratch = scratchFiles();
const [WIDTH, HEIGHT] = [96, 64];
const FORMATS = ['jpeg', 'png', 'webp', 'avif'] as const;

/** Blue, with a red top-left corner that shows which way up it is. */
function upright() {
  const pixels = Array.from({ length: WIDTH * HEIGHT }, (_, at) =>
    at % WIDTH < 32 && at < WIDTH * 32 ? [255, 0, 0] : [0, 0, 255],
  );
  return sharp(Uint8Array.from(pixels.flat()), { raw: { width: WIDTH, height: HEIGHT, channels: 3 } });
}

function open(bytes: Uint8Array) {
  writeFileSync(scratch('photo'), bytes);
  return openPhoto(scratch('photo'));
}

async function expectUpright(bytes: Uint8Array) {
  const { picture } = await open(bytes);
  expect([picture.width, picture.height, picture.data.length]).toEqual([WIDTH, HEIGHT, WIDTH * HEIGHT * 4]);
  const isRed = (x, y) => picture.data[4 * (y * WIDTH + x)] > 200;
  expect([isRed(8, 8), isRed(88, 8), isRed(8, 56), isRed(88, 56)]).toEqual([true, false, false, false]);
}

describe('opening a picture', () => {
  it.each(FORMATS)('opens %s', async (format) => expectUpright(await upright().toFormat(format).toBuffer()));

  it('opens HEIC', async () => expectUpright(heicOf(await upright().png().toBuffer(), WIDTH, HEIGHT)));

  it.each([
    [1, 0, false],
    [2, 0, true],
    [3, 180, false],
    [4, 180, true],
    [5, 270, true],
    [6, 270, false],
    [7, 90, true],
    [8, 90, false],
  ])('turns EXIF orientation %d upright', async (orientation, degrees, mirrored) => {
    const flopped = await upright().flop(mirrored).png().toBuffer();
    await expectUpright(await sharp(flopped).rotate(degrees).withMetadata({ orientation }).jpeg().toBuffer());
  });

  it.each(['cmyk', 'rgb16'])('opens the %s colour space', async (space) => {
    await expectUpright(
      await upright()
        .toColourspace(space)
        .toFormat(space === 'cmyk' ? 'jpeg' : 'png')
        .toBuffer(),
    );
  });

  it('opens a grey picture as RGBA', async () => {
    const { picture } = await open(await upright().toColourspace('b-w').png().toBuffer());
    expect(picture.data).toHaveLength(WIDTH * HEIGHT * 4);
  });
});

describe('refusing a file', () => {
  const refusal = (code, cause) => ({ code, message: expect.stringContaining(cause) });

  it('names a missing, an empty and a non-picture file', async () => {
    await expect(openPhoto(scratch('missing.jpg'))).rejects.toMatchObject(refusal('unreadable-file', 'no such file'));
    await expect(open(new Uint8Array())).rejects.toMatchObject(refusal('unreadable-file', 'empty'));
    await expect(open(Buffer.from('<html>Not found</html>'))).rejects.toMatchObject(
      refusal('unreadable-file', 'not a picture'),
    );
  });

  it.each([...FORMATS, 'heic'])('names a cut-off %s', async (format) => {
    const whole =
      format === 'heic'
        ? heicOf(await upright().png().toBuffer(), WIDTH, HEIGHT)
        : await upright().toFormat(format).toBuffer();
    await expect(open(whole.subarray(0, -30))).rejects.toMatchObject(refusal('unreadable-file', 'cut off'));
  });

  it('refuses over 120 megapixels from the header alone', async () => {
    const png = await upright().png().toBuffer();
    png.writeUInt32BE(11_000, 16);
    png.writeUInt32BE(11_000, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    await expect(open(png.subarray(0, 40))).rejects.toMatchObject(refusal('too-large', '121 megapixels'));
  });

  it('answers for any damaged header, and never throws', async () => {
    const files = await Promise.all(FORMATS.map((format) => upright().toFormat(format).toBuffer()));
    const damage = fc.array(fc.tuple(fc.nat(300), fc.nat(255)), { maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...files), damage, fc.nat(900), (file, changes, length) => {
        const bytes = Uint8Array.from(file.subarray(0, length));
        for (const [at, byte] of changes) bytes[at] = byte;
        const header = inspectPictureFile(bytes);
        expect(header.kind === 'refused' ? header.advice.length : header.width * header.height).toBeGreaterThan(0);
      }),
      { seed: 6, numRuns: 2000 },
    );
  });
});

describe('the focal length in EXIF', () => {
  const size = { width: WIDTH, height: HEIGHT };
  const taken = (tags) => upright().withExif({ IFD2: tags }).jpeg().toBuffer();

  it('is turned into pixels by the diagonal', async () => {
    expect(focalFromExif(await taken({ FocalLengthIn35mmFilm: '27' }), size)?.focalPx).toBeCloseTo(72);
  });

  it("already holds an iPhone's digital zoom, and spans both readings of another maker's", async () => {
    const zoomed = async (Make) =>
      focalFromExif(
        await upright()
          .withExif({ IFD0: { Make }, IFD2: { FocalLengthIn35mmFilm: '54', DigitalZoomRatio: '2/1' } })
          .jpeg()
          .toBuffer(),
        size,
      );
    expect((await zoomed('Apple')).focalPx).toBeCloseTo(144);
    const { focalPx, logDeviation } = await zoomed('Other');
    for (const either of [144, 288]) expect(Math.abs(Math.log(focalPx / either))).toBeLessThan(logDeviation);
  });

  it('is read from a HEIC file with the long list of brands that iOS 18 writes', async () => {
    const { exif } = await sharp(await taken({ FocalLengthIn35mmFilm: '27' })).metadata();
    const heic = heicOf(await upright().png().toBuffer(), WIDTH, HEIGHT, exif);
    expect([heic.readUInt32BE(0), focalFromExif(heic, size)?.focalPx]).toEqual([52, expect.closeTo(72)]);
  });

  it('is ignored when it is missing, zero, absurd, or from before a crop', async () => {
    expect(focalFromExif(await upright().jpeg().toBuffer(), size)).toBeUndefined();
    for (const absurd of ['0', '1', '65535']) {
      expect(focalFromExif(await taken({ FocalLengthIn35mmFilm: absurd }), size)).toBeUndefined();
    }
    expect(focalFromExif(await taken({ FocalLengthIn35mmFilm: '27' }), { width: 64, height: 64 })).toBeUndefined();
  });
});
