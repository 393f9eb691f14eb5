// What the page keeps so that a new worker can go on where a dead one stopped, in the same table coordinates.

import { type Calibration, isRefusal } from '../../vision/calibrate/calibration';
import type { FrameAnswer, FrameRequest } from '../vision/frames';

interface Kept<Bitmap> {
  readonly bitmap: Bitmap;
  readonly request: FrameRequest & { readonly resume: Calibration };
}

/** A picture that this many new workers have died over may be what kills them. */
const MOST_TRIES = 2;

/** The last picture in which every toy stood where the scene says, so that a move made meanwhile is still seen. */
export class Checkpoint<Bitmap extends { close(): void }> {
  private kept: Kept<Bitmap> | null = null;
  private tries = 0;

  /** Takes over a live frame, and closes it when it is no longer needed. A still picture stays the screen's. */
  offer(bitmap: Bitmap, request: FrameRequest, { calibration, isSettled }: FrameAnswer, hasMoves: boolean): void {
    this.tries = 0;
    if (!isRefusal(calibration) && (isSettled || hasMoves || !this.kept))
      this.keep({ bitmap, request: { ...request, commands: [], requests: [], isFresh: false, resume: calibration } });
    else if (request.live) bitmap.close();
  }

  /** Null if there is nothing to go on from. */
  recall(): Kept<Bitmap> | null {
    if (++this.tries > MOST_TRIES) this.forget();
    return this.kept;
  }

  forget(): void {
    this.keep(null);
    this.tries = 0;
  }

  private keep(kept: Kept<Bitmap> | null): void {
    if (this.kept?.request.live) this.kept.bitmap.close();
    this.kept = kept;
  }
}
