// A recorded walk, from its frames to the field. The live camera does the same in two workers.

import type { Camera } from '../../geometry/camera';
import {
  type Calibration,
  type CalibrationHints,
  isRefusal,
  type Readers,
  type ReferenceRequest,
  type Refusal,
} from '../calibrate/calibration';
import type { Picture } from '../image/picture';
import type { CalibratedPicture } from '../reconstruct/look';
import type { Field } from '../reconstruct/scan/field';
import { LAST_STEP, stepsFrom } from '../reconstruct/scan/keyframes';
import { hasBaseline, Survey } from '../reconstruct/scan/survey';
import type { Segmenter } from '../segment/segmenter';
import { LOST } from '../track/pose/pose-tracker';
import { ScenePipeline } from './pipeline';

interface WalkJob {
  readonly readers: Readers;
  readonly segmenter: Segmenter;
  readonly request: ReferenceRequest;
  readonly hints: CalibrationHints;
}

export interface WalkResult extends Field {
  readonly calibration: Calibration;
  readonly keyframes: readonly Camera[];
  readonly warnings: readonly string[];
}

const TOO_STILL = 'The phone hardly moved, so heights are guessed from one view: walk a step or two round the field.';
const PARTLY_LOST =
  'The camera lost its place for part of the walk, and what it saw then is left out: move more slowly.';
/** A blurred frame or two loses nothing. */
const MOST_LOST_SHARE = 0.2;

export class Walk {
  private readonly job: WalkJob;
  private readonly pipeline: ScenePipeline;
  private readonly survey = new Survey();
  private readonly keyframes: Camera[] = [];
  private last: CalibratedPicture | Refusal = LOST;
  private readonly frames = { all: 0, lost: 0 };

  constructor(job: WalkJob) {
    this.job = job;
    this.pipeline = new ScenePipeline(job.readers, { keepsFloor: true });
  }

  /** The picture's memory may be used again after the next call. */
  async see(picture: Picture, timeS: number): Promise<void> {
    const { request, hints } = this.job;
    const isFirst = this.frames.all++ === 0;
    // Taps and gravity belong to the first frame, and a tape has no origin to come back to.
    const isReadable =
      isFirst ||
      request.kind === 'auto' ||
      request.kind === 'marker' ||
      (request.kind === 'tape' && isRefusal(this.last));
    const brief = { requests: isReadable ? [request] : [], hints: isFirst ? hints : { ...hints, gravity: undefined } };
    const { calibration } = this.pipeline.update({ picture, timeS, ...brief, live: true, follow: false });
    if (isRefusal(calibration)) {
      this.frames.lost++;
      if (isRefusal(this.last) && (isReadable || isFirst)) this.last = calibration;
      return;
    }
    const steps = stepsFrom(this.keyframes, calibration.camera);
    const kept = steps >= LAST_STEP ? { ...picture, data: picture.data.slice() } : picture;
    this.last = { picture: kept, calibration };
    if (steps >= 1) await this.take(this.last);
  }

  async finish(): Promise<WalkResult | Refusal> {
    const { last, keyframes, survey, frames } = this;
    if (isRefusal(last)) return last;
    if (stepsFrom(keyframes, last.calibration.camera) >= LAST_STEP) await this.take(last);
    for await (const _ of survey.finish(this.job.segmenter));
    const warnings = [
      ...last.calibration.warnings,
      ...(keyframes.some((camera) => hasBaseline(keyframes[0], camera)) ? [] : [TOO_STILL]),
      ...(frames.lost > MOST_LOST_SHARE * frames.all ? [PARTLY_LOST] : []),
    ];
    return { ...survey.field, calibration: last.calibration, keyframes, warnings };
  }

  private async take(keyframe: CalibratedPicture): Promise<void> {
    this.keyframes.push(keyframe.calibration.camera);
    for await (const _ of this.survey.add({ ...keyframe, segmenter: this.job.segmenter }));
  }
}
