import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { film } from '../../fixtures/clip';
import { handle, placeIn, rest, writeVideo } from '../../fixtures/clip-actions';
import { phoneCamera, renderScene } from '../../fixtures/scene';
import { Failure } from '../../src/cli/failure';
import { Progress } from '../../src/cli/progress';
import { unitsOf } from '../../src/cli/track/arguments';
import { Recorder } from '../../src/cli/track/recorder';
import { framesOf } from '../../src/cli/track/video';
import { distance2 } from '../../src/geometry/vector';
import { rangefinder, scratchFiles } from '../support/command';

const file = scratchFiles();
const ffmpeg = (...options) => expect(spawnSync('ffmpeg', ['-v', 'error', ...options]).status).toBe(0);

async function read(path) {
  const frames = [];
  try {
    for await (const { picture, timeS } of framesOf(path))
      frames.push({ timeS, width: picture.width, height: picture.height });
    return { frames };
  } catch (failure) {
    return { frames, failure };
  }
}

describe('the command', () => {
  const camera = phoneCamera({
    width: 400,
    height: 640,
    target: { x: 0, y: -14 },
    distanceCm: 66,
    elevationDegrees: 62,
  });
  let [before, after, count] = [];

  beforeAll(() => {
    [before, after] = [-9, 10].map((x) =>
      renderScene({ camera, items: [{ design: 'tank', seed: 3, at: { x, y: -28 } }] }),
    );
    const frames = [...rest(before, 2), ...handle(before, after, { x: -9, y: -28 }), ...rest(after, 12)].map(film);
    count = frames.length;
    // As a phone stores a portrait video: on its side, with a note to turn it.
    writeVideo(file('sideways.mp4'), frames, ['-vf', 'transpose=clock']);
    const turns = spawnSync('ffmpeg', [
      '-display_rotation',
      '90',
      '-i',
      file('sideways.mp4'),
      '-c',
      'copy',
      file('-a: %d.mp4'),
    ]);
    if (turns.status !== 0)
      ffmpeg('-i', file('sideways.mp4'), '-c', 'copy', '-metadata:s:v', 'rotate=90', file('-a: %d.mp4'));
  });

  test('takes taps as displayed where the pixels are not square, and draws each stage on request', () => {
    ffmpeg('-i', file('-a: %d.mp4'), '-vf', 'scale=300:640,setsar=4/3', '-crf', '12', file('wide.mp4'));
    const { x, y } = before.objects[0].tap;
    const { status, stdout } = rangefinder([
      'track',
      file('wide.mp4'),
      `--unit=tank=${x},${y}`,
      '--json',
      '--debug',
      file('stages'),
    ]);
    expect(status).toBe(0);
    const [atX, atY] = JSON.parse(stdout.trim().split('\n').at(-1)).units[0].cm;
    expect(distance2({ x: atX, y: atY }, placeIn(after, 1))).toBeLessThan(2);
    expect(readdirSync(file('stages'))).toEqual(
      expect.arrayContaining([/changes/, /detections/].map((name) => expect.stringMatching(name))),
    );
  });

  test('follows a unit through a rotated video with an awkward name, and draws it', async () => {
    const { x, y } = before.objects[0].tap;
    const unit = `--unit=<tank & co>=${x},${y},Vehicle`;
    const { status, stdout, stderr } = rangefinder([
      'track',
      file('-a: %d.mp4'),
      unit,
      '--json',
      '--annotate',
      file('drawn.mp4'),
    ]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ t }) => t)).toEqual(Array.from({ length: count }, (_, frame) => frame / 10));
    expect(lines[0]).toMatchObject({
      calibrated: true,
      units: [{ id: '<tank & co>', state: 'seen' }],
      parts: [],
      events: [],
    });
    const missCm = ({ units: [{ cm }] }, still) => distance2({ x: cm[0], y: cm[1] }, placeIn(still, 1));
    expect(missCm(lines[0], before)).toBeLessThan(2);
    expect(missCm(lines.at(-1), after)).toBeLessThan(2);
    expect(lines.flatMap(({ events }) => events)[0]).toMatchObject({ type: 'unit-moved', unit: '<tank & co>' });
    const drawn = await read(file('drawn.mp4'));
    expect([drawn.failure, drawn.frames.length, drawn.frames[0]]).toEqual([
      undefined,
      count,
      { timeS: 0, width: 400, height: 640 },
    ]);
  });

  test('says of each frame that it has no camera, and then why', () => {
    ffmpeg('-f', 'lavfi', '-i', 'color=gray:s=160x120:r=10:d=0.3', '-c:v', 'mpeg4', file('blank.mp4'));
    const { status, stdout } = rangefinder(['track', file('blank.mp4'), '--unit=a=50,50', '--json']);
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(status).toBe(2);
    expect(lines.map(({ calibrated, error }) => error?.code ?? calibrated)).toEqual([
      false,
      false,
      false,
      'no-reference',
    ]);
    expect(lines[0].units).toEqual([{ id: 'a', cm: null, state: 'hidden' }]);
  });
});

