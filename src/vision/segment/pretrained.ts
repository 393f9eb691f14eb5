// The tuned SAM has the last word on outlines. Each crop is slow to encode, so they are chosen with care and shared.
import { clamp } from '../../geometry/statistics';
import type { Box, ImagePoint } from '../../geometry/units';
import type { Picture } from '../runtime/picture';
import type { Encode } from '../runtime/sam';
import { boundsOf, type Crop } from './crop';
import type { EmbeddedSegmenter } from './embedded';
import { cropAt, cropRound, isWellFramed, suits } from './framing';
import { consensus } from './looks';
import { boxIoU, longSideOf, shareInside } from './overlap';
import type { Prediction } from './prediction';
import { PretrainedModel } from './pretrained-model';
import { isPresent, type Segmenter, segmenterOf } from './segmenter';
import { BELIEF, FINDING, FIRST_LOOK, PRETRAINED_FRAMING as FRAMING, ZOOM } from './settings';

/** A crop serves for a second thing that lies at least this share of the thing's size inside its edge. */
const SHARED_CROP_MARGIN = 0.2;

function shows(crop: Crop, box: Box): boolean {
  const margin = SHARED_CROP_MARGIN * longSideOf(box);
  return shareInside([box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin], boundsOf(crop)) > 0.999;
}

export function pretrainedSegmenter(encode: Encode, embedded: EmbeddedSegmenter): Segmenter {
  const model = new PretrainedModel(encode);

  /** Looks again, framing what the last look saw, until `isEnough`. */
  async function lookFrom(
    picture: Picture,
    at: ImagePoint,
    first: Crop,
    isEnough: (seen: Prediction, looks: number) => boolean,
  ): Promise<Prediction | null> {
    const looks: Prediction[] = [];
    for (let crop = first; looks.length < ZOOM.mostLooks; ) {
      const seen = await model.predict(picture, crop, [{ at, effect: 'add' }]);
      if (!seen || (looks.push(seen) && isEnough(seen, looks.length))) break;
      crop = cropRound(picture, seen, [at], FRAMING);
    }
    return consensus(looks, FRAMING);
  }

  function locate(picture: Picture, tap: ImagePoint, pxPerCm?: number): Promise<Prediction | null> {
    const [leastPx, mostPx] = pxPerCm
      ? FIRST_LOOK.toyCm.map((sizeCm) => sizeCm * pxPerCm)
      : FIRST_LOOK.toyShares.map((share) => share * Math.max(picture.width, picture.height));
    const guess = embedded.locate(picture, tap);
    const sizePx = clamp(guess ? longSideOf(guess.box) : Math.sqrt(leastPx * mostPx), leastPx, mostPx);
    const isSure = (seen: Prediction): boolean => pxPerCm !== undefined && seen.quality >= BELIEF.sureQuality;
    const isEnough = (seen: Prediction, looks: number): boolean =>
      isWellFramed(seen, FRAMING) && (looks > 1 || isSure(seen));
    return lookFrom(picture, tap, cropAt(picture, tap, sizePx / FRAMING.fill, FRAMING), isEnough);
  }

  return segmenterOf({
    name: 'pretrained',
    framing: FRAMING,
    predict: (picture, crop, clicks) => model.predict(picture, crop, clicks),
    locate,
    async glimpse(picture, at, { box }) {
      const crop =
        model.encodedCrops(picture).find((each) => shows(each, box)) ??
        cropRound(picture, { box, truncated: false }, [at], FRAMING);
      const seen = await model.predict(picture, crop, [{ at, effect: 'add' }]);
      return (
        isPresent(seen) &&
        seen.looksLike.terrain > seen.looksLike.unit &&
        boxIoU(seen.box, box) < FINDING.sameProposalIoU
      );
    },
    propose: (picture) => embedded.propose(picture),
    verify(picture, { at, box }) {
      const shared = model.encodedCrops(picture).find((crop) => shows(crop, box) && suits(crop, box, FRAMING));
      const crop = shared ?? cropRound(picture, { box, truncated: false }, [at], FRAMING);
      return lookFrom(picture, at, crop, (seen) => !isPresent(seen) || isWellFramed(seen, FRAMING));
    },
  });
}
