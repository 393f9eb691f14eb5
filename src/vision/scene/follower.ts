// Follows the scene's objects through calibrated frames: changes, then detections, then tracks.

import { type Camera, dropToFloor, isInView, project } from '../../geometry/camera';
import { clamp } from '../../geometry/statistics';
import { raise } from '../../geometry/units';
import { subtract } from '../../geometry/vector';
import type { Picture } from '../image/picture';
import type { Hill } from '../reconstruct/hill';
import type { CalibratedPicture } from '../reconstruct/look';
import type { QuickSegmenter } from '../segment/embedded';
import { ChangeDetector, type ChangedFrame } from '../track/change/change-detector';
import { Stillness } from '../track/change/stillness';
import { observeHands } from '../track/detect/hands';
import { observe } from '../track/detect/observe';
import type { FindPeople } from '../track/detect/people';
import { regionUnder, templateOf } from '../track/detect/template';
import { type Frame, frameOf, type LitKeyframe } from '../track/frame';
import { placeOf, type Scene } from '../track/objects/scene';
import { learn, type Observation, slide } from '../track/objects/track';
import { ObjectTracker } from '../track/objects/tracker';

type TimedPicture = CalibratedPicture & { readonly timeS: number };

export type FollowerStage =
  | { readonly name: 'changes'; readonly changed: ChangedFrame }
  | { readonly name: 'detections'; readonly changed: ChangedFrame; readonly observation: Observation };

interface FollowerOptions {
  readonly segmenter?: QuickSegmenter;
  readonly findPeople?: FindPeople;
  readonly debug?: (stage: FollowerStage) => void;
}

/** Even a still scene is looked at in full this often, in seconds, for what the sparse grid missed. */
const FULL_LOOK_EVERY_S = 2;
/** A slow phone's frames count as no more than this many seconds apart, so that a hand seen twice is not taken to rest. */
const LONGEST_STEP_S = 0.2;
/** About 1 MB each: enough for a few taps and a search that are being answered at once. */
const MOST_HELD_FRAMES = 6;

export class Follower {
  /** The camera came back by the reference alone, and nothing is where it was: this is another floor. */
  hasLostEverything = false;
  private readonly options: FollowerOptions;
  private readonly tracker = new ObjectTracker();
  private readonly detector = new ChangeDetector();
  private readonly stillness = new Stillness();
  private held: (LitKeyframe & { readonly timeS: number })[] = [];
  private hills: readonly Hill[] = [];
  private judging: {
    readonly changed: ChangedFrame;
    readonly steps: Generator<void, Observation>;
  } | null = null;
  private isWaiting = false;
  private doubtsFloor = false;
  private looked = { timeS: Number.NEGATIVE_INFINITY, clockS: 0 };

  constructor(options: FollowerOptions) {
    this.options = options;
  }

  hold({ picture, calibration: { camera }, timeS }: TimedPicture): void {
    if (this.held[0]?.timeS === timeS) return;
    this.held = [{ frame: frameOf(picture), camera, light: this.detector.light, timeS }, ...this.held].slice(
      0,
      MOST_HELD_FRAMES,
    );
  }

  /** A toy's template comes from the frame that it was outlined in, since it may have been moved while that took. */
  sync(scene: Scene): void {
    this.hills = scene.hills;
    for (const track of this.tracker.sync(scene)) {
      const keyframe = this.held.find(({ timeS }) => timeS === track.sighting.timeS);
      const { outline, body } = track.sighting;
      if (keyframe && outline) learn(track, templateOf(keyframe, regionUnder(keyframe.frame, outline), body));
    }
  }

  publish(scene: Scene, isLost = false): Scene {
    return this.tracker.publish(scene, isLost);
  }

  get isSettled(): boolean {
    return this.detector.isIdle && !this.judging && !this.tracker.hasWork;
  }

  canSkip(picture: Picture, timeS: number): boolean {
    return this.isSettled && timeS - this.looked.timeS < FULL_LOOK_EVERY_S && this.stillness.isStill(picture);
  }

  /** Frames have been missed, so every object is checked again. */
  interrupt(isRelocalised: boolean): void {
    this.doubtsFloor ||= isRelocalised && this.tracker.followed.length > 0;
    this.detector.interrupt();
    for (const track of this.tracker.tracks) track.isUnchecked = true;
  }

  /** The camera that was thought to be `from` is really `to`. What is in view stays where it is in the picture. */
  correct(from: Camera, to: Camera): void {
    this.detector.correct(from, to);
    for (const track of this.tracker.tracks) {
      const place = placeOf(track);
      const pixel = project(from, place);
      const truly = pixel && isInView(from, pixel) && dropToFloor(to, pixel, place.z);
      if (truly) slide(track, subtract(raise(truly, place.z), place));
    }
  }

  /** True while some place waits to be judged. */
  follow({ picture, calibration, frame, timeS }: TimedPicture & { readonly frame: Frame }): boolean {
    const { segmenter, findPeople, debug } = this.options;
    if (!segmenter) return false;
    const elapsedS = clamp(timeS - this.looked.timeS, 0, LONGEST_STEP_S);
    const clockS = this.looked.clockS + elapsedS;
    this.looked = { timeS, clockS };
    const { tracker } = this;
    const { camera } = calibration;
    const people = findPeople?.(picture, camera, tracker.followed, this.isWaiting) ?? [];
    const changed = this.detector.watch(
      { frame, camera },
      clockS,
      people,
      this.judging ? 'busy' : tracker.hasWork ? 'asked' : 'free',
    );
    debug?.({ name: 'changes', changed });
    // The background already shows what is being judged, so a toy that has left would seem to be in its place.
    const hands = observeHands(changed, tracker.followed).map((seen) => ({
      ...seen,
      isObscured: seen.isObscured || (this.judging !== null && seen.track.isObscured),
    }));
    tracker.noteHands(hands, clockS, elapsedS);
    const { verdict } = changed;
    if (verdict) {
      // Judging outlasts the frame, whose pixels may then be reused.
      const kept = { ...picture, data: picture.data.slice() };
      const view = { ...changed, verdict, picture: kept, calibration, segmenter, hills: this.hills };
      this.judging = { changed, steps: observe(view, tracker.tracks) };
    }
    this.judgeOn();
    this.stillness.remember(picture);
    this.isWaiting = this.judging !== null || (verdict?.waiting ?? changed.blobs).some(({ intrudes }) => intrudes);
    return this.isWaiting;
  }

  /** The network's work on one settled picture is spread over the frames that follow it, a step in each. */
  private judgeOn(): void {
    const step = this.judging?.steps.next();
    if (!this.judging || !step?.done) return;
    const observation = step.value;
    this.options.debug?.({ name: 'detections', changed: this.judging.changed, observation });
    this.judging = null;
    this.tracker.review(observation);
    const checked = observation.checks.filter(({ track, state }) => track.isKept && state !== 'out-of-view');
    if (checked.length < clamp(this.tracker.followed.filter(({ isKept }) => isKept).length, 1, 2)) return;
    this.hasLostEverything = this.doubtsFloor && checked.every(({ track }) => track.state !== 'placed');
    this.doubtsFloor = false;
  }
}
