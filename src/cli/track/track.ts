import type { TrackReport } from '../../referee/track/report';
import { startOpenCv } from '../../vision/image/opencv';
import type { Picture } from '../../vision/image/picture';
import { hintsOf, pixelIn, referenceOf } from '../measure/arguments';
import { printLines } from '../print';
import { Progress } from '../progress';
import { failureOf } from '../refusal';
import { loadEmbedded, loadSegmenter } from '../segmenters';
import { type TrackFlags, type UnitArgument, unitsOf } from './arguments';
import { Follower } from './follower';
import { eventLines, frameJson, lastPlaces } from './output';
import { Recorder } from './recorder';
import { framesOf } from './video';

async function followerFor(first: Picture, units: readonly UnitArgument[], flags: TrackFlags): Promise<Follower> {
  const request = referenceOf(flags, first);
  const hints = hintsOf(flags, first);
  for (const { id, x, y } of units) pixelIn(first, `--unit ${id}`, x, y);
  const quick = await loadEmbedded();
  return new Follower({ cv: await startOpenCv(), segmenter: await loadSegmenter(quick), quick, request, hints, units });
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
      report = await follower.follow(picture, timeS);
      const ms = performance.now() - startMs;
      progress.clear();
      await printLines(
        flags.json ? [frameJson(report, ids, timeS, ms, follower.job.segmenter.name)] : eventLines(report, timeS),
      );
      progress.show(timeS, durationS, 's');
      await recorder?.add(await (await import('./annotate')).annotate(picture, report), framesPerS);
    }
  } finally {
    progress.clear();
    if (report && !flags.json) await printLines(lastPlaces(report));
    await recorder?.close();
  }
  if (follower?.obstacle) throw failureOf(follower.obstacle);
}
