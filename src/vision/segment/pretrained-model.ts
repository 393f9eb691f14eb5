// One pass of the tuned SAM, which keeps the features of its last few crops.
import { imagePoint } from '../../geometry/units';
import type { Picture } from '../runtime/picture';
import type { Decode, Encode, SamAnswer } from '../runtime/sam';
import { type Crop, coloursIn, toCrop } from './crop';
import { rivalOf } from './looks';
import type { Click, Rival } from './outline';
import { extentOf, keepClicked, kindsFrom, type Prediction, sigmoid } from './prediction';
import { PRETRAINED_FRAMING } from './settings';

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

function candidatesIn(
  { origin, step, width }: Crop,
  answer: SamAnswer,
  clicks: readonly Click[],
  quality: number,
): Rival[] {
  const [side, shift] = [width / CANDIDATE_SHRINK, (step * (CANDIDATE_SHRINK - 1)) / 2];
  const crop = {
    origin: imagePoint(origin.x + shift, origin.y + shift),
    step: step * CANDIDATE_SHRINK,
    width: side,
    height: side,
  };
  const [, ...runnersUp] = [...answer.quality.keys()].sort((a, b) => answer.quality[b] - answer.quality[a]);
  return runnersUp.flatMap((index) => {
    const candidate = { crop, logits: answer.candidates.slice(index * side ** 2, (index + 1) * side ** 2) };
    return keepClicked(candidate, clicks).length > 0
      ? rivalOf(candidate, sigmoid(answer.quality[index]) / quality)
      : [];
  });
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
    const pixels = keepClicked(mask, clicks);
    if (pixels.length === 0) return null;
    const quality = sigmoid(Math.max(...answer.quality));
    return {
      ...mask,
      colours,
      ...extentOf(crop, pixels),
      presence: sigmoid(answer.presence[0]),
      quality,
      looksLike: kindsFrom(answer.kind),
      rivals: candidatesIn(crop, answer, clicks, quality),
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
