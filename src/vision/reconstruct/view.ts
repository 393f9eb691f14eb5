import { along, BEARINGS } from '../../geometry/compass';
import type { CameraEstimate } from '../../geometry/uncertainty';
import type { Kind } from '../segment/outline';
import type { ShapeFeatures } from './shape-features';
import type { ShapeGuess } from './shape-model';

/** The plane through the camera that just touches the toy on one bearing. */
export interface Tangent {
  /** Centimetres along the bearing for each centimetre that it falls: positive on the far side, which is hidden. */
  readonly slope: number;
  /** What the outline's own doubt makes of the slope. */
  readonly slopeDeviation: number;
}

/** All that one silhouette says of a toy: a tangent for each of `BEARINGS`, and where each may touch it. */
export interface View {
  readonly estimate: CameraEstimate;
  readonly tangents: readonly Tangent[];
  readonly shape: ShapeFeatures;
  readonly guesses: Readonly<Record<Kind, ShapeGuess>>;
}

/** How far along a bearing its tangent lies at `heightCm` above the floor. */
export function reachAt(view: View, bearing: number, heightCm: number): number {
  const { position } = view.estimate.camera;
  return along(BEARINGS[bearing], position) + view.tangents[bearing].slope * (position.z - heightCm);
}
