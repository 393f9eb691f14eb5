import type { Picture } from '../../vision/image/picture';
import type { FollowerStage } from '../../vision/scene/follower';
import { openDebugFolder } from '../debug-pictures';
import { hintsOf, pixelIn, referenceOf } from '../measure/arguments';
import { printLines } from '../print';
import { Progress } from '../progress';
import { loadReaders } from '../readers';
import { failureOf } from '../refusal';
import { loadEmbedded, loadSegmenter } from '../segmenters';
import { type TrackFlags, type UnitArgument, unitsOf } from './arguments';
import { eventLines, frameJson, lastPlaces } from './output';
import { Recorder } from './recorder';
import { drawStage } from './stages';
import { framesOf } from './video';
import { type FrameReport, type TrackJob, VideoTracker } from './video-tracker';

async function trackerFor(
  first: Picture,
  units: readonly UnitArgument[],
  flags: TrackFlags,
  debug: TrackJob['debug'],
): Promise<VideoTracker> {
  const request = referenceOf(flags, first);
  const hints = hintsOf(flags, first);
  for (const { id, x, y } of units) pixelIn(first, `--unit ${id}`, x, y);
  const quick = await loadEmbedded();
  return new VideoTracker({
    readers: await loadReaders(),
    segmenter: await loadSegmenter(quick),
    quick,
    request,
    hints,
    units,
    debug,
  });
}

export async function track(path: string, flags: TrackFlags): Promise<void> {
  const units = unitsOf(flags.unit);
  const ids = units.map(({ id }) => id);
  const recorder = flags.annotate === undefined ? null : await Recorder.open(flags.annotate, path);
  await openDebugFolder(flags.debug);
  const stages: FollowerStage[] = [];
  const progress = new Progress(process.stderr);
  let tracker: VideoTracker | undefined;
  let report: FrameReport | undefined;
  try {
    for await (const { picture, timeS, framesPerS, durationS } of framesOf(path)) {
      tracker ??= await trackerFor(picture, units, flags, (stage) => stages.push(stage));
      const startMs = performance.now();
      report = await tracker.follow(picture, timeS);
      const ms = performance.now() - startMs;
      progress.clear();
      await printLines(
        flags.json ? [frameJson(report, ids, timeS, ms, tracker.job.segmenter.name)] : eventLines(report, timeS),
      );
      for (const stage of stages.splice(0)) if (flags.debug !== undefined) await drawStage(flags.debug, stage, timeS);
      progress.show(timeS, durationS, 's');
      await recorder?.add(await (await import('./annotate')).annotate(picture, report), framesPerS);
    }
  } finally {
    progress.clear();
    if (report && !flags.json) await printLines(lastPlaces(report));
    await recorder?.close();
  }
  if (tracker?.obstacle) throw failureOf(tracker.obstacle);
}
