import type { Camera } from '../../geometry/camera';
import { nudgeCamera, stepBetween } from '../../geometry/uncertainty';
import { type TablePoint, tablePoint } from '../../geometry/units';
import { cross, subtract, transform, transpose, vec3 } from '../../geometry/vector';

/**
 * `nudgeCamera` to first order, but along a curve on which `pivot` keeps the place and size in the picture that the
 * linear step promised. Zooming in while backing away is such a curve: a straight step leaves it by many times the
 * noise, and a fit then crawls.
 */
export function nudgeAbout(pivot: TablePoint, camera: Camera, step: readonly number[]): Camera {
  const nudged = nudgeCamera(camera, step);
  const [turnX, turnY, turnZ, moveX, moveY, moveZ, logFocal] = step;
  const seen = transform(camera.rotation, subtract(pivot, camera.position));
  if (seen.z <= 0) return nudged;
  const shift = subtract(cross(vec3(turnX, turnY, turnZ), seen), transform(camera.rotation, vec3(moveX, moveY, moveZ)));
  const logZoom = logFocal - shift.z / seen.z;
  const sideways = (offset: number, change: number): number => (offset * (1 + logZoom) + change) * Math.exp(-logZoom);
  const after = vec3(sideways(seen.x, shift.x), sideways(seen.y, shift.y), seen.z * Math.exp(shift.z / seen.z));
  const { x, y, z } = subtract(pivot, transform(transpose(nudged.rotation), after));
  return { ...nudged, position: tablePoint(x, y, z) };
}

/** The step that `nudgeAbout` would take from one camera to another, which may be far along such a curve. */
export function stepAbout(pivot: TablePoint, from: Camera, to: Camera): number[] {
  const straight = stepBetween(from, to);
  const [seen, after] = [from, to].map(({ rotation, position }) => transform(rotation, subtract(pivot, position)));
  if (seen.z <= 0 || after.z <= 0) return straight;
  const [turnX, turnY, turnZ, , , , logFocal, ...rest] = straight;
  const logDistance = Math.log(after.z / seen.z);
  const logZoom = logFocal - logDistance;
  const sideways = (axis: 'x' | 'y'): number => after[axis] * Math.exp(logZoom) - seen[axis] * (1 + logZoom);
  const shift = vec3(sideways('x'), sideways('y'), seen.z * logDistance);
  const { x, y, z } = transform(transpose(from.rotation), subtract(cross(vec3(turnX, turnY, turnZ), seen), shift));
  return [turnX, turnY, turnZ, x, y, z, logFocal, ...rest];
}
