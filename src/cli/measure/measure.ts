import type { Refusal } from '../../vision/calibrate/calibration';
import { focalFromExif } from '../../vision/calibrate/exif';
import { findThings } from '../../vision/reconstruct/find';
import type { Look } from '../../vision/reconstruct/look';
import { sightTap } from '../../vision/reconstruct/sight-tap';
import { type Sighting, sightPoint } from '../../vision/reconstruct/sighting';
import { ScenePipeline } from '../../vision/scene/pipeline';
import { openDebugFolder, writeStage } from '../debug-pictures';
import { checkOutput, writeUserFile } from '../files';
import { openPhoto } from '../picture';
import { loadReaders } from '../readers';
import { failureOf } from '../refusal';
import { annotate, stagesOf } from './annotate';
import { hintsOf, pixelOf, referenceOf, toyOf } from './arguments';
import type { MeasureFlags } from './flags';
import { type MeasuredItem, pairsOf, reportOf } from './report';
import { tableOf } from './table';

function itemOf(flag: string, tap: MeasuredItem['tap'], sighting: Sighting | Refusal): MeasuredItem {
  if (sighting.kind === 'refused') throw failureOf(sighting, `${flag} ${tap.x},${tap.y}: `);
  return { tap, sighting };
}

export async function measure(path: string, flags: MeasureFlags): Promise<void> {
  await checkOutput('--annotate', flags.annotate, path, 'photo');
  await openDebugFolder(flags.debug);
  const { picture, bytes } = await openPhoto(path);
  const request = referenceOf(flags, picture);
  const hints = { ...hintsOf(flags, picture, focalFromExif(bytes, picture)), isFile: flags.focalPx === undefined };
  const points = (flags.point ?? []).map((text) => pixelOf(picture, '--point', text));
  const toys = (flags.toy ?? []).map((text) => toyOf(picture, text));

  const pipeline = new ScenePipeline(await loadReaders());
  const { calibration } = pipeline.update({
    picture,
    timeS: 0,
    requests: [request],
    hints,
    live: false,
    follow: false,
  });
  if (flags.debug !== undefined) await writeStage(flags.debug, '0-picture', picture);
  if (calibration.kind === 'refused') throw failureOf(calibration);

  const items = points.map((tap) => itemOf('--point', tap, sightPoint(calibration, tap)));
  const segmenter = toys.length > 0 || flags.find ? await (await import('../segmenters')).loadSegmenter() : undefined;
  let found: Sighting[] | undefined;
  if (segmenter) {
    const look: Look = { picture, calibration, segmenter };
    for (const { tap, baseCm } of toys) items.push(itemOf('--toy', tap, await sightTap(look, tap, { baseCm })));
    if (flags.find) found = await findThings(look);
  }

  const measurement = {
    calibration,
    items,
    pairs: pairsOf(items.map(({ sighting }) => sighting)),
    found,
    segmenter: segmenter?.name,
  };
  if (flags.annotate !== undefined) await writeUserFile(flags.annotate, await annotate(picture, measurement));
  if (flags.debug !== undefined)
    for (const [name, marks] of Object.entries(stagesOf(picture, measurement)))
      await writeStage(flags.debug, name, picture, marks);
  console.log(flags.json ? JSON.stringify(reportOf(measurement)) : tableOf(measurement));
}
