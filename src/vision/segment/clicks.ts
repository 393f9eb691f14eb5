// Corrective clicks. Adding never takes away, removing never adds, and each changes the pixel under it.
import { isInView } from '../../geometry/camera';
import { distance2 } from '../../geometry/vector';
import type { Picture } from '../image/picture';
import { flood, pixelsNear } from '../image/regions';
import { type Crop, coloursIn, pictureSpotOf, spanOf, toCrop } from './crop';
import { cropRound } from './framing';
import type { Click } from './outline';
import { extentOf, holds, keepClicked, logitAt, type Prediction, SURELY_OUTSIDE } from './prediction';
import type { Framing } from './settings';

export type Predict = (picture: Picture, crop: Crop, clicks: readonly Click[]) => Promise<Prediction | null>;

interface ClickModel {
  readonly framing: Framing;
  readonly predict: Predict;
}

/** Shares of the crop's side: a click changes at least the first radius, and by colour alone adds at most the second. */
const [LEAST_PATCH_SHARE, MOST_ADDED_SHARE] = [0.02, 0.1];
/** Colours this many levels apart belong to different pieces. */
const PIECE_LEVELS = 40;

/** The piece of one colour under a click. A removal takes only what is nearer to it than to the first click. */
function patchUnder({ crop, colours }: Prediction, click: Click, first: Click): number[] {
  const reachPx = (pixel: number): number =>
    click.effect === 'add' ? MOST_ADDED_SHARE * spanOf(crop) : distance2(pictureSpotOf(crop, pixel), first.at);
  const inReach = (pixel: number): boolean => distance2(pictureSpotOf(crop, pixel), click.at) < reachPx(pixel);
  const core = pixelsNear(crop, toCrop(crop, click.at), LEAST_PATCH_SHARE * crop.width).filter(inReach);
  if (core.length === 0) return [];
  const alike = (pixel: number): boolean =>
    Math.hypot(...[0, 1, 2].map((channel) => colours[3 * pixel + channel] - colours[3 * core[0] + channel])) <
    PIECE_LEVELS;
  return [
    ...core,
    ...flood(crop, core[0], (pixel) => inReach(pixel) && alike(pixel), new Uint8Array(colours.length / 3)),
  ];
}

/** The same mask through another crop. */
function resampled(picture: Picture, seen: Prediction, crop: Crop): Prediction {
  const logits = Float32Array.from({ length: crop.width * crop.height }, (_, pixel) =>
    logitAt(seen, toCrop(seen.crop, pictureSpotOf(crop, pixel))),
  );
  return { ...seen, crop, colours: coloursIn(picture, crop), logits };
}

/** The network says which piece the last click means; where it will not, colour does. */
async function withLastClick(
  model: ClickModel,
  picture: Picture,
  before: Prediction,
  clicks: readonly Click[],
): Promise<Prediction> {
  const [first, last] = [clicks[0], clicks[clicks.length - 1]];
  const adding = last.effect === 'add';
  // A click on the very spot of an earlier one takes that back.
  const isReplaced = ({ at }: Click): boolean => distance2(at, last.at) < LEAST_PATCH_SHARE * spanOf(before.crop);
  const standing = clicks.filter((click) => click === first || click === last || !isReplaced(click));
  let base = before;
  const reframe = (seen: Prediction): Prediction =>
    resampled(picture, before, cropRound(picture, seen, [last.at], model.framing));
  if (adding && !isInView(base.crop, toCrop(base.crop, last.at))) base = reframe(before);
  let opinion = await model.predict(picture, base.crop, standing);
  if (adding && opinion?.truncated) {
    base = reframe(opinion);
    opinion = await model.predict(picture, base.crop, standing);
  }
  const logits = base.logits.slice();
  if (opinion && holds(opinion, last.at) === adding && (adding || holds(opinion, first.at))) {
    const merge = adding ? Math.max : Math.min;
    return { ...opinion, logits: logits.map((logit, pixel) => merge(logit, opinion.logits[pixel])) };
  }
  if (holds(base, last.at) !== adding)
    for (const pixel of patchUnder(base, last, first)) logits[pixel] = adding ? -SURELY_OUTSIDE : SURELY_OUTSIDE;
  return { ...base, logits };
}

/** What the first click gave, changed by each later one. Null if nothing is left. */
export async function corrected(
  model: ClickModel,
  picture: Picture,
  first: Prediction,
  clicks: readonly Click[],
): Promise<Prediction | null> {
  if (clicks.length === 1) return first;
  let seen = first;
  for (let count = 2; count <= clicks.length; count++)
    seen = await withLastClick(model, picture, seen, clicks.slice(0, count));
  const pixels = keepClicked(seen, clicks);
  return pixels.length > 0 ? { ...seen, ...extentOf(seen.crop, pixels), rivals: [] } : null;
}
