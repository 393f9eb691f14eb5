import { isRefusal } from '../../vision/calibrate/calibration';
import { Walk } from '../../vision/scene/walk';
import type { Segmenter } from '../../vision/segment/segmenter';
import { checkOutput, writeUserFile } from '../files';
import { hintsOf, referenceOf } from '../measure/arguments';
import type { ReferenceFlags } from '../measure/flags';
import { Progress } from '../progress';
import { loadReaders } from '../readers';
import { failureOf } from '../refusal';
import { loadSegmenter } from '../segmenters';
import { framesOf } from '../track/video';
import { planOf } from './plan';
import { jsonOf, tableOf } from './report';

export interface ScanFlags extends ReferenceFlags {
  readonly annotate?: string;
  readonly json?: true;
}

export async function scan(path: string, flags: ScanFlags): Promise<void> {
  await checkOutput('--annotate', flags.annotate, path, 'video');
  const progress = new Progress(process.stderr);
  let job: { walk: Walk; segmenter: Segmenter } | undefined;
  try {
    for await (const { picture, timeS, durationS } of framesOf(path)) {
      if (!job) {
        const brief = { request: referenceOf(flags, picture), hints: hintsOf(flags, picture) };
        const [readers, segmenter] = await Promise.all([loadReaders(), loadSegmenter()]);
        job = { walk: new Walk({ readers, segmenter, ...brief }), segmenter };
      }
      progress.show(timeS, durationS, 's');
      await job.walk.see(picture, timeS);
    }
  } finally {
    progress.clear();
  }
  if (!job) return;
  const result = await job.walk.finish();
  if (isRefusal(result)) throw failureOf(result);
  if (flags.annotate !== undefined) await writeUserFile(flags.annotate, await planOf(result));
  console.log(flags.json ? JSON.stringify(jsonOf(result, job.segmenter.name)) : tableOf(result));
}
