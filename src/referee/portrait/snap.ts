// Finds toys to photograph. A reference is welcome, and not needed.
import type { Shape } from '../../combat/battle/setup/setup';
import type { Size } from '../../combat/rules/tables';
import { areaOf, convexHull } from '../../geometry/polygon';
import { sum } from '../../geometry/statistics';
import type { ImagePoint } from '../../geometry/units';
import type { Calibration } from '../../vision/calibrate/calibration';
import { findingThings } from '../../vision/reconstruct/find';
import { isReference } from '../../vision/reconstruct/kind';
import type { Look } from '../../vision/reconstruct/look';
import { sightTap } from '../../vision/reconstruct/sight-tap';
import { type Sighting, unmeasuredHill } from '../../vision/reconstruct/sighting';
import type { Click, Outline } from '../../vision/segment/outline';
import { shapeOf } from './shape';

export type Studio = Omit<Look, 'calibration'> & { readonly calibration: Calibration | null };

export interface Snap {
  readonly outline: Outline;
  /** A suggestion: from its measure, or else from its silhouette. */
  readonly size: Size;
  /** Only with a reference in view, and the toy on ground of a known height. */
  readonly shape?: Shape;
}

/** A silhouette this many times as tall as it is wide stands like a person, whom a view from above shortens. */
const UPRIGHT_SILHOUETTE = 1;
/** Arms, legs and wheels leave at least this share of a toy's hull empty. Bricks and books leave less. */
const LIMBED_HOLLOWNESS = 0.1;

/** With no size to go by, looks and limbs tell a unit from a loose part or a hill. */
function looksLikeUnit({ looksLike, contours }: Outline): boolean {
  const hollowness = 1 - sum(contours.map(areaOf)) / areaOf(convexHull(contours.flat()));
  return hollowness >= LIMBED_HOLLOWNESS || !looksLike || looksLike.unit >= Math.max(looksLike.part, looksLike.terrain);
}

function unmeasured(outline: Outline): Snap {
  const [left, top, right, bottom] = outline.box;
  return { outline, size: bottom - top >= UPRIGHT_SILHOUETTE * (right - left) ? 'figure' : 'vehicle' };
}

const measured = (outline: Outline, seen: Sighting): Snap => ({
  outline,
  size: seen.size,
  ...(!unmeasuredHill(seen) && { shape: shapeOf(seen.body) }),
});

/** The toy under a tap, or null on bare floor and on the reference. */
export async function snapTap(studio: Studio, tap: ImagePoint, clicks: readonly Click[] = []): Promise<Snap | null> {
  const { picture, segmenter, calibration } = studio;
  const seen = calibration && (await sightTap({ ...studio, calibration }, tap, { clicks }));
  // A toy held above the horizon cannot be measured, and can still be photographed.
  if (seen && seen.kind !== 'refused') return seen.outline && measured(seen.outline, seen);
  const tapped = await segmenter.outline(picture, tap, { clicks });
  return !tapped || (calibration && isReference(tapped, calibration)) ? null : unmeasured(tapped);
}

/** Every unit in the picture. After each close look it yields all found so far. */
export async function* snappingAll(studio: Studio): AsyncGenerator<Snap[]> {
  const { picture, segmenter, calibration } = studio;
  if (calibration) {
    const known = new Map<Sighting, Snap>();
    for await (const things of findingThings({ ...studio, calibration })) {
      for (const seen of things)
        if (seen.kind === 'unit' && seen.outline && !known.has(seen)) known.set(seen, measured(seen.outline, seen));
      yield things.flatMap((seen) => known.get(seen) ?? []);
    }
    return;
  }
  let snaps: Snap[] = [];
  for await (const outlines of segmenter.findAll(picture)) {
    snaps = outlines
      .filter(looksLikeUnit)
      .map((outline) => snaps.find((snap) => snap.outline === outline) ?? unmeasured(outline));
    yield snaps;
  }
}
