import { once } from 'node:events';
import type { TrackReport } from '../../referee/track/report';
import { startOpenCv } from '../../vision/runtime/opencv';
import type { Picture } from '../../vision/runtime/picture';
import { hintsOf, pixelIn, referenceOf } from '../measure/arguments';
import { failureOf } from '../refusal';
import { loadOutliner } from '../weights';
import { type TrackFlags, type UnitArgument, unitsOf } from './arguments';
import { Follower } from './follower';
import { eventLines, frameJson, lastPlaces } from './output';
import { Progress } from './progress';
import { Recorder } from './recorder';
import { framesOf } from './video';

async function followerFor(first: Picture, units: readonly UnitArgument[], flags: TrackFlags): Promise<Follower> {
  const request = referenceOf(flags, first);
  const hints = hintsOf(flags, first);
  for (const { id, x, y } of units) pixelIn(first, `--unit ${id}`, x, y);
  return new Follower({ cv: await startOpenCv(), outliner: await loadOutliner(), request, hints, units });
}

/** Waits for a slow reader, so that a long video's lines do not pile up in memory. */
async function print(lines: readonly string[]): Promise<void> {
  if (lines.length > 0 && !process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
}

export async function track(path: string, flags: TrackFlags): Promise<void> {
  const units = unitsOf(flags.unit);
  const ids = units.map(({ id }) => id);
  const recorder = flags.annotate === undefined ? null : await Recorder.open(flags.annotate, path);
  const progress = new Progress(process.stderr);
  let follower: Follower | undefined;
  let report: TrackReport | undefined;
  try {
    for await (const { picture, timeS, framesPerS, durationS } of framesOf(path)) {
      follower ??= await followerFor(picture, units, flags);
      const startMs = performance.now();
      report = follower.follow(picture, timeS);
      const ms = performance.now() - startMs;
      progress.clear();
      await print(flags.json ? [frameJson(report, ids, timeS, ms)] : eventLines(report, timeS));
      progress.show(timeS, durationS);
      await recorder?.add(await (await import('./annotate')).annotate(picture, report), framesPerS);
    }
  } finally {
    progress.clear();
    if (report && !flags.json) await print(lastPlaces(report));
    await recorder?.close();
  }
  if (follower?.obstacle) throw failureOf(follower.obstacle);
}
