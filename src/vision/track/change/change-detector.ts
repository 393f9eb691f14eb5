// Compares each frame with the background model, hands over the places that have come to rest, and learns those.

import type { Camera } from '../../../geometry/camera';
import type { Box, Vec2 } from '../../../geometry/units';
import { type Colour, contrastOf, tinted } from '../../image/colour';
import type { Picture } from '../../image/picture';
import { pixelsOf, type Region, regionOf, rimOf, spotOf } from '../../image/regions';
import { coarser, frameShowing, type Keyframe, type LitKeyframe } from '../frame';
import { BackgroundModel, type Expectation } from './background';
import { type ChangeBlob, followBlobs, RESTED_S } from './blobs';
import { type Difference, differenceFrom, JOINING_PX } from './difference';
import { MotionHistory } from './motion-history';

export interface Settled {
  /** The blobs that have come to rest, and those that must wait. */
  readonly settled: readonly ChangeBlob[];
  readonly waiting: readonly ChangeBlob[];
  /** The pixels of waiting blobs where nothing has moved for a while: a toy there can be known, and nothing else. */
  readonly calm: readonly number[];
}

export interface ChangedFrame extends Difference, LitKeyframe {
  readonly timeS: number;
  readonly blobs: readonly ChangeBlob[];
  /** Null unless the frame is to be judged. */
  readonly verdict: Settled | null;
  readonly stillForS: (spot: Vec2) => number;
  /** The pixels that show floor which first came into view after a time. */
  readonly pixelsNewSince: (timeS: number) => number[];
}

/** Whether the judge is `busy` with an earlier frame, has `asked` for one though nothing has changed, or is `free`. */
type Demand = 'busy' | 'asked' | 'free';

/** A hand's shadow and a rolling part get this many seconds to stop, before the rest is judged without them. */
const PATIENCE_S = 0.7;
/** While a hand stays in view, a place is judged once it has been still for this many seconds. A hand pauses for less. */
const STILL_BESIDE_HAND_S = 1;
/** An arm may rest, but what has not stirred for this many seconds is furniture. */
const FURNITURE_S = 4;
/** The fine picture is looked at this often, in seconds, unless something small has changed. A moving phone then renews its background. */
const FINE_LOOK_EVERY_S = 0.5;
/** A propped phone renews its background when the light has changed by this share. */
const RENEWAL_GAIN = 0.04;
/** Floor that is new to the view is remembered, hands or no hands, once it is this share of the picture. */
const MOST_UNKNOWN_SHARE = 0.08;
/** Round a blob that must wait, this many pixels keep their old colours too. */
const WAITING_RIM_PX = 4;
const UNCHANGED: Colour = [1, 1, 1];

/** The frame, with what was there before in place of the blobs that must wait. */
function without({ frame, before }: Difference, waiting: readonly Region[]): Picture {
  const { small } = frame;
  const pixels = pixelsOf(waiting);
  const data = small.data.slice();
  for (const pixel of [...pixels, ...rimOf(small, pixels, WAITING_RIM_PX)]) {
    if (before.data[4 * pixel + 3]) for (let at = 4 * pixel; at < 4 * pixel + 3; at++) data[at] = before.data[at];
  }
  return { ...small, data };
}

/** The background with only the settled blobs taken in, in its own light: a hand's soft shadow lies on much else. */
function withOnly(
  { frame: { small }, before, picture }: Difference & Expectation,
  settled: readonly Region[],
): Picture {
  const pixels = pixelsOf(settled);
  const data = picture.data.slice();
  for (const pixel of [...pixels, ...rimOf(small, pixels, JOINING_PX)]) {
    for (let at = 4 * pixel; at < 4 * pixel + 3; at++)
      data[at] = (small.data[at] * (data[at] + 1)) / (before.data[at] + 1);
  }
  for (let at = 0; at < data.length; at += 4) if (!data[at + 3]) data.set(small.data.subarray(at, at + 4), at);
  return { ...small, data };
}

export class ChangeDetector {
  /** How much brighter each channel is than in the first frame. */
  light = UNCHANGED;
  private readonly background = new BackgroundModel();
  private readonly motion = new MotionHistory();
  private blobs: readonly ChangeBlob[] = [];
  private glimpsed: readonly ChangeBlob[] = [];
  private lookedS = Number.NEGATIVE_INFINITY;
  private settledBy: Camera | null = null;
  /** When the view last had nothing in it to wait for, or a hand. */
  private clearSinceS = 0;

  /** True when nothing has changed since the floor last settled. */
  get isIdle(): boolean {
    return this.settledBy !== null && this.blobs.length + this.glimpsed.length === 0;
  }

  /** Frames were missed, so the next clear one is to be judged even if nothing in it has changed. */
  interrupt(): void {
    this.settledBy = null;
  }

  /** The camera that was thought to be `from` is really `to`. */
  correct(from: Camera, to: Camera): void {
    this.background.correct(from, to);
  }

