// When each place on the floor last moved, so that one may be judged while a hand is busy at another.

import { dropToFloor, transfer } from '../../../geometry/camera';
import { evenSample } from '../../../geometry/statistics';
import type { Vec2 } from '../../../geometry/units';
import { colourAt, colourBetween, contrastOf } from '../../image/colour';
import { pixelsOf, spotOf } from '../../image/regions';
import { enlarged, reduced } from '../../image/shrink';
import type { Keyframe } from '../frame';
import type { Difference } from './difference';

/** Places are cells of this many centimetres, and motion in one counts for its neighbours too. */
const CELL_CM = 1.5;
/** Frames are compared this many seconds apart at least, or a slow hand would not show. */
const LEAST_STEP_S = 0.09;
/** Of the changed pixels: several to each cell of an arm. */
const MOST_SAMPLES = 1500;
/** A pixel has moved when it differs from the last frame by this many times the threshold of change. */
const MOTION_MULTIPLE = 1.5;
const CELLS_ACROSS = 4096;

function cellAt({ frame, camera }: Keyframe, spot: Vec2): number {
  const place = dropToFloor(camera, enlarged(spot, frame.scale));
  return place ? Math.round(place.y / CELL_CM) * CELLS_ACROSS + Math.round(place.x / CELL_CM) : Number.NaN;
}

export class MotionHistory {
  private readonly movedS = new Map<number, number>();
  private last: (Keyframe & { readonly timeS: number }) | null = null;

  /** Only what differs from the background can have moved. */
  update({ frame, camera, blobs, threshold }: Difference, timeS: number): void {
    const { last } = this;
    if (last && timeS - last.timeS < LEAST_STEP_S) return;
    this.last = { frame, camera, timeS };
    if (blobs.length === 0) this.movedS.clear();
    const cells = new Set<number>();
    for (const pixel of evenSample(pixelsOf(blobs), MOST_SAMPLES)) {
      const spot = spotOf(pixel, frame.small.width);
      const there = last && transfer(camera, last.camera, enlarged(spot, frame.scale));
      const then = last && there && reduced(there, last.frame.scale);
      const was = last && then && colourBetween(last.frame.small, then.x, then.y);
      const cell = cellAt({ frame, camera }, spot);
      const hasMoved = was && contrastOf(was, colourAt(frame.small, pixel)) > MOTION_MULTIPLE * threshold;
      if (hasMoved || !this.movedS.has(cell)) cells.add(cell);
    }
    for (const cell of cells)
      for (const down of [-1, 0, 1])
        for (const across of [-1, 0, 1]) this.movedS.set(cell + down * CELLS_ACROSS + across, timeS);
  }

  /** A change that has not been noted yet is brand new. */
  stillForS(keyframe: Keyframe, spot: Vec2, timeS: number): number {
    return timeS - (this.movedS.get(cellAt(keyframe, spot)) ?? timeS);
  }
}
