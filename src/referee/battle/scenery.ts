import { bodyAt, boxShape, poseOf } from '../../combat/battle/field';
import type { Shape, Terrain } from '../../combat/battle/setup/setup';
import { type Body, centreOf } from '../../geometry/body';
import { oppositeBearing, reachesOf } from '../../geometry/compass';
import { floorPoint, type TablePoint, tablePoint, type Vec2 } from '../../geometry/units';
import { numberedId } from './board';

/** What a tap on bare floor stands for: a thick book lying down, one on its edge, and a small rug. */
const USUAL_SHAPES: Readonly<Record<Terrain['kind'], Shape>> = {
  hill: boxShape(28, 20, 3),
  wall: boxShape(3, 30, 20),
  island: boxShape(60, 60, 0),
};

export const usualBody = (kind: Terrain['kind'], { x, y }: Vec2, facingDeg = 0): Body =>
  bodyAt(USUAL_SHAPES[kind], tablePoint(x, y, 0), facingDeg);

/** New terrain, of the body that the camera measured or else of the usual one. */
export function newTerrain(
  existing: readonly Terrain[],
  kind: Terrain['kind'],
  spot: TablePoint,
  seen?: Body,
): Terrain {
  const { footprint, baseCm, heightCm } = seen ?? usualBody(kind, spot);
  return {
    id: numberedId(kind, existing),
    kind,
    body: { footprint, baseCm, heightCm: kind === 'island' ? USUAL_SHAPES.island.heightCm : heightCm },
  };
}

/** Terrain that is higher than it is deep holds no toy: it is a wall. */
export function scannedTerrain(id: string, { footprint, baseCm, heightCm }: Body): Terrain {
  const reaches = reachesOf(footprint);
  const depthCm = Math.min(...reaches.map((reach, bearing) => reach + reaches[oppositeBearing(bearing)]));
  return { id, kind: heightCm > depthCm ? 'wall' : 'hill', body: { footprint, baseCm, heightCm } };
}

interface Reshaping {
  readonly to?: Vec2;
  readonly turnDeg?: number;
  readonly factor?: number;
}

export function reshaped(terrain: Terrain, { to, turnDeg = 0, factor = 1 }: Reshaping): Terrain {
  const { shape } = poseOf(terrain.body, 0);
  const footprint = shape.footprint.map(({ x, y }) => floorPoint(x * factor, y * factor));
  const { x, y } = to ?? centreOf(terrain.body);
  return { ...terrain, body: bodyAt({ ...shape, footprint }, tablePoint(x, y, terrain.body.baseCm), turnDeg) };
}
