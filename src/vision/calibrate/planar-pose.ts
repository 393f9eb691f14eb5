import { Matrix, solve } from 'ml-matrix';
import { type Camera, directionOf, type Lens } from '../../geometry/camera';
import { meanPoint } from '../../geometry/polygon';
import { type ImagePoint, tablePoint, type Vec2, type Vec3 } from '../../geometry/units';
import {
  add,
  cross,
  dot,
  type Mat3,
  multiply,
  normalise,
  scale,
  subtract,
  transform,
  transpose,
  vec3,
} from '../../geometry/vector';

/** A point on the floor, and where it appears. */
export interface Correspondence {
  readonly point: Vec2;
  readonly pixel: ImagePoint;
}

/** From camera axes to axes whose z looks at the middle of `rays`. */
function facing(rays: readonly Vec3[]): Mat3 {
  const forward = normalise(rays.map(normalise).reduce(add));
  const right = normalise(cross(vec3(0, 1, 0), forward));
  return [right, cross(forward, right), forward];
}

/**
 * The two rough cameras that see a flat figure alike, tilted to either side of the line of sight. Only perspective
 * tells them apart, so a fit starts from both. The points must be at least three, and not in one line.
 */
export function planarPoses(lens: Lens, matches: readonly Correspondence[]): Camera[] {
  const rays = matches.map(({ pixel }) => directionOf(lens, pixel));
  const view = facing(rays);
  const seen = rays.map((ray) => transform(view, ray)).map(({ x, y, z }) => [x / z, y / z]);
  const middle = { ...meanPoint(matches.map(({ point }) => point)), z: 0 };
  const offsets = matches.map(({ point }) => [point.x - middle.x, point.y - middle.y, 1]);
  const affine = solve(new Matrix(offsets), new Matrix(seen)).to2DArray();
  const [alongX, alongY] = affine.map(([x, y]) => vec3(x, y, 0));

  // One direction on the floor is not foreshortened: its stretch, the larger singular value, gives the distance.
  const [xx, xy, yy] = [dot(alongX, alongX), dot(alongX, alongY), dot(alongY, alongY)];
  const stretchSquared = (xx + yy) / 2 + Math.hypot((xx - yy) / 2, xy);
  const depthX = Math.sqrt(Math.max(0, stretchSquared - xx));
  const depthY = Math.sqrt(Math.max(0, stretchSquared - yy)) * (xy > 0 ? -1 : 1);
  const toMiddle = scale(vec3(affine[2][0], affine[2][1], 1), 1 / Math.sqrt(stretchSquared));

  return [1, -1].map((side) => {
    const xAxis = normalise(vec3(alongX.x, alongX.y, side * depthX));
    const yAxis = normalise(vec3(alongY.x, alongY.y, side * depthY));
    const axes: Mat3 = [xAxis, yAxis, cross(xAxis, yAxis)];
    const { x, y, z } = subtract(middle, transform(axes, toMiddle));
    return { ...lens, rotation: multiply(transpose(view), transpose(axes)), position: tablePoint(x, y, z) };
  });
}
