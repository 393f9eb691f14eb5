// After a bump or a quick pan the floor is too far off for patches to find. Every shift of a thumbnail is tried instead.

import { type Camera, directionOf, dropToFloor, transfer } from '../../../geometry/camera';
import { clamp } from '../../../geometry/statistics';
import { type ImagePoint, imagePoint, tablePoint } from '../../../geometry/units';
import { cross, length, multiply, normalise, rotationAbout, scale, vec3 } from '../../../geometry/vector';
import { brightnessAt, type GreyPicture } from '../../image/picture';
import { enlarged, reduced } from '../../image/shrink';
import { type Frame, type Keyframe, LEVEL_COUNT } from '../frame';

/** The furthest shift tried, as a share of the picture. */
const MOST_SHIFT_SHARE = 0.4;
/** Detail is what differs from the pixels this far away. */
const DETAIL_PX = 2;
/** Detail is capped at this many grey levels, so that a hand or the sheet counts for no more than floor. */
const DETAIL_CAP = 6;

function detailOf(width: number, height: number, values: ArrayLike<number>): Float32Array {
  const detail = new Float32Array(width * height);
  const down = DETAIL_PX * width;
  for (let y = DETAIL_PX; y < height - DETAIL_PX; y++) {
    for (let at = y * width + DETAIL_PX; at < (y + 1) * width - DETAIL_PX; at++) {
      const around = (values[at - DETAIL_PX] + values[at + DETAIL_PX] + values[at - down] + values[at + down]) / 4;
      detail[at] = clamp(values[at] - around, -DETAIL_CAP, DETAIL_CAP) || 0;
    }
  }
  return detail;
}

function thumbnailFrom(keyframe: Keyframe, guess: Camera, like: GreyPicture, reduction: number): Float32Array {
  const source = keyframe.frame.pyramid.level(LEVEL_COUNT - 1);
  return new Float32Array(like.width * like.height).map((_, at) => {
    const pixel = transfer(
      guess,
      keyframe.camera,
      enlarged({ x: at % like.width, y: Math.floor(at / like.width) }, reduction),
    );
    const spot = pixel && reduced(pixel, keyframe.frame.scale << (LEVEL_COUNT - 1));
    return spot ? brightnessAt(source, spot.x, spot.y) : Number.NaN;
  });
}

function turned(camera: Camera, from: ImagePoint, to: ImagePoint): Camera {
  const axis = cross(normalise(directionOf(camera, from)), normalise(directionOf(camera, to)));
  const turn = length(axis) > 0 ? scale(normalise(axis), Math.asin(length(axis))) : vec3(0, 0, 0);
  return { ...camera, rotation: multiply(rotationAbout(turn), camera.rotation) };
}

function carried(camera: Camera, from: ImagePoint, to: ImagePoint): Camera[] {
  const [start, end] = [dropToFloor(camera, from), dropToFloor(camera, to)];
  const { x, y, z } = camera.position;
  return start && end ? [{ ...camera, position: tablePoint(x + start.x - end.x, y + start.y - end.y, z) }] : [];
}

/** `guess` turned, and `guess` carried sideways, so that the floor of `keyframe` falls best on `frame`. */
export function swingsTowards(keyframe: Keyframe, frame: Frame, guess: Camera): Camera[] {
  const thumbnail = frame.pyramid.level(LEVEL_COUNT - 1);
  const { width, height } = thumbnail;
  const reduction = frame.scale << (LEVEL_COUNT - 1);
  const seen = detailOf(width, height, thumbnail.grey);
  const expected = detailOf(width, height, thumbnailFrom(keyframe, guess, thumbnail, reduction));
  const agreement = (right: number, down: number): number => {
    let total = 0;
    for (let y = Math.max(0, -down); y < Math.min(height, height - down); y++) {
      const end = y * width + Math.min(width, width - right);
      for (let at = y * width + Math.max(0, -right); at < end; at++)
        total += expected[at] * seen[at + down * width + right];
    }
    return total / Math.sqrt((width - Math.abs(right)) * (height - Math.abs(down)));
  };
  let best = { right: 0, down: 0, agreement: 0 };
  const [mostRight, mostDown] = [width, height].map((side) => Math.floor(MOST_SHIFT_SHARE * side));
  for (let down = -mostDown; down <= mostDown; down++) {
    for (let right = -mostRight; right <= mostRight; right++) {
      const found = agreement(right, down);
      if (found > best.agreement) best = { right, down, agreement: found };
    }
  }
  const [from, to] = [-0.5, 0.5].map((side) =>
    imagePoint(guess.width / 2 + side * best.right * reduction, guess.height / 2 + side * best.down * reduction),
  );
  return [turned(guess, from, to), ...carried(guess, from, to)];
}
