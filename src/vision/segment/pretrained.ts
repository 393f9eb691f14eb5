// The tuned SAM has the last word on outlines. Each crop is slow to encode, so they are chosen with care and shared.
import { clamp } from '../../geometry/statistics';
import type { Box, ImagePoint } from '../../geometry/units';
import type { Picture } from '../image/picture';
import type { Encode } from '../image/sam';
import { boundsOf, type Crop } from './crop';
import type { EmbeddedSegmenter } from './embedded';
import { cropAt, cropRound, isWellFramed, suits } from './framing';
import { consensus, leftOut, rivalOf } from './looks';
import { boxArea, boxIoU, longSideOf, shareInside } from './overlap';
import { holds, type Prediction } from './prediction';
import { PretrainedModel } from './pretrained-model';
import { isPresent, type Segmenter, segmenterOf } from './segmenter';
import { BELIEF, FIRST_LOOK, PRETRAINED_FRAMING as FRAMING, ZOOM } from './settings';

/** A crop serves for a second thing that lies at least this share of the thing's size inside its edge. */
const SHARED_CROP_MARGIN = 0.2;

/** Such a rival has about three quarters of the chosen mask's quality. */
const FAIR_RIVAL_CHANCE = 0.1;

/** The embedded network's presence counts only where it is close to sure. */
const WITNESS_POWER = 4;

function shows(crop: Crop, box: Box): boolean {
  const margin = SHARED_CROP_MARGIN * longSideOf(box);
  return shareInside([box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin], boundsOf(crop)) > 0.999;
}

/** From far enough off, the picture itself passes for a card. No toy reaches three of its edges, to within this share. */
const BORDER_SHARE = 0.01;

const isFloor = ({ width, height }: Picture, [left, top, right, bottom]: Box): boolean =>
  [left / width, top / height, 1 - right / width, 1 - bottom / height].filter((gap) => gap < BORDER_SHARE).length >= 3;

export function pretrainedSegmenter(encode: Encode, embedded: EmbeddedSegmenter): Segmenter {
  const model = new PretrainedModel(encode);

  /**
   * Where the embedded network or a rival mask saw more, that part is tapped too. If it is a neighbour, its mask leaves out the first
   * tap; if it holds the first tap, that gave only a piece. Finding is stricter, since it joins halves itself.
   */
  async function wholeIn(
    picture: Picture,
    crop: Crop,
    at: ImagePoint,
    witness: Prediction | null,
    isTapped = false,
  ): Promise<Prediction | null> {
    const seen = await model.predict(picture, crop, [{ at, effect: 'add' }]);
    if (!seen || seen.quality >= BELIEF.wholeQuality) return seen;
    const rest = (witness && leftOut(seen, witness, at)) ?? (isTapped && seen.wider && leftOut(seen, seen.wider, at));
    const whole = rest && (await model.predict(picture, crop, [{ at: rest, effect: 'add' }]));
    if (
      !whole ||
      !holds(whole, at) ||
      whole.looksLike.terrain > 0.5 ||
      whole.quality < (isTapped ? BELIEF.widerShare : BELIEF.wholeQuality) * seen.quality ||
      boxArea(whole.box) <= boxArea(seen.box)
    )
      return seen;
    return {
      ...whole,
      presence: seen.presence,
      rivals: [...whole.rivals, rivalOf(seen, seen.quality / whole.quality)],
    };
  }

  /** Looks again, framing what the last look saw, until `isEnough`. */
  async function lookFrom(
    picture: Picture,
    at: ImagePoint,
    first: Crop,
    isEnough: (seen: Prediction, looks: number) => boolean,
    witness: Prediction | null,
    isTapped = false,
  ): Promise<Prediction | null> {
    const looks: Prediction[] = [];
    for (let crop = first; looks.length < ZOOM.mostLooks; ) {
      const seen = await wholeIn(picture, crop, at, witness, isTapped);
      if (!seen) break;
      if (isFloor(picture, seen.box))
        return consensus(
          looks.filter((look) => isWellFramed(look, FRAMING)),
          FRAMING,
        );
      looks.push(seen);
      if (isEnough(seen, looks.length)) break;
      // Seen closely a torso passes for a toy, so the next crop also holds what a fair rival says is the whole.
      const rivals = seen.rivals.flatMap(({ hull, chance }) => (chance >= FAIR_RIVAL_CHANCE ? hull : []));
      crop = cropRound(picture, seen, [at, ...rivals], FRAMING);
    }
    return consensus(looks, FRAMING, witness);
  }

  async function locate(picture: Picture, tap: ImagePoint, pxPerCm?: number): Promise<Prediction | null> {
    const [leastPx, mostPx] = pxPerCm
      ? FIRST_LOOK.toyCm.map((sizeCm) => sizeCm * pxPerCm)
      : FIRST_LOOK.toyShares.map((share) => share * Math.max(picture.width, picture.height));
    const guess = embedded.locate(picture, tap);
    const sizePx = clamp(guess ? longSideOf(guess.box) : Math.sqrt(leastPx * mostPx), leastPx, mostPx);
    const isSure = (seen: Prediction): boolean => pxPerCm !== undefined && seen.quality >= BELIEF.sureQuality;
    const isEnough = (seen: Prediction, looks: number): boolean =>
      isWellFramed(seen, FRAMING) && (looks > 1 || isSure(seen));
    const seen = await lookFrom(
      picture,
      tap,
      cropAt(picture, tap, sizePx / FRAMING.fill, FRAMING),
      isEnough,
      guess,
      true,
    );
    if (!seen || !guess || boxIoU(seen.box, guess.box) < BELIEF.sameIoU) return seen;
    // From above, a plate can pass for a print with either network, and seldom does with both.
    return { ...seen, presence: (seen.presence + guess.presence ** WITNESS_POWER) / 2 };
  }

  return segmenterOf({
    name: 'pretrained',
    framing: FRAMING,
    predict: (picture, crop, clicks) => model.predict(picture, crop, clicks),
    locate,
    // A book fills the toy's own crop, and passes for floor there. The embedded network looks from further off.
    glimpse: async (picture, at, toy) => embedded.glimpse(picture, at, toy),
    propose: (picture) => embedded.propose(picture),
    proposeNear: (...asked) => embedded.proposeNear(...asked),
    verify(picture, { at, box }) {
      const shared = model.encodedCrops(picture).find((crop) => shows(crop, box) && suits(crop, box, FRAMING));
      const crop = shared ?? cropRound(picture, { box, truncated: false }, [at], FRAMING);
      const guess = embedded.zoomIn(picture, at, { box, truncated: false });
      return lookFrom(picture, at, crop, (seen) => !isPresent(seen) || isWellFramed(seen, FRAMING), guess);
    },
  });
}
