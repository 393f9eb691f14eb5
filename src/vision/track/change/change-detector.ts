// Waits until the hands have gone, hands over what has changed, and takes the new floor as the one to compare with.
import type { Camera } from '../../../geometry/camera';
import type { Box } from '../../../geometry/units';
import { type Colour, contrastOf, tinted } from '../../image/colour';
import type { Picture } from '../../image/picture';
import type { LitKeyframe } from '../detect/template';
import { coarser, frameShowing, type Keyframe } from '../frame';
import { boxesMeet, densityAt, pixelsOf, type Region, rimOf } from '../region';
import { BackgroundModel, type Expectation } from './background';
import { type Blob, followBlobs, RESTED_S } from './blobs';
import { type Difference, differenceFrom } from './difference';

export interface ChangedFrame extends Difference, LitKeyframe {
  readonly timeS: number;
  readonly blobs: readonly Blob[];
  /** When the frame is to be judged: the blobs that have come to rest, and those that must wait. */
  readonly verdict: { readonly settled: readonly Blob[]; readonly waiting: readonly Blob[] } | null;
}

/** A hand's shadow and a rolling part get this many seconds to stop, before the rest is judged without them. */
const PATIENCE_S = 0.7;
/** While a knee or a cat stays in view, what has rested this many seconds, this many centimetres clear of it, is judged. */
const RESTED_BESIDE_INTRUDER_S = 3;
const CLEAR_OF_INTRUDER_CM = 8;
/** A moving phone renews its floor this often, in seconds, so that toys are never seen from far to one side. */
const RENEWAL_S = 0.4;
/** With a hand in view, the fine picture is looked at only this often, in seconds. */
const BUSY_LOOK_EVERY_S = 1.5;
/** A propped phone renews its floor when the light has changed by this share. */
const RENEWAL_GAIN = 0.04;
/** Floor that is new to the view is remembered, hands or no hands, once it is this share of the picture. */
const MOST_UNKNOWN_SHARE = 0.12;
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

export class ChangeDetector {
  private readonly backdrop = new BackgroundModel();
  private blobs: readonly Blob[] = [];
  private glimpsed: readonly Blob[] = [];
  private lookedS = Number.NEGATIVE_INFINITY;
  private light = UNCHANGED;
  private settledBy: Camera | null = null;
  private settledS = Number.NEGATIVE_INFINITY;
  /** When the view last had nothing in it to wait for, or a hand. */
  private clearSinceS = 0;

  /** True when nothing has changed since the floor last settled. */
  get isIdle(): boolean {
    return this.settledBy !== null && this.blobs.length + this.glimpsed.length === 0;
  }

  /** The view was lost, so the next clear frame is to be judged even if nothing in it has changed. */
  interrupt(): void {
    this.settledBy = null;
  }

  /** The camera that was thought to be `from` is really `to`. */
  correct(from: Camera, to: Camera): void {
    this.backdrop.correct(from, to);
  }

  /** Hands show in a coarse glance, which is all that most frames get. Parts need the fine picture. */
  watch(shot: Keyframe, timeS: number, ignored: readonly Box[]): ChangedFrame {
    if (this.blobs.length === 0 || this.blobs.some(({ intrudes }) => intrudes)) {
      const glance = this.compare({ ...shot, frame: coarser(shot.frame) }, true, timeS, ignored);
      const busy = glance.blobs.some(({ intrudes }) => intrudes);
      this.glimpsed = glance.blobs;
      if (busy) this.clearSinceS = timeS;
      if (glance.unknownShare > MOST_UNKNOWN_SHARE && busy) this.backdrop.extend(shot);
      const early = timeS - this.lookedS < (busy ? BUSY_LOOK_EVERY_S : RENEWAL_S);
      if (early && (busy || glance.blobs.length + this.blobs.length === 0)) return glance;
    }
    return this.look(shot, timeS, ignored);
  }

  private compare(
    shot: Keyframe,
    coarse: boolean,
    timeS: number,
    ignored: readonly Box[],
  ): ChangedFrame & Pick<Expectation, 'unknownShare'> {
    const expectation = this.backdrop.expect(shot, coarse);
    const change = differenceFrom(expectation, shot);
    const blobs = followBlobs(change, coarse ? this.glimpsed : this.blobs, ignored, timeS);
    const light = tinted(this.light, change.gain);
    return { ...change, light, timeS, blobs, verdict: null, unknownShare: expectation.unknownShare };
  }

  private look(shot: Keyframe, timeS: number, ignored: readonly Box[]): ChangedFrame {
    const change = this.compare(shot, false, timeS, ignored);
    const { blobs, light } = change;
    this.lookedS = timeS;
    if (blobs.length === 0) this.glimpsed = [];
    if (blobs.length === 0 || blobs.some(({ intrudes }) => intrudes)) this.clearSinceS = timeS;
    const verdict = this.verdictOn(change, blobs, timeS);
    this.blobs = verdict?.waiting ?? blobs;
    if (verdict) {
      const frame =
        verdict.waiting.length > 0 ? frameShowing(shot.frame, without(change, verdict.waiting)) : shot.frame;
      if (verdict.waiting.length === 0) this.glimpsed = [];
      this.backdrop.settle({ frame, camera: shot.camera });
      [this.light, this.settledBy, this.settledS, this.clearSinceS] = [light, shot.camera, timeS, timeS];
    } else if (change.unknownShare > MOST_UNKNOWN_SHARE) this.backdrop.extend(shot);
    return { ...change, verdict };
  }

  private verdictOn(change: Difference, blobs: readonly Blob[], timeS: number): ChangedFrame['verdict'] {
    if (blobs.length === 0) {
      const stale = change.camera !== this.settledBy || contrastOf(change.gain, UNCHANGED) > RENEWAL_GAIN;
      return stale && timeS - this.settledS >= RENEWAL_S ? { settled: [], waiting: [] } : null;
    }
    const intruders = blobs.filter(({ intrudes }) => intrudes);
    const isClear = (blob: Blob): boolean =>
      !intruders.some(({ box }) => boxesMeet(box, blob.box, CLEAR_OF_INTRUDER_CM * densityAt(change, blob.centre)));
    const restS = intruders.length > 0 ? RESTED_BESIDE_INTRUDER_S : RESTED_S;
    const settled = blobs.filter((blob) => timeS - blob.sinceS >= restS && isClear(blob));
    const restless = blobs.filter((blob) => !settled.includes(blob));
    // A shadow that will not rest is not waited for: it passes into the floor, and out again later.
    const waiting = restless.filter(({ shading }) => intruders.length > 0 || !shading);
    const patient = timeS - this.clearSinceS < PATIENCE_S;
    const ready = waiting.length === 0 && (restless.length === 0 || settled.some(({ shading }) => !shading));
    const due = intruders.length > 0 ? settled.some(({ shading }) => !shading) : ready || !patient;
    return due ? { settled: blobs.filter((blob) => !waiting.includes(blob)), waiting } : null;
  }
}
