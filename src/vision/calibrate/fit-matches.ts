import type { Camera, Lens } from '../../geometry/camera';
import { tablePoint } from '../../geometry/units';
import type { CameraFit, Term } from './camera-fit';
import { type Solution, solve } from './lens-mixture';
import { type Correspondence, planarPoses } from './planar-pose';
import { pointTerm } from './priors';

/** The fits that exist and look down on the floor, best first. */
export const bestFirst = <Fit extends CameraFit>(fits: readonly (Fit | null)[]): Fit[] =>
  fits.filter((fit): fit is Fit => fit !== null && fit.camera.position.z > 0).toSorted((a, b) => a.cost - b.cost);

/** The cameras that put known floor points where they were seen, one from each planar pose, best first. */
export function fitMatches(
  lens: Lens,
  matches: readonly Correspondence[],
  deviationPx: number,
  priorsFor: (start: Camera) => readonly Term[],
): Solution[] {
  const seen = matches.map(({ point, pixel }) => pointTerm(tablePoint(point.x, point.y, 0), pixel, deviationPx));
  return bestFirst(
    planarPoses(lens, matches).map((camera) => solve({ camera, terms: [...seen, ...priorsFor(camera)] })),
  );
}
