// Our own small network: it answers at once, proposes where to look, and stands in for the pretrained one.
import { isInView } from '../../geometry/camera';
import type { ImagePoint } from '../../geometry/units';
import { checkAnswer } from '../image/known-answer';
import type { WasmPaths } from '../image/layers';
import { loadNetwork, type Network, probeNetwork } from '../image/network';
import type { Picture } from '../image/picture';
import { predict } from './embedded-model';
import { cropAt, cropRound, isWellFramed } from './framing';
import { consensus } from './looks';
import type { Outline } from './outline';
import { boxIoU } from './overlap';
import type { Extent, Prediction } from './prediction';
import { type Proposal, propose, proposeNear } from './proposals';
import { isPresent, type Segmenter, segmenterOf } from './segmenter';
import { BELIEF, EMBEDDED_FRAMING, FINDING, FIRST_LOOK, ZOOM } from './settings';
import { toOutline } from './to-outline';

/** What a frame can wait for: the tracker's outlines, and a tap's first one. */
export interface QuickSegmenter {
  outline(picture: Picture, tap: ImagePoint): Outline | null;
  outlineBeside(picture: Picture, at: ImagePoint, toy: Outline): Outline | null;
}

export class EmbeddedSegmenter implements QuickSegmenter {
  private readonly network: Network;

  private constructor(network: Network) {
    this.network = network;
  }

  /** A browser must say where TensorFlow.js's wasm files are; Node finds them. */
  static async load(weights: Uint8Array, wasmPaths?: WasmPaths): Promise<EmbeddedSegmenter> {
    const network = await loadNetwork(weights, wasmPaths);
    checkAnswer('embedded', probeNetwork(network));
    return new EmbeddedSegmenter(network);
  }

  outline(picture: Picture, tap: ImagePoint): Outline | null {
    const seen = isInView(picture, tap, -0.5) ? this.locate(picture, tap) : null;
    return isPresent(seen) ? toOutline(picture, seen) : null;
  }

  outlineBeside(picture: Picture, at: ImagePoint, toy: Outline): Outline | null {
    return this.glimpse(picture, at, toy) ? this.outline(picture, at) : null;
  }

  /** A rough look at each of three scales, then a close one at each distinct answer. */
  locate(picture: Picture, tap: ImagePoint, hints: readonly Extent[] = []): Prediction | null {
    const rough = this.roughLooks(picture, tap).sort((a, b) => b.quality - a.quality);
    const [guesses, close]: [Extent[], Prediction[]] = [[...hints, ...rough], []];
    for (const [index, guess] of guesses.entries()) {
      const isKnown = [...guesses.slice(0, index), ...close].some(({ box }) => boxIoU(box, guess.box) > BELIEF.sameIoU);
      const seen = isKnown ? null : this.zoomIn(picture, tap, guess);
      if (seen) close.push(seen);
    }
    return consensus([...close, ...rough], EMBEDDED_FRAMING);
  }

  propose(picture: Picture): Iterable<Proposal[]> {
    return propose(this.network, picture);
  }

  proposeNear(picture: Picture, at: ImagePoint, reachPx: number): Proposal[] {
    return proposeNear(this.network, picture, at, reachPx);
  }

  standIn(): Segmenter {
    return segmenterOf({
      name: 'embedded',
      framing: EMBEDDED_FRAMING,
      predict: async (picture, crop, clicks) => predict(this.network, picture, crop, clicks),
      locate: async (picture, tap) => this.locate(picture, tap),
      glimpse: async (picture, at, toy) => this.glimpse(picture, at, toy),
      propose: (picture) => this.propose(picture),
      proposeNear: (...asked) => this.proposeNear(...asked),
      verify: async (picture, { at, box }) => this.locate(picture, at, [{ box, truncated: false }]),
    });
  }

  private roughLooks(picture: Picture, at: ImagePoint): Prediction[] {
    return FIRST_LOOK.spanShares.flatMap((share) => {
      const crop = cropAt(picture, at, share * Math.max(picture.width, picture.height), EMBEDDED_FRAMING);
      return predict(this.network, picture, crop, [{ at, effect: 'add' }]) ?? [];
    });
  }

  glimpse(picture: Picture, at: ImagePoint, toy: Outline): boolean {
    return this.roughLooks(picture, at).some(
      (seen) => isPresent(seen) && boxIoU(seen.box, toy.box) < FINDING.sameProposalIoU,
    );
  }

  zoomIn(picture: Picture, at: ImagePoint, guess: Extent): Prediction | null {
    let last: Prediction | null = null;
    for (let looks = 0; looks < ZOOM.mostLooks && !(last && isWellFramed(last, EMBEDDED_FRAMING)); looks++) {
      const crop = cropRound(picture, last ?? guess, [at], EMBEDDED_FRAMING);
      const seen = predict(this.network, picture, crop, [{ at, effect: 'add' }]);
      if (!seen) break;
      last = seen;
    }
    return last;
  }
}
