import { isInView } from '../../geometry/camera';
import type { ImagePoint } from '../../geometry/units';
import type { Picture } from '../image/picture';
import { corrected, type Predict } from './clicks';
import { findAll } from './find';
import type { Click, Outline } from './outline';
import type { Prediction } from './prediction';
import type { IsKnown, Proposal } from './proposals';
import { BELIEF, type Framing } from './settings';
import { toOutline } from './to-outline';

export type SegmenterName = 'pretrained' | 'embedded';

export interface SegmentPrompt {
  /** Corrective clicks, in the order made. */
  readonly clicks?: readonly Click[];
  /** The floor's scale at the tap, where it is known. */
  readonly pxPerCm?: number;
  /** The player has said that there is a toy, so the best guess is given however unlikely. */
  readonly insist?: boolean;
}

/** Turns taps, or a whole picture, into outlines. */
export interface Segmenter {
  readonly name: SegmenterName;
  /** The whole thing under a tap, or null on bare floor. */
  outline(picture: Picture, tap: ImagePoint, prompt?: SegmentPrompt): Promise<Outline | null>;
  /** What lies at a pixel just beside an outlined toy, other than that toy. It is quick where that is floor. */
  outlineBeside(picture: Picture, at: ImagePoint, toy: Outline): Promise<Outline | null>;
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
  verify(picture: Picture, proposal: Proposal): Promise<Prediction | null>;
}

export const isPresent = (seen: Prediction | null): seen is Prediction =>
  seen !== null && seen.presence >= BELIEF.tapPresence && seen.quality >= BELIEF.leastQuality;

export function segmenterOf(backend: Backend): Segmenter {
  async function outline(picture: Picture, tap: ImagePoint, prompt: SegmentPrompt = {}): Promise<Outline | null> {
    const { clicks = [], pxPerCm, insist } = prompt;
    const seen = isInView(picture, tap, -0.5) ? await backend.locate(picture, tap, pxPerCm) : null;
    if (!seen || !(insist || clicks.length > 0 || isPresent(seen))) return null;
    const final = await corrected(backend, picture, seen, [{ at: tap, effect: 'add' }, ...clicks]);
    return final && toOutline(picture, final);
  }
  return {
    name: backend.name,
    outline,
    outlineBeside: async (picture, at, toy) =>
      (await backend.glimpse(picture, at, toy)) ? outline(picture, at) : null,
    findAll: (picture, isKnown) =>
      findAll(picture, backend.propose(picture), (proposal) => backend.verify(picture, proposal), isKnown),
  };
}
