// What is made of a stock detector's boxes. It knows people and pets, and takes some toys for them.
import { type Camera, dropToFloor, pixelsPerCmAt } from '../../../geometry/camera';
import { boxAround } from '../../../geometry/polygon';
import { type Box, imagePoint, raise } from '../../../geometry/units';
import type { Picture } from '../../image/picture';
import { bodyHull } from '../../reconstruct/projection';
import { boxIoU } from '../../segment/overlap';
import type { SceneObject } from '../objects/scene';

export interface LabelledBox {
  /** One of COCO's classes. */
  readonly label: string;
  readonly score: number;
  readonly box: Box;
}

export type Detect = (picture: Picture) => readonly LabelledBox[];

const LIVING = ['person', 'cat', 'dog'];
/** Below this score, a "person" is as often a rug's pattern. */
const LEAST_LIVING_SCORE = 0.5;
/** Toy figures and animals are called people and pets too. Few are this many centimetres long, and a cat is. */
const LIFE_SIZE_CM = 30;
/** Two boxes that overlap by this much are round the same thing. */
const SAME_THING_OVERLAP = 0.4;
/** The detector is slow, and a person or a pet stays longer than this. */
const DETECT_EVERY_S = 1;

function isAlive(camera: Camera, { label, score, box: [left, top, right, bottom] }: LabelledBox): boolean {
  if (!LIVING.includes(label) || score < LEAST_LIVING_SCORE) return false;
  const foot = dropToFloor(camera, imagePoint((left + right) / 2, bottom));
  return !foot || Math.max(right - left, bottom - top) >= LIFE_SIZE_CM * pixelsPerCmAt(camera, raise(foot, 0));
}

/** The boxes of real people and pets. `toys` are the boxes of units, which are neither, however big. */
export const livingAmong = (detections: readonly LabelledBox[], camera: Camera, toys: readonly Box[]): Box[] =>
  detections
    .filter((detection) => isAlive(camera, detection))
    .map(({ box }) => box)
    .filter((box) => toys.every((toy) => boxIoU(box, toy) < SAME_THING_OVERLAP));

/** Boxes round the people and pets in a picture. Nothing that touches one is taken for a unit or a part. */
export type FindPeople = (
  picture: Picture,
  camera: Camera,
  toys: readonly SceneObject[],
  isStirring: boolean,
) => readonly Box[];

/** Looks once a second while something moves or somebody is in view, and never at a still, empty floor. */
export function peopleFinder(detect: Detect, clockS: () => number): FindPeople {
  let seen = { boxes: [] as readonly Box[], timeS: Number.NEGATIVE_INFINITY };
  return (picture, camera, toys, isStirring) => {
    if ((isStirring || seen.boxes.length > 0) && clockS() - seen.timeS >= DETECT_EVERY_S) {
      const hulls = toys.map(({ sighting }) => bodyHull(camera, sighting.body)).filter((hull) => hull.length > 0);
      seen = { boxes: livingAmong(detect(picture), camera, hulls.map(boxAround)), timeS: clockS() };
    }
    return seen.boxes;
  };
}
