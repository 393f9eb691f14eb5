import {
  type CalibrationHints,
  isRefusal,
  type Readers,
  type ReferenceRequest,
  type Refusal,
  refuse,
} from '../../vision/calibrate/calibration';
import type { Picture } from '../../vision/image/picture';
import { sightTap } from '../../vision/reconstruct/sight-tap';
import { eventsBetween, type SceneEvent } from '../../vision/scene/events';
import { type PipelineOptions, ScenePipeline, type SceneUpdate } from '../../vision/scene/pipeline';
import type { QuickSegmenter } from '../../vision/segment/embedded';
import type { Segmenter } from '../../vision/segment/segmenter';
import type { Scene } from '../../vision/track/objects/scene';
import { pixelIn } from '../measure/arguments';
import { failureOf } from '../refusal';
import type { UnitArgument } from './arguments';

export interface TrackJob {
  readonly readers: Readers;
  /** Outlines the units that were tapped. Later frames cannot wait for it, and have `quick`. */
  readonly segmenter: Segmenter;
  readonly quick: QuickSegmenter;
  readonly request: ReferenceRequest;
  readonly hints: CalibrationHints;
  readonly units: readonly UnitArgument[];
  readonly debug?: PipelineOptions['debug'];
}

export interface FrameReport extends SceneUpdate {
  readonly scene: Scene;
  readonly events: readonly SceneEvent[];
}

const START_NOT_FOUND = refuse(
  'no-reference',
  'The reference is not in the first frame, and shows only once the camera has turned away: start the video with both in view.',
);

/** Feeds a video to the pipeline, and adds the units that were tapped in its first frame. */
export class VideoTracker {
  /** Why the units have no place yet. Null once they have. */
  obstacle: Refusal | null = START_NOT_FOUND;
  readonly job: TrackJob;
  private pipeline: ScenePipeline;
  /** Kept only until there is a camera for it. */
  private first: Picture | null = null;

  constructor(job: TrackJob) {
    this.job = job;
    this.pipeline = this.newPipeline();
  }

  async follow(picture: Picture, timeS: number): Promise<FrameReport> {
    const before = this.pipeline.scene;
    const update = this.obstacle ? await this.start(picture, timeS) : this.see(picture, timeS);
    const { scene } = this.pipeline;
    return { ...update, scene, events: eventsBetween(before, scene) };
  }

  private newPipeline(): ScenePipeline {
    return new ScenePipeline(this.job.readers, { segmenter: this.job.quick, keepsFloor: true, debug: this.job.debug });
  }

  /** Taps and gravity belong to the first frame, and a tape has no origin to come back to. */
  private see(picture: Picture, timeS: number, mayRead = true): SceneUpdate {
    const { request, hints } = this.job;
    const isReadable =
      request.kind === 'auto' || request.kind === 'marker' || (request.kind === 'tape' && this.obstacle);
    const requests = mayRead && (timeS === 0 || isReadable) ? [request] : [];
    const told = timeS === 0 ? hints : { ...hints, gravity: undefined };
    return this.pipeline.update({ picture, timeS, requests, hints: told, live: true, follow: !this.obstacle });
  }

  /** A hand may cover the reference at first. The floor carries a later reading back to the frame that was tapped. */
  private async start(picture: Picture, timeS: number): Promise<SceneUpdate> {
    const update = this.see(picture, timeS);
    const { calibration } = this.first && !isRefusal(update.calibration) ? this.see(this.first, 0, false) : update;
    if (isRefusal(calibration)) {
      const { kind } = this.job.request;
      if (calibration.reason === 'bad-argument' || kind === 'rectangle' || kind === 'tape-marks')
        throw failureOf(calibration);
      this.first ??= { ...picture, data: picture.data.slice() };
      this.obstacle = calibration === update.calibration ? calibration : START_NOT_FOUND;
      if (calibration !== update.calibration) this.pipeline = this.newPipeline();
      return { ...update, calibration: this.obstacle, status: 'no-reference' };
    }
    const tapped = this.first ?? picture;
    this.pipeline.hold();
    for (const { id, x, y } of this.job.units) {
      const look = { picture: tapped, calibration, segmenter: this.job.segmenter };
      const seen = await sightTap(look, pixelIn(tapped, `--unit ${id}`, x, y), { insist: true });
      if (isRefusal(seen)) throw failureOf(seen, `--unit ${id}: `);
      this.pipeline.command([
        { type: 'observe', id, sighting: { ...seen, timeS: 0 }, facts: { kind: 'unit', label: id, isKept: true } },
      ]);
    }
    [this.first, this.obstacle] = [null, null];
    const begun = this.see(tapped, 0, false);
    return timeS === 0 ? begun : this.see(picture, timeS);
  }
}