  /** Hands show in a coarse glance, which is all that most frames get. Parts need the fine picture. */
  watch(keyframe: Keyframe, timeS: number, ignored: readonly Box[], demand: Demand): ChangedFrame {
    const isFineDue =
      demand !== 'busy' && (timeS - this.lookedS >= FINE_LOOK_EVERY_S || (!this.settledBy && this.blobs.length === 0));
    const isSettling = demand !== 'busy' && this.blobs.length > 0 && !this.blobs.some(({ intrudes }) => intrudes);
    if (!isSettling && !(isFineDue && this.blobs.length + this.glimpsed.length === 0)) {
      const glance = this.compare(keyframe, true, timeS, ignored);
      const hasHand = glance.blobs.some(({ intrudes }) => intrudes);
      this.glimpsed = glance.blobs;
      this.motion.update(glance, timeS);
      if (hasHand) this.clearSinceS = timeS;
      if (glance.unknownShare > MOST_UNKNOWN_SHARE && hasHand) this.background.extend(keyframe, timeS);
      const isQuiet = hasHand || demand === 'busy' || glance.blobs.length + this.blobs.length === 0;
      if (isQuiet && !isFineDue) return glance;
    }
    return this.look(keyframe, timeS, ignored, demand === 'asked');
  }

  private compare(
    keyframe: Keyframe,
    coarse: boolean,
    timeS: number,
    ignored: readonly Box[],
  ): ChangedFrame & Expectation {
    const expectation = this.background.expect(keyframe, coarse);
    const sized = coarse ? { ...keyframe, frame: coarser(keyframe.frame) } : keyframe;
    const difference = differenceFrom(expectation, sized);
    return {
      ...difference,
      blobs: followBlobs(difference, coarse ? this.glimpsed : this.blobs, ignored, timeS),
      ...{ light: tinted(this.light, difference.gain), timeS, verdict: null, ...expectation },
      stillForS: (spot) => this.motion.stillForS(sized, spot, timeS),
      pixelsNewSince: (sinceS) => this.background.pixelsNewSince(keyframe, sinceS),
    };
  }

  private look(keyframe: Keyframe, timeS: number, ignored: readonly Box[], isAsked: boolean): ChangedFrame {
    const changed = this.compare(keyframe, false, timeS, ignored);
    const { blobs, light } = changed;
    const hasHand = blobs.some(({ intrudes }) => intrudes);
    this.lookedS = timeS;
    this.motion.update(changed, timeS);
    if (blobs.length === 0) this.glimpsed = [];
    if (blobs.length === 0 || hasHand) this.clearSinceS = timeS;
    const verdict = hasHand ? verdictBesideHands(changed) : this.verdictOn(changed, isAsked);
    this.blobs = verdict?.waiting ?? blobs;
    if (verdict && hasHand && verdict.settled.some(({ shading }) => !shading)) {
      this.background.settle(
        { ...keyframe, frame: frameShowing(keyframe.frame, withOnly(changed, verdict.settled)) },
        timeS,
        changed.unknownShare > 0,
      );
    } else if (verdict && !hasHand) {
      const frame =
        verdict.waiting.length > 0 ? frameShowing(keyframe.frame, without(changed, verdict.waiting)) : keyframe.frame;
      if (verdict.waiting.length === 0) this.glimpsed = [];
      this.background.settle({ frame, camera: keyframe.camera }, timeS, changed.unknownShare > 0);
      [this.light, this.settledBy, this.clearSinceS] = [light, keyframe.camera, timeS];
    } else if (changed.unknownShare > MOST_UNKNOWN_SHARE) this.background.extend(keyframe, timeS);
    return { ...changed, verdict };
  }

  private verdictOn({ blobs, camera, gain, timeS }: ChangedFrame, isAsked: boolean): Settled | null {
    const isStale = isAsked || camera !== this.settledBy || contrastOf(gain, UNCHANGED) > RENEWAL_GAIN;
    const restless = blobs.filter(({ sinceS }) => timeS - sinceS < RESTED_S);
    // A shadow that will not rest is not waited for: it passes into the background, and out again later.
    const waiting = restless.filter(({ shading }) => !shading);
    const isReady = waiting.length === 0 && (restless.length === 0 || blobs.some(({ shading }) => !shading));
    const isDue = blobs.length === 0 ? isStale : isReady || timeS - this.clearSinceS >= PATIENCE_S;
    return isDue ? { settled: blobs.filter((blob) => !waiting.includes(blob)), waiting, calm: [] } : null;
  }
}

/** Each blob rests by itself, and so does each end of one that a hand is part of. */
function verdictBesideHands({ blobs, frame: { small }, timeS, stillForS }: ChangedFrame): Settled {
  const [settled, waiting, calm]: [ChangeBlob[], ChangeBlob[], number[]] = [[], [], []];
  for (const blob of blobs) {
    if (!blob.intrudes && timeS - blob.sinceS >= STILL_BESIDE_HAND_S) settled.push(blob);
    else if (blob.isPerson) waiting.push(blob);
    else {
      const stillS = blob.pixels.map((pixel) => stillForS(spotOf(pixel, small.width)));
      const where = (holds: (seconds: number) => boolean): number[] =>
        blob.pixels.filter((_, index) => holds(stillS[index]));
      const isFurniture = (seconds: number): boolean => blob.intrudes && seconds >= FURNITURE_S;
      const [furniture, rest] = [where(isFurniture), where((seconds) => !isFurniture(seconds))];
      if (furniture.length > 0) settled.push({ ...blob, ...regionOf(furniture, small.width) });
      if (rest.length > 0) waiting.push({ ...blob, ...regionOf(rest, small.width) });
      for (const pixel of where((seconds) => seconds >= STILL_BESIDE_HAND_S && !isFurniture(seconds))) calm.push(pixel);
    }
  }
  return { settled, waiting, calm };
}
