import { isInView } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import { maxBy } from '../../geometry/statistics';
import type { ImagePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import type { Picture } from '../image/picture';
import { boxesMeet } from '../image/regions';
import { corrected, type Predict } from './clicks';
import { findAll } from './find';
import type { Click, Outline } from './outline';
import { boxArea } from './overlap';
import type { Prediction } from './prediction';
import type { IsKnown, Proposal } from './proposals';
import { BELIEF, FINDING, type Framing } from './settings';
import { toOutline } from './to-outline';

export type SegmenterName = 'pretrained' | 'embedded';

export interface SegmentPrompt {
  /** Corrective clicks, in the order made. */
  readonly clicks?: readonly Click[];
  /** The floor's scale at the tap, where it is known. */
  readonly pxPerCm?: number;
  /** The player has said that there is a toy, so the best guess is given however unlikely. */
  readonly insist?: boolean;
  /** A tap that misses a toy by no more than this many pixels was meant for it. */
  readonly slopPx?: number;
}

/** Turns taps, or a whole picture, into outlines. */
export interface Segmenter {
  readonly name: SegmenterName;
  /** The whole thing under a tap, or null on bare floor. */
  outline(picture: Picture, tap: ImagePoint, prompt?: SegmentPrompt): Promise<Outline | null>;
  /** What lies at a pixel just beside an outlined toy, other than that toy. It is quick where that is floor. */
  outlineBeside(picture: Picture, at: ImagePoint, toy: Outline): Promise<Outline | null>;
  /** The far larger thing that a toy's foot is on, as a look at the whole picture sees it. */
  outlineUnder(picture: Picture, foot: ImagePoint, toy: Outline): Promise<Outline | null>;
  /** Everything that stands or lies on the floor, but for what `isKnown` rules out. After each close look it yields all found so far. */
  findAll(picture: Picture, isKnown?: IsKnown): AsyncIterable<readonly Outline[]>;
}

/** What a network must offer to be a `Segmenter`. */
export interface Backend {
  readonly name: SegmenterName;
  readonly framing: Framing;
  readonly predict: Predict;
  /** The best guess at what is under a tap, of whatever size. */
  locate(picture: Picture, tap: ImagePoint, pxPerCm?: number): Promise<Prediction | null>;
  /** Whether a quick look sees something at a pixel other than the toy. */
  glimpse(picture: Picture, at: ImagePoint, toy: Outline): Promise<boolean>;
  propose(picture: Picture): Iterable<Proposal[]>;
  proposeNear(picture: Picture, at: ImagePoint, reachPx: number): Proposal[];
  verify(picture: Picture, proposal: Proposal): Promise<Prediction | null>;
}

export const isPresent = (seen: Prediction | null): seen is Prediction =>
  seen !== null && seen.presence >= BELIEF.tapPresence && seen.quality >= BELIEF.leastQuality;

export function segmenterOf(backend: Backend): Segmenter {
  async function outline(picture: Picture, tap: ImagePoint, prompt: SegmentPrompt = {}): Promise<Outline | null> {
    const { clicks = [], pxPerCm, insist, slopPx } = prompt;
    const seen = isInView(picture, tap, -0.5) ? await backend.locate(picture, tap, pxPerCm) : null;
    if (!seen || !(insist || clicks.length > 0 || isPresent(seen))) {
      const near =
        slopPx && clicks.length === 0 && maxBy(backend.proposeNear(picture, tap, slopPx), ({ score }) => score);
      return near && near.likelihood >= FINDING.nearLikelihood ? outline(picture, near.at, { pxPerCm }) : null;
    }
    const final = await corrected(backend, picture, seen, [{ at: tap, effect: 'add' }, ...clicks]);
    return final && toOutline(picture, final);
  }
  async function outlineUnder(picture: Picture, foot: ImagePoint, toy: Outline): Promise<Outline | null> {
    const [coarse] = backend.propose(picture);
    const under = coarse.filter(
      ({ at, box }) =>
        boxArea(box) > FINDING.groundTimes * boxArea(toy.box) &&
        boxesMeet(box, boxAround([foot])) &&
        !boxesMeet(toy.box, boxAround([at])),
    );
    const best = maxBy(under, ({ score }) => score);
    if (!best) return null;
    const seen = await outline(picture, best.at);
    if (seen && boxArea(seen.box) > FINDING.groundTimes * boxArea(toy.box)) return seen;
    // That was the toy's shadow, or a motif.
    const other = maxBy(under, ({ at, score }) => score ** 4 * Math.min(distance2(at, best.at), distance2(at, foot)));
    return other && other !== best ? outline(picture, other.at, { insist: true }) : null;
  }
  return {
    name: backend.name,
    outline,
    outlineUnder,
    outlineBeside: async (picture, at, toy) =>
      (await backend.glimpse(picture, at, toy)) ? outline(picture, at) : null,
    findAll: (picture, isKnown) =>
      findAll(picture, backend.propose(picture), (proposal) => backend.verify(picture, proposal), isKnown),
  };
}
