// One pass of the tuned SAM, which keeps the features of its last few crops.

import { boxAround } from '../../geometry/polygon';
import { maxBy } from '../../geometry/statistics';
import { imagePoint } from '../../geometry/units';
import type { Picture } from '../image/picture';
import type { Decode, Encode, SamAnswer } from '../image/sam';
import { type Crop, coloursIn, pictureSpotOf, toCrop } from './crop';
import { rivalOf } from './looks';
import type { Click } from './outline';
import { longSideOf } from './overlap';
import { extentOf, hullOf, keepClicked, kindsFrom, type Logits, logitAt, type Prediction, sigmoid } from './prediction';
import { BELIEF, PRETRAINED_FRAMING, THIN_PART } from './settings';

interface Encoded {
  readonly crop: Crop;
  readonly colours: Float32Array;
  readonly decode: Decode;
}

/** Each takes 1.4 MB. This many cover both ends of a shot, and a squad or two while finding. */
const MOST_KEPT_CROPS = 12;
/** The decoder's three candidate masks are this many times smaller than the crop. */
const CANDIDATE_SHRINK = 4;

const sameCrop = (first: Crop, second: Crop): boolean =>
  first.step === second.step && first.origin.x === second.origin.x && first.origin.y === second.origin.y;

interface CandidateMask extends Logits {
  readonly area: number;
  /** Its quality over the best one's. */
  readonly merit: number;
}

/** The decoder's three masks, best first. One that misses the clicks has no area. */
function candidatesIn({ origin, step, width }: Crop, answer: SamAnswer, clicks: readonly Click[]): CandidateMask[] {
  const [side, shift] = [width / CANDIDATE_SHRINK, (step * (CANDIDATE_SHRINK - 1)) / 2];
  const crop = {
    origin: imagePoint(origin.x + shift, origin.y + shift),
    step: step * CANDIDATE_SHRINK,
    width: side,
    height: side,
  };
  return Array.from(answer.quality, (quality, index) => {
    const mask = { crop, logits: answer.candidates.slice(index * side ** 2, (index + 1) * side ** 2) };
    return {
      ...mask,
      area: keepClicked(mask, clicks).length,
      merit: sigmoid(quality) / sigmoid(Math.max(...answer.quality)),
    };
  }).sort((a, b) => b.merit - a.merit);
}

/** A barrel adds too few pixels to change a mask's quality, so a candidate that ties, and adds little, is joined to it. */
function addThinParts({ crop, logits }: Logits, candidates: readonly CandidateMask[]): void {
  const { box } = extentOf(
    crop,
    [...logits.keys()].filter((pixel) => logits[pixel] > 0),
  );
  for (const other of candidates) {
    if (other.merit < THIN_PART.merit || other.area === 0 || other.area > THIN_PART.growth * candidates[0].area)
      continue;
    if (longSideOf(boxAround(hullOf(other))) < THIN_PART.growth * longSideOf(box)) continue;
    for (let pixel = 0; pixel < logits.length; pixel++)
      logits[pixel] = Math.max(logits[pixel], logitAt(other, toCrop(other.crop, pictureSpotOf(crop, pixel))));
  }
}

export class PretrainedModel {
  private readonly encode: Encode;
  private readonly kept = new WeakMap<Picture, Encoded[]>();

  constructor(encode: Encode) {
    this.encode = encode;
  }

  /** The crops that `predict` answers quickly, newest first. */
  encodedCrops(picture: Picture): Crop[] {
    return (this.kept.get(picture) ?? []).map(({ crop }) => crop);
  }

  /** Null when its mask misses the clicks. */
  async predict(picture: Picture, crop: Crop, clicks: readonly Click[]): Promise<Prediction | null> {
    const { colours, decode } = await this.encoded(picture, crop);
    const answer = await decode(
      clicks.map(({ at, effect }) => [toCrop(crop, at).x, toCrop(crop, at).y, Number(effect === 'add')]),
    );
    const mask = { crop, logits: answer.mask.map((logit) => logit + PRETRAINED_FRAMING.maskBias) };
    const quality = sigmoid(Math.max(...answer.quality));
    const candidates = candidatesIn(crop, answer, clicks);
    if (quality >= BELIEF.wholeQuality) addThinParts(mask, candidates);
    const pixels = keepClicked(mask, clicks);
    if (pixels.length === 0) return null;
    return {
      ...mask,
      colours,
      ...extentOf(crop, pixels),
      presence: sigmoid(answer.presence[0]),
      quality,
      looksLike: kindsFrom(answer.kind),
      foreground: { crop: candidates[0].crop, logits: answer.foreground },
      wider: maxBy(
        candidates.slice(1).filter(({ merit }) => merit >= PRETRAINED_FRAMING.tie),
        ({ area }) => area,
      ),
      rivals: candidates.slice(1).flatMap((other) => (other.area > 0 ? rivalOf(other, other.merit) : [])),
    };
  }

  private async encoded(picture: Picture, crop: Crop): Promise<Encoded> {
    const kept = this.kept.get(picture) ?? [];
    let encoded = kept.find((each) => sameCrop(each.crop, crop));
    if (!encoded) {
      const colours = coloursIn(picture, crop);
      encoded = { crop, colours, decode: await this.encode(colours, crop.width) };
    }
    this.kept.set(picture, [encoded, ...kept.filter((each) => each !== encoded)].slice(0, MOST_KEPT_CROPS));
    return encoded;
  }
}
