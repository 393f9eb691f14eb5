// What the page keeps so that a new worker can go on where a dead one stopped, in the same table coordinates.

import type { Errand, Instruction } from '../../referee/camera/errand';
import type { TrackReport } from '../../referee/track/report';
import { type Calibration, isRefusal } from '../../vision/calibrate/calibration';
import type { Brief, Seen } from '../vision/surveyor';

interface Keepsake<Bitmap> {
  readonly bitmap: Bitmap;
  readonly calibration: Calibration;
  /** Its errand has the tracker follow all that it followed. */
  readonly brief: Brief;
}

/** A keepsake that this many new workers have died over may be what kills them. */
const MOST_TRIES = 2;

function followAgain({ units, parts }: TrackReport): Instruction[] {
  return [
    ...units.map(
      ({ id, sighting, facingDeg }): Instruction => ({
        type: 'follow',
        unit: id,
        sighting,
        size: sighting.size,
        facingDeg,
      }),
    ),
    ...parts.map(({ id, from, place }): Instruction => ({ type: 'part-is-here', part: id, from, place })),
  ];
}

/** Keeps the last picture in which every toy stood where the tracker says, so that a move made meanwhile is still seen. */
export class Recollection<Bitmap extends { close(): void }> {
  private kept: Keepsake<Bitmap> | null = null;
  private report: TrackReport | null = null;
  private hills: readonly Instruction[] = [];
  private unanswered: readonly Instruction[] = [];
  private tries = 0;

  noteErrand(errand: Errand | undefined): void {
    this.unanswered = errand?.instructions ?? [];
    const hills = this.unanswered.findLast(({ type }) => type === 'hills');
    if (hills) this.hills = [hills];
  }

  /** Takes over a live frame, and closes it when it is no longer needed. A still picture stays the screen's. */
  noteAnswer(bitmap: Bitmap, brief: Brief, { result, report: news }: Seen): void {
    this.unanswered = [];
    this.tries = 0;
    if (news) this.report = news;
    const report = brief.errand && this.report;
    const isSettled = !report || (report.status === 'watching' && report.questions.length === 0);
    const hasChanged = news?.events.some(({ type }) => type !== 'question' && type !== 'newcomer');
    if (!isRefusal(result) && (isSettled || hasChanged || !this.kept))
      this.keep({ bitmap, calibration: result, brief });
    else if (brief.live) bitmap.close();
  }

  /** For a new worker. Null if there is nothing to go on from. */
  recall(): Keepsake<Bitmap> | null {
    if (++this.tries > MOST_TRIES) this.forget();
    const { kept, report } = this;
    if (!kept) return null;
    const instructions = report && [...this.hills, ...followAgain(report), ...this.unanswered];
    return {
      ...kept,
      brief: { ...kept.brief, errand: instructions ? { instructions, wantsReport: true } : undefined },
    };
  }

  /** Table coordinates have started again. */
  forget(): void {
    this.keep(null);
    this.report = null;
    this.hills = [];
    this.unanswered = [];
    this.tries = 0;
  }

  private keep(keepsake: Keepsake<Bitmap> | null): void {
    if (this.kept?.brief.live) this.kept.bitmap.close();
    this.kept = keepsake;
  }
}
