// What is made of a stock detector's boxes. It knows people and pets, and boxes some toys under whatever name.
import { type Camera, dropToFloor, pixelsPerCmAt } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import { type Box, type ImagePoint, imagePoint, raise } from '../../geometry/units';
import { isRefusal } from '../../vision/calibrate/calibration';
import type { Outline, Outliner } from '../../vision/outline/outliner';
import { boxOverlap } from '../../vision/outline/overlap';
import type { Picture } from '../../vision/runtime/picture';
import { bodyHull } from '../measure/shapes';
import type { Intruders } from './lookout';

export interface Detection {
  /** One of COCO's classes. */
  readonly label: string;
  readonly score: number;
  readonly box: Box;
}

export type Detect = (picture: Picture) => readonly Detection[];

const LIVING = ['person', 'cat', 'dog'];
/** Below this score, a "person" is as often a rug's pattern. */
const LEAST_LIVING_SCORE = 0.5;
/** Toy figures and animals are called people and pets too. Few are this many centimetres long, and a cat is. */
const LIFE_SIZE_CM = 30;
/** Two boxes that overlap by this much are round the same thing. */
const SAME_THING_OVERLAP = 0.4;
/** A box over this share of the picture is round the floor or the table. */
const MOST_TOY_SHARE = 0.25;
/** The detector is slow, and a person or a pet stays longer than this. */
const DETECT_EVERY_S = 1;

const middleOf = ([left, top, right, bottom]: Box): ImagePoint => imagePoint((left + right) / 2, (top + bottom) / 2);
const holds = ([left, top, right, bottom]: Box, { x, y }: ImagePoint): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

function isAlive(camera: Camera, { label, score, box: [left, top, right, bottom] }: Detection): boolean {
  if (!LIVING.includes(label) || score < LEAST_LIVING_SCORE) return false;
  const foot = dropToFloor(camera, imagePoint((left + right) / 2, bottom));
  return !foot || Math.max(right - left, bottom - top) >= LIFE_SIZE_CM * pixelsPerCmAt(camera, raise(foot, 0));
}

/** The boxes of real people and pets. `toys` are the boxes of units, which are neither, however big. */
export const livingAmong = (detections: readonly Detection[], camera: Camera, toys: readonly Box[]): Box[] =>
  detections
    .filter((detection) => isAlive(camera, detection))
    .map(({ box }) => box)
    .filter((box) => toys.every((toy) => boxOverlap(box, toy) < SAME_THING_OVERLAP));

/** Looks once a second while something moves or somebody is in view, and never at a still, empty floor. */
export function watchForIntruders(detect: Detect, clockS: () => number): Intruders {
  let seen = { boxes: [] as readonly Box[], timeS: Number.NEGATIVE_INFINITY };
  return (picture, { status, calibration, units }) => {
    if (isRefusal(calibration)) return [];
    const { camera } = calibration;
    if ((status === 'waiting' || seen.boxes.length > 0) && clockS() - seen.timeS >= DETECT_EVERY_S) {
      const hulls = units.map(({ sighting }) => bodyHull(camera, sighting.body)).filter((hull) => hull.length > 0);
      seen = { boxes: livingAmong(detect(picture), camera, hulls.map(boxAround)), timeS: clockS() };
    }
    return seen.boxes;
  };
}

/** Adds what the detector boxed and our network missed, where a tap in the box outlines that same thing. */
function addMissed(found: readonly Outline[], outliner: Outliner, picture: Picture, boxes: readonly Box[]): Outline[] {
  const all = [...found];
  const isKnown = (box: Box): boolean =>
    all.some((known) => boxOverlap(known.box, box) >= SAME_THING_OVERLAP || holds(known.box, middleOf(box)));
  for (const box of boxes) {
    const share = ((box[2] - box[0]) * (box[3] - box[1])) / (picture.width * picture.height);
    const outline = share <= MOST_TOY_SHARE && !isKnown(box) && outliner.outline(picture, middleOf(box));
    if (outline && boxOverlap(outline.box, box) >= SAME_THING_OVERLAP && !isKnown(outline.box)) all.push(outline);
  }
  return all;
}

/** An outliner that asks the detector too when it finds everything. With a camera, people and pets are not added. */
export const withSecondOpinion = (outliner: Outliner, detect: Detect, camera?: Camera): Outliner => ({
  ...outliner,
  findAll(picture: Picture): Outline[] {
    const boxes = detect(picture).flatMap((detection) => (camera && isAlive(camera, detection) ? [] : [detection.box]));
    return addMissed(outliner.findAll(picture), outliner, picture, boxes);
  },
});
