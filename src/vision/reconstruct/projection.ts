// What to draw, in picture pixels. Shapes are runs of points, because a line may pass behind the camera.
import { type Body, centreOf, type Gap } from '../../geometry/body';
import { type Camera, project } from '../../geometry/camera';
import { convexHull, edgesOf } from '../../geometry/polygon';
import { type FloorPoint, floorPoint, type ImagePoint, raise, type TablePoint, tablePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';

export type Run = readonly ImagePoint[];

/** Steps of 5° keep a ring within a thousandth of its radius. */
const RING_STEPS = 72;
/** Straight lines are cut into pieces this long, in centimetres, so that they bend with the lens and clip neatly. */
const PIECE_CM = 5;
/** Points more than this many picture sizes outside it are dropped: near the horizon they run to infinity. */
const OVERSHOOT = 1;

/** The floor within `distanceCm` of a footprint's edge: range is measured from there, so it is not quite a circle. */
export function ringAround(footprint: readonly FloorPoint[], distanceCm: number): FloorPoint[] {
  const turns = Array.from({ length: RING_STEPS }, (_, step) => (2 * Math.PI * step) / RING_STEPS);
  return convexHull(
    footprint.flatMap(({ x, y }) =>
      turns.map((turn) => floorPoint(x + distanceCm * Math.cos(turn), y + distanceCm * Math.sin(turn))),
    ),
  );
}

function drawable(camera: Camera, point: TablePoint): ImagePoint | null {
  const pixel = project(camera, point);
  const near = (value: number, size: number): boolean => Math.abs(value / size - 0.5) < 0.5 + OVERSHOOT;
  return pixel && near(pixel.x, camera.width) && near(pixel.y, camera.height) ? pixel : null;
}

/** The visible runs of a path through the room. */
export function runsThrough(camera: Camera, path: readonly TablePoint[]): Run[] {
  const pieces = edgesOf(path)
    .slice(0, -1)
    .flatMap(([from, to]) => {
      const count = Math.ceil(distance2(from, to) / PIECE_CM) || 1;
      const between = (axis: 'x' | 'y' | 'z', piece: number): number =>
        from[axis] + ((to[axis] - from[axis]) * piece) / count;
      return Array.from({ length: count }, (_, piece) =>
        tablePoint(between('x', piece), between('y', piece), between('z', piece)),
      );
    });
  const runs: ImagePoint[][] = [[]];
  for (const point of [...pieces, ...path.slice(-1)]) {
    const pixel = drawable(camera, point);
    if (pixel) runs[runs.length - 1].push(pixel);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

/** The visible runs of a closed, level shape. A shape that is wholly in view gives one run that ends where it starts. */
export const runsRound = (camera: Camera, shape: readonly FloorPoint[], heightCm = 0): Run[] =>
  runsThrough(
    camera,
    [...shape, ...shape.slice(0, 1)].map((corner) => raise(corner, heightCm)),
  );

export const gapRuns = (camera: Camera, gap: Gap): Run[] => runsThrough(camera, [gap.from, gap.to]);

/** The middle of a body in the picture, for a label or a tap. */
export function middlePixel(camera: Camera, body: Body): ImagePoint | null {
  const { x, y, z } = centreOf(body);
  return project(camera, tablePoint(x, y, z + body.heightCm / 2));
}

/** The hull of a whole body in the picture. */
export const bodyHull = (camera: Camera, body: Body): ImagePoint[] =>
  convexHull(
    body.footprint.flatMap((corner) =>
      [body.baseCm, body.baseCm + body.heightCm].flatMap((heightCm) => project(camera, raise(corner, heightCm)) ?? []),
    ),
  );
