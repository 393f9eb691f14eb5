import type { TrackReport } from '../../referee/track/report';
import { Tracker } from '../../referee/track/tracker';
import { calibrate } from '../../vision/calibrate/calibrate';
import {
  type Calibration,
  type CalibrationHints,
  isRefusal,
  type ReferenceRequest,
  type Refusal,
  refuse,
} from '../../vision/calibrate/calibration';
import type { OpenCv } from '../../vision/image/opencv';
import type { Picture } from '../../vision/image/picture';
import { sightTap } from '../../vision/reconstruct/sight-tap';
import type { QuickSegmenter } from '../../vision/segment/embedded';
import type { Segmenter } from '../../vision/segment/segmenter';
import { frameOf } from '../../vision/track/frame';
import { PoseTracker } from '../../vision/track/pose/pose-tracker';
import { pixelIn } from '../measure/arguments';
import { failureOf } from '../refusal';
import type { UnitArgument } from './arguments';

interface Job {
  readonly cv: OpenCv;
  /** Outlines the units that were tapped. Later frames cannot wait for it, and have `quick`. */
  readonly segmenter: Segmenter;
  readonly quick: QuickSegmenter;
  readonly request: ReferenceRequest;
  readonly hints: CalibrationHints;
  readonly units: readonly UnitArgument[];
}

const START_NOT_FOUND = refuse(
  'no-reference',
  'The reference is not in the first frame, and shows only once the camera has turned away: start the video with both in view.',
);

/** Feeds a video to the tracker, reading the reference when it asks, and adding the units that were tapped at the start. */
export class Follower {
  /** Why the units have no place yet. Null once they have. */
  obstacle: Refusal | null = START_NOT_FOUND;
  readonly job: Job;
  private readonly tracker: Tracker;
  /** Kept only until there is a camera for it. */
  private first: Picture | null = null;
  private sheets: CalibrationHints['sheets'];

  constructor(job: Job) {
    this.job = job;
    this.tracker = new Tracker(job.quick);
  }

  async follow(picture: Picture, timeS: number): Promise<TrackReport> {
    const reading = this.tracker.wantsReading(timeS) ? this.read(picture, timeS) : null;
    if (reading && this.obstacle) {
      const start = this.first && !isRefusal(reading) ? this.carriedBack(reading, picture, this.first) : reading;
      if (isRefusal(start)) return this.wait(start, picture, timeS);
      await this.start(this.first ?? picture, start);
      if (timeS === 0) return this.tracker.report();
    }
    return this.tracker.see(picture, timeS, { reading });
  }

  private read(picture: Picture, timeS: number): Calibration | Refusal | null {
    const { cv, request, hints } = this.job;
    if (timeS === 0) return calibrate(cv, picture, request, hints);
    // Taps belong to the first frame, and a tape has no origin to come back to.
    const readable = request.kind === 'auto' || request.kind === 'marker' || (request.kind === 'tape' && this.obstacle);
    if (!readable) return null;
    const reading = calibrate(cv, picture, request, {
      ...hints,
      gravity: undefined,
      sheets: this.sheets,
      quick: !this.obstacle,
    });
    if (!isRefusal(reading)) this.sheets = reading.sheets;
    return reading;
  }

  /** A hand may cover the reference at first. The floor carries a later reading back to the frame that was tapped. */
  private carriedBack(reading: Calibration, picture: Picture, first: Picture): Calibration | Refusal {
    const keeper = new PoseTracker();
    keeper.follow(frameOf(picture), reading);
    const start = keeper.follow(frameOf(first), null);
    return isRefusal(start) ? START_NOT_FOUND : start;
  }

  private wait(refusal: Refusal, picture: Picture, timeS: number): TrackReport {
    const { kind } = this.job.request;
    if (refusal.reason === 'bad-argument' || kind === 'rectangle' || kind === 'tape-marks') throw failureOf(refusal);
    this.first ??= { ...picture, data: picture.data.slice() };
    this.obstacle = refusal;
    return this.tracker.see(picture, timeS, { reading: refusal });
  }

  private async start(picture: Picture, reading: Calibration): Promise<void> {
    this.tracker.see(picture, 0, { reading });
    for (const { id, x, y, size } of this.job.units) {
      const tap = pixelIn(picture, `--unit ${id}`, x, y);
      const seen = await sightTap({ picture, calibration: reading, segmenter: this.job.segmenter }, tap, {
        insist: true,
      });
      const refusal = isRefusal(seen) ? seen : this.tracker.addUnit(id, seen.outline ? seen : tap, { size });
      if (refusal) throw failureOf(refusal, `--unit ${id}: `);
    }
    [this.first, this.obstacle, this.sheets] = [null, null, reading.sheets];
  }
}
