// A 720p clip in which a tank is carried past its twin and back, and a part is knocked off and put back on.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { film } from '../../fixtures/clip';
import { carry, FRAMES_PER_S, handle, inHand, rest, writeVideo } from '../../fixtures/clip-actions';
import { makeFloor } from '../../fixtures/floors';
import { bodyOf } from '../../fixtures/items';
import { box } from '../../fixtures/render/solids';
import { phoneCamera, renderScene } from '../../fixtures/scene';
import { loadEmbedded, loadSegmenter } from '../../src/cli/segmenters';
import { VideoTracker } from '../../src/cli/track/video-tracker';
import { mean, quantile } from '../../src/geometry/statistics';
import { SHEET_DICTIONARY } from '../../src/vision/calibrate/sheet-layout';
import { withCleanup } from '../../src/vision/image/cleanup';
import { toGrey } from '../../src/vision/image/picture';
import { readers } from '../support/readers';
import { medianCpuMs, stopwatch } from './timing';

const MARGIN_PX = 40;
/** The first few runs are slower by up to half, while the WebAssembly is still being optimised. */
const BASELINE_RUNS = 41;
const EVENTS = ['unit-moved', 'unit-moved', 'part-landed', 'part-picked-up'];
const view = { focalPx: 900, target: { x: 22, y: 0 }, distanceCm: 95, elevationDegrees: 58 };
const camera = phoneCamera(view);

function clip() {
  const wide = phoneCamera({ ...view, width: camera.width + 2 * MARGIN_PX, height: camera.height + 2 * MARGIN_PX });
  const tank = (x, y) => ({ design: 'tank', seed: 3, at: { x, y } });
  const others = [tank(36, 4), { design: 'minifigure', seed: 4, at: { x: 60, y: -16 } }];
  const brick = (x, y, z) => box([x, y, z + 0.5], [1.6, 1.6, 1], [24, 84, 200]);
  const onTank = brick(36, 4, bodyOf(others[0]).heightCm - 0.2);
  const still = (items, part = onTank) =>
    renderScene({ camera: wide, floor: makeFloor('wood', 1), items, scenery: [part] });
  const [start, lifted, moved] = [[tank(22, -16), ...others], others, [tank(54, 16), ...others]].map((items) =>
    still(items),
  );
  const knocked = still([tank(22, -16), ...others], brick(42, -20, 0));
  const takes = [
    ...rest(start, 10),
    ...[...carry(1, start, lifted, moved, 16), ...rest(moved, 14)],
    ...[...carry(1, moved, lifted, start, 16), ...rest(start, 14)],
    ...[...handle(start, knocked, others[0].at), ...rest(knocked, 14)],
    ...[...handle(knocked, start, { x: 42, y: -20 }), ...rest(start, 14)],
  ];
  const units = start.objects.map(({ tap }, index) => ({
    id: `u${index}`,
    x: tap.x - MARGIN_PX,
    y: tap.y - MARGIN_PX,
  }));
  return { takes, units };
}

function defaultDetectionMs(cv, picture) {
  return withCleanup((keep) => {
    const grey = keep(cv.matFromArray(picture.height, picture.width, cv.CV_8UC1, toGrey(picture).grey));
    const settings = [keep(new cv.aruco_DetectorParameters()), keep(new cv.aruco_RefineParameters(10, 3, true))];
    const detector = keep(
      new cv.aruco_ArucoDetector(keep(cv.getPredefinedDictionary(cv[SHEET_DICTIONARY])), ...settings),
    );
    return medianCpuMs(() => detector.detectMarkers(grey, keep(new cv.MatVector()), keep(new cv.Mat())), BASELINE_RUNS);
  });
}

/** The cost of each frame after the first, which pays for the taps. A clip that is not understood has no speed. */
async function frameCostsMs(job, frames) {
  const follower = new VideoTracker({ ...job, request: { kind: 'auto' }, hints: {} });
  const events = [];
  const costs = [];
  for (const [frame, picture] of frames.entries()) {
    const watch = stopwatch();
    events.push(...(await follower.follow(picture, frame / FRAMES_PER_S)).events);
    costs.push(watch());
  }
  const types = events.map(({ type }) => type).filter((type) => type !== 'unit-turned');
  if (types.join() !== EVENTS.join()) throw new Error(`The tracker saw ${types}, and not ${EVENTS}`);
  return costs.slice(1);
}

function peakMegabytes(video, units) {
  // The system's own peak starts from this process's size, so the command samples its own.
  const sampler = 'let peak=0;setInterval(()=>{peak=Math.max(peak,process.memoryUsage.rss())},10).unref()';
  const reportPeak = `data:text/javascript,${sampler};process.on("exit",()=>console.error(String(peak)))`;
  const taps = units.map(({ id, x, y }) => `--unit=${id}=${x},${y}`);
  const command = ['--import', 'tsx', '--import', reportPeak, 'src/cli/main.ts', 'track', video, ...taps];
  const { status, stderr } = spawnSync(process.execPath, command, {
    cwd: join(import.meta.dirname, '../..'),
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stderr) / 1e6;
}

function memoryFigure(frames, units) {
  const folder = mkdtempSync(join(tmpdir(), 'rangefinder-'));
  try {
    const [short, long] = ['short.mp4', 'long.mp4'].map((name) => join(folder, name));
    writeVideo(short, frames);
    spawnSync('ffmpeg', ['-stream_loop', '9', '-i', short, '-c', 'copy', long]);
    const [once, tenTimes] = [short, long].map((video) => peakMegabytes(video, units));
    const note = `${tenTimes.toFixed(0)} MB against ${once.toFixed(0)} MB`;
    return { figure: 'peak memory, a video ten times as long', value: tenTimes / once, atMost: 1.1, note };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default async function () {
  const { takes, units } = clip();
  const job = { readers, segmenter: await loadSegmenter(), quick: await loadEmbedded(), units };
  const figuresFor = async (mode, frames, atMost) => {
    const coldMs = mean(await frameCostsMs(job, frames));
    const costs = await frameCostsMs(job, frames);
    const detectionMs = defaultDetectionMs(readers.cv, frames[0]);
    const figure = (name, ms) => ({
      figure: `${mode}, ${name} frame over default marker detection`,
      value: ms / detectionMs,
      note: `${ms.toFixed(1)} ms against ${detectionMs.toFixed(1)} ms`,
    });
    return [
      { ...figure('mean', mean(costs)), atMost },
      figure('first run, mean', coldMs),
      { ...figure('p99', quantile(costs, 0.99)), atMost: 5 },
    ];
  };
  const handHeld = await figuresFor('hand-held', inHand(takes, camera).map(film), 1);
  const propped = takes.map((take, frame) => film({ ...take, camera }, frame));
  return [...(await figuresFor('propped', propped, 0.3)), ...handHeld, memoryFigure(propped, units)];
}
