// The tracker's stages as pictures, for `--debug`.
import { type Colour, colourAt } from '../../vision/image/colour';
import type { Picture } from '../../vision/image/picture';
import { pixelsOf } from '../../vision/image/regions';
import { enlarged } from '../../vision/image/shrink';
import type { FollowerStage } from '../../vision/scene/follower';
import type { ChangedFrame } from '../../vision/track/change/change-detector';
import { writeStage } from '../debug-pictures';
import { line } from '../drawing';

const TINTS: Record<'hand' | 'changed' | 'settled' | 'calm', Colour> = {
  hand: [255, 0, 0],
  changed: [255, 255, 0],
  settled: [0, 255, 0],
  calm: [0, 120, 255],
};

function tintedChanges({ frame: { small }, blobs, verdict }: ChangedFrame): Picture {
  const data = small.data.slice();
  const paint = (pixels: readonly number[], tint: Colour): void => {
    for (const pixel of pixels)
      data.set(
        colourAt(small, pixel).map((level, channel) => (level + tint[channel]) / 2),
        4 * pixel,
      );
  };
  for (const { pixels, intrudes } of blobs) paint(pixels, intrudes ? TINTS.hand : TINTS.changed);
  paint(verdict?.calm ?? [], TINTS.calm);
  paint(pixelsOf(verdict?.settled ?? []), TINTS.settled);
  return { ...small, data };
}

/** Frames in which nothing differs from the background are left out. */
export async function drawStage(folder: string, stage: FollowerStage, timeS: number): Promise<void> {
  const { frame, before, blobs, verdict } = stage.changed;
  const name = timeS.toFixed(2).padStart(7, '0');
  if (stage.name === 'changes') {
    if (blobs.length === 0) return;
    if (verdict) await writeStage(folder, `${name}-1-background`, before);
    await writeStage(folder, `${name}-2-changes`, tintedChanges(stage.changed));
    return;
  }
  const marks = stage.observation.detections.flatMap(({ sighting }) =>
    (sighting.outline?.contours ?? []).map((contour) =>
      line(
        contour.map((pixel) => enlarged(pixel, 1 / frame.scale)),
        '#ff00ff',
        'polygon',
      ),
    ),
  );
  if (marks.length > 0) await writeStage(folder, `${name}-3-detections`, frame.small, marks);
}
