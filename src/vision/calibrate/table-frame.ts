import { CAMERA_PARAMETERS, type CameraEstimate } from '../../geometry/uncertainty';
import { raise } from '../../geometry/units';
import { multiply, rotationAbout, vec3 } from '../../geometry/vector';
import type { Placement, SheetPlacement } from './calibration';
import { placer } from './placement';

/** A sheet seen this many deviations from its remembered place has been moved. */
const MOVED_SIGMAS = 4;
/** Or turned by this much: about a centimetre at its corner. */
const MOVED_RADIANS = 0.05;
const X_INDEX = CAMERA_PARAMETERS.indexOf('xCm');
const Y_INDEX = CAMERA_PARAMETERS.indexOf('yCm');

/** A camera relative to `anchor`, in the frame that the anchor lies in. Distances and their doubt stay the same. */
export function cameraWithin(anchor: Placement, { camera, covariance }: CameraEstimate): CameraEstimate {
  const turn = placer({ ...anchor, xCm: 0, yCm: 0 });
  const turnRow = (row: readonly number[]): number[] => {
    const { x, y } = turn({ x: row[X_INDEX], y: row[Y_INDEX] });
    return row.with(X_INDEX, x).with(Y_INDEX, y);
  };
  const halfTurned = covariance.map(turnRow);
  return {
    camera: {
      ...camera,
      position: raise(placer(anchor)(camera.position), camera.position.z),
      rotation: multiply(camera.rotation, rotationAbout(vec3(0, 0, -anchor.turnRadians))),
    },
    covariance: halfTurned.map((_, column) => turnRow(halfTurned.map((row) => row[column]))),
  };
}

function supersedes(seen: SheetPlacement, known: SheetPlacement): boolean {
  const movedCm = Math.hypot(seen.xCm - known.xCm, seen.yCm - known.yCm);
  return (
    seen.deviationCm < known.deviationCm ||
    movedCm > MOVED_SIGMAS * Math.hypot(seen.deviationCm, known.deviationCm) ||
    Math.cos(seen.turnRadians - known.turnRadians) < Math.cos(MOVED_RADIANS)
  );
}

/** Keeps the surest place of each sheet, and follows one that has been moved. Of two copies, the first counts. */
export function updatePlacements(known: readonly SheetPlacement[], seen: readonly SheetPlacement[]): SheetPlacement[] {
  const letters = [...new Set([...known, ...seen].map(({ letter }) => letter))].toSorted();
  return letters.flatMap((letter) => {
    const [before, now] = [known, seen].map((sheets) => sheets.find((sheet) => sheet.letter === letter));
    return (before && now && !supersedes(now, before) ? before : (now ?? before)) ?? [];
  });
}
