// Waits until the hands have gone, hands over what has changed, and takes the new floor as the one to compare with.
import type { Camera } from '../../geometry/camera';
import type { Box } from '../../geometry/units';
import type { Picture } from '../runtime/picture';
import { type Blob, followBlobs, RESTED_S } from './activity';
import { Backdrop } from './backdrop';
import { type Change, changeFrom } from './change';
import { type Colour, contrastOf, tinted } from './colour';
import { frameShowing, type Shot } from './frame';
import type { LitShot } from './likeness';
import { boxesMeet, densityAt, type Region, rimOf } from './region';

export interface Watched extends Change, LitShot {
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
/** A propped one renews it when the light has changed by this share. */
const RENEWAL_GAIN = 0.04;
/** Floor that is new to the view is remembered, hands or no hands, once it is this share of the picture. */
const MOST_UNKNOWN_SHARE = 0.12;
/** Round a blob that must wait, this many pixels keep their old colours too. */
const WAITING_RIM_PX = 4;
const UNCHANGED: Colour = [1, 1, 1];

/** The frame, with what was there before in place of the blobs that must wait. */
function without({ frame, before }: Change, waiting: readonly Region[]): Picture {
  const { small } = frame;
  const pixels = waiting.flatMap((blob) => blob.pixels);
  const data = small.data.slice();
  for (const pixel of [...pixels, ...rimOf(small, pixels, WAITING_RIM_PX)]) {
    if (before.data[4 * pixel + 3]) for (let at = 4 * pixel; at < 4 * pixel + 3; at++) data[at] = before.data[at];
  }
  return { ...small, data };
}

export class Watcher {
  private readonly backdrop = new Backdrop();
  private blobs: readonly Blob[] = [];
  private light = UNCHANGED;
  private settledBy: Camera | null = null;
  private settledS = Number.NEGATIVE_INFINITY;
  /** When the view last had nothing in it to wait for, or a hand. */
  private clearSinceS = 0;

  /** True when nothing has changed since the floor last settled. */
  get isIdle(): boolean {
    return this.settledBy !== null && this.blobs.length === 0;
  }

  /** The camera that was thought to be `from` is really `to`. */
  correct(from: Camera, to: Camera): void {
    this.backdrop.correct(from, to);
  }

  watch(shot: Shot, timeS: number, ignored: readonly Box[]): Watched {
    const expectation = this.backdrop.expect(shot);
    const change = changeFrom(expectation, shot);
    const blobs = followBlobs(change, this.blobs, ignored, timeS);
    const light = tinted(this.light, change.gain);
    if (blobs.length === 0 || blobs.some(({ intrudes }) => intrudes)) this.clearSinceS = timeS;
    const verdict = this.verdictOn(change, blobs, timeS);
    this.blobs = verdict?.waiting ?? blobs;
    if (verdict) {
      const frame =
        verdict.waiting.length > 0 ? frameShowing(shot.frame, without(change, verdict.waiting)) : shot.frame;
      this.backdrop.settle({ frame, camera: shot.camera });
      [this.light, this.settledBy, this.settledS, this.clearSinceS] = [light, shot.camera, timeS, timeS];
    } else if (expectation.unknownShare > MOST_UNKNOWN_SHARE) this.backdrop.extend(shot);
    return { ...change, light, timeS, blobs, verdict };
  }

  private verdictOn(change: Change, blobs: readonly Blob[], timeS: number): Watched['verdict'] {
    if (blobs.length === 0) {
      const stale = change.camera !== this.settledBy || contrastOf(change.gain, UNCHANGED) > RENEWAL_GAIN;
      return stale && timeS - this.settledS >= RENEWAL_S ? { settled: [], waiting: [] } : null;
    }
    const intruders = blobs.filter(({ intrudes }) => intrudes);
    const isClear = (blob: Blob): boolean =>
      !intruders.some(({ box }) => boxesMeet(box, blob.box, CLEAR_OF_INTRUDER_CM * densityAt(change, blob.centre)));
    const restS = intruders.length > 0 ? RESTED_BESIDE_INTRUDER_S : RESTED_S;
    const settled = blobs.filter((blob) => timeS - blob.sinceS >= restS && isClear(blob));
    const waiting = blobs.filter((blob) => !settled.includes(blob));
    const due =
      intruders.length > 0 ? settled.length > 0 : waiting.length === 0 || timeS - this.clearSinceS >= PATIENCE_S;
    return due ? { settled, waiting } : null;
  }
}
