// The one way from a picture to the scene: frame, pose, changes, detections, objects.

import { type Calibration, isRefusal, type Readers, type Refusal } from '../calibrate/calibration';
import type { Picture } from '../image/picture';
import type { CalibratedPicture } from '../reconstruct/look';
import type { QuickSegmenter } from '../segment/embedded';
import type { FindPeople } from '../track/detect/people';
import { frameOf } from '../track/frame';
import { EMPTY_SCENE } from '../track/objects/scene';
import { PoseTracker } from '../track/pose/pose-tracker';
import { applyCommand, type SceneCommand } from './commands';
import { Follower, type FollowerStage } from './follower';
import { type Activity, type ReferenceBrief, ReferenceReader } from './reference-reader';

export interface FrameInput extends ReferenceBrief {
  /** It must stay unchanged until the next frame has been given. */
  readonly picture: Picture;
  readonly timeS: number;
  /** Whether to follow the scene's objects. Without, only the camera is kept. */
  readonly follow: boolean;
}

/** `waiting` is for a clear view of somewhere. `no-reference` lasts until the sheet or the tape is first read. */
export type SceneStatus = 'no-reference' | 'lost' | 'waiting' | 'watching';

export interface SceneUpdate {
  readonly timeS: number;
  /** This frame's camera with its covariance, or advice on how to get one. */
  readonly calibration: Calibration | Refusal;
  readonly status: SceneStatus;
  /** Every object stands where the scene says, in this very picture. */
  readonly isSettled: boolean;
  /** Table coordinates have started again, and the scene is empty. */
  readonly isNewFloor: boolean;
}

export interface PipelineOptions {
  /** Needed only to follow objects. */
  readonly segmenter?: QuickSegmenter;
  readonly findPeople?: FindPeople;
  /** Never starts table coordinates again, however unlike the old floor a frame is. */
  readonly keepsFloor?: boolean;
  /** Is shown each stage's result, to draw it. */
  readonly debug?: (stage: FollowerStage) => void;
}

/** After this many good readings in a row that cannot be joined to the old floor, a new one is begun. */
const MOST_STRAY_READINGS = 2;

export class ScenePipeline {
  /** The very same object for as long as nothing in it changes. */
  scene = EMPTY_SCENE;
  /** The last picture that could be measured. */
  shown: (CalibratedPicture & { readonly timeS: number }) | null = null;
  private readonly options: PipelineOptions;
  private readonly reader: ReferenceReader;
  private pose = new PoseTracker();
  private follower: Follower;
  private status: SceneStatus = 'no-reference';
  /** Of the camera when the reference was last read. It changes with the keyframe, and only then can a reading add to it. */
  private readWith: Calibration['covariance'] | null = null;
  private strayReadings = 0;

  constructor(readers: Readers, options: PipelineOptions = {}) {
    this.options = options;
    this.reader = new ReferenceReader(readers);
    this.follower = new Follower(options);
  }

  command(commands: readonly SceneCommand[]): void {
    if (commands.length === 0) return;
    this.scene = commands.reduce(applyCommand, this.scene);
    this.follower.sync(this.scene);
  }

  /** Someone is about to measure in the last picture. It is kept, to learn from it what they find there. */
  hold(): void {
    if (this.shown) this.follower.hold(this.shown);
  }

  /** Takes up the table coordinates in which another pipeline calibrated this picture. */
  resume(picture: Picture, calibration: Calibration): void {
    this.pose.follow(frameOf(picture), calibration);
  }

  update(input: FrameInput): SceneUpdate {
    const { picture, timeS, live, follow } = input;
    const reading = this.reader.read(picture, timeS, input, this.activity(follow), this.shown?.calibration.sheets);
    if (this.shown && follow && !reading && this.status === 'watching' && this.follower.canSkip(picture, timeS)) {
      this.shown = { ...this.shown, picture, timeS };
      return { timeS, calibration: this.shown.calibration, status: this.status, isSettled: true, isNewFloor: false };
    }
    const frame = frameOf(picture);
    let calibration = this.pose.follow(frame, reading);
    if (!isRefusal(calibration)) this.strayReadings = 0;
    else if (reading && !isRefusal(reading)) this.strayReadings += live ? 1 : MOST_STRAY_READINGS;
    const isNewFloor =
      !this.options.keepsFloor && (this.strayReadings >= MOST_STRAY_READINGS || this.follower.hasLostEverything);
    if (isNewFloor) {
      Object.assign(this, {
        scene: EMPTY_SCENE,
        pose: new PoseTracker(),
        follower: new Follower(this.options),
        strayReadings: 0,
      });
      calibration = this.pose.follow(frame, reading && !isRefusal(reading) ? reading : calibration);
    }
    if (isRefusal(calibration)) return this.refuse(timeS, calibration);

    if (this.shown && calibration.isDisputed !== this.shown.calibration.isDisputed) this.passOnDispute(calibration);
    this.shown = { picture, calibration, timeS };
    if (reading) this.readWith = calibration.covariance;
    if (this.pose.superseded) this.follower.correct(this.pose.superseded, calibration.camera);
    if (this.pose.relocalised || !follow) this.follower.interrupt(this.pose.relocalised);
    this.status = follow && this.follower.follow({ ...this.shown, frame }) ? 'waiting' : 'watching';
    if (!live) this.hold();
    this.scene = this.follower.publish(this.scene);
    return { timeS, calibration, status: this.status, isSettled: !follow || this.follower.isSettled, isNewFloor };
  }

  /** A tape that is laid down later puts in doubt what was measured before it. */
  private passOnDispute({ isDisputed }: Calibration): void {
    this.command(
      this.scene.objects.map(({ id, sighting }) => ({
        type: 'edit',
        id,
        facts: { sighting: { ...sighting, estimate: { ...sighting.estimate, isDisputed } } },
      })),
    );
  }

  private refuse(timeS: number, refusal: Refusal): SceneUpdate {
    const { cause } = this.reader;
    this.status = this.shown ? 'lost' : 'no-reference';
    this.follower.interrupt(false);
    this.scene = this.follower.publish(this.scene, true);
    const calibration = cause && !(this.shown && cause.reason === 'no-reference') ? cause : refusal;
    return { timeS, calibration, status: this.status, isSettled: false, isNewFloor: false };
  }

  private activity(follow: boolean): Activity {
    if (this.status === 'no-reference' || this.status === 'lost') return 'lost';
    if (!follow) return 'aiming';
    return this.status === 'waiting' || this.shown?.calibration.covariance === this.readWith ? 'resting' : 'following';
  }
}