describe('videos', () => {
  const pattern = ['-f', 'lavfi', '-i', 'testsrc=s=160x120:r=10:d=3'];

  test.each([['mp4', '-movflags', '+faststart'], ['mkv']])(
    'a cut-off %s gives its frames, and then an error',
    async (type, ...options) => {
      ffmpeg(...pattern, '-c:v', 'mpeg4', ...options, file(`whole.${type}`));
      const bytes = readFileSync(file(`whole.${type}`));
      writeFileSync(file(`cut.${type}`), bytes.subarray(0, 0.6 * bytes.length));
      const { frames, failure } = await read(file(`cut.${type}`));
      expect(frames.length).toBeGreaterThan(5);
      expect(frames.length).toBeLessThan(30);
      expect(failure).toMatchObject({
        code: 'unreadable-file',
        message: expect.stringContaining(`only ${frames.length} frames`),
      });
    },
  );

  test('uneven frames keep their own times', async () => {
    ffmpeg(...pattern, '-vf', 'select=eq(n\\,2)+eq(n\\,3)+eq(n\\,15)', '-c:v', 'mpeg4', file('uneven.mkv'));
    const { frames, failure } = await read(file('uneven.mkv'));
    expect([failure, frames.map(({ timeS }) => timeS.toFixed(2))]).toEqual([undefined, ['0.00', '0.10', '1.30']]);
  });

  test('what is not a video is refused, and a playlist is not followed', async () => {
    ffmpeg(...pattern, '-c:v', 'mpeg4', file('listed.mp4'));
    writeFileSync(file('list.mp4'), "ffconcat version 1.0\nfile 'listed.mp4'\n");
    writeFileSync(file('empty.mp4'), '');
    for (const path of [
      file('list.mp4'),
      file('empty.mp4'),
      file('missing.mp4'),
      dirname(file('x')),
      `concat:${file('listed.mp4')}`,
    ]) {
      expect(await read(path)).toMatchObject({ frames: [], failure: { code: 'unreadable-file' } });
    }
  });

  test('annotating never overwrites the video, and leaves nothing behind when there was no frame', async () => {
    writeFileSync(file('mine.mp4'), 'precious');
    await expect(Recorder.open(file('mine.mp4'), file('mine.mp4'))).rejects.toThrow('the video itself');
    await expect(Recorder.open(file('no/such.mp4'), file('mine.mp4'))).rejects.toMatchObject({
      code: 'unwritable-file',
    });
    await (await Recorder.open(file('mine.mp4'), file('other.mp4'))).close();
    expect(readFileSync(file('mine.mp4'), 'utf8')).toBe('precious');
    expect(readdirSync(dirname(file('x'))).filter((name) => name.endsWith('.part'))).toEqual([]);
  });
});

describe('--unit', () => {
  test('takes a name, a pixel and perhaps a size', () => {
    expect(unitsOf(['Sir Bob=1.5, 2', 'a=b=3,4,TITAN'])).toEqual([
      { id: 'Sir Bob', x: 1.5, y: 2 },
      { id: 'a=b', x: 3, y: 4, size: 'titan' },
    ]);
  });

  test.each([
    [['10,20'], 'ID=X,Y'],
    [['=10,20'], 'ID=X,Y'],
    [['a=10'], 'every number'],
    [['a=10,20,huge'], 'unknown size "huge"'],
    [['a=1,2', 'a=3,4'], 'Two units are called a'],
  ])('refuses %s', (texts, cause) => {
    expect(() => unitsOf(texts)).toThrow(cause);
  });

  test('reads or refuses any text', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[a1=,. e-]{0,12}$/), (text) => {
        try {
          return unitsOf([text]).every(({ id, x, y }) => id !== '' && Number.isFinite(x + y));
        } catch (error) {
          return error instanceof Failure;
        }
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

test('the progress bar shows on a terminal only', () => {
  const shown = (isTTY) => {
    const written = [];
    new Progress({ isTTY, write: (text) => written.push(text) }).show(5, 10, 's');
    return written.join('');
  };
  expect(shown(true)).toContain(`[${'#'.repeat(15)}${'-'.repeat(15)}] 5 of 10 s`);
  expect(shown(false)).toBe('');
});
