// Runs in the detection worker. It keeps nothing between calls, so a new worker can take over at any time.
import type { ImagePoint } from '../../geometry/units';
import { type Png, type SeenToy, withLook } from '../../referee/battle/looks';
import { locketAt } from '../../referee/portrait/locket';
import { type Snap, type Studio, snapTap } from '../../referee/portrait/snap';
import type { Picture } from '../../vision/image/picture';
import { lookOf, type UnitLook } from '../../vision/recognise/look';
import type { CalibratedPicture } from '../../vision/reconstruct/look';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { cutOut } from '../../vision/segment/cut-out';
import type { Click } from '../../vision/segment/outline';

export type PortraitRequest =
  | { readonly kind: 'tap'; readonly at: ImagePoint; readonly clicks?: readonly Click[] }
  | { readonly kind: 'locket'; readonly at: ImagePoint };

export interface PortraitShot extends Snap {
  readonly png: Png;
  /** A locket has none, since it is mostly floor. */
  readonly look?: UnitLook;
}

/** Fills a unit's card on a phone. Five hundred of this size still make a backup that can be sent. */
const LONGEST_SIDE_PX = 384;

async function pngOf(cut: Picture): Promise<Png> {
  const shrink = Math.min(1, LONGEST_SIDE_PX / Math.max(cut.width, cut.height));
  const [width, height] = [cut.width, cut.height].map((side) => Math.max(1, Math.round(side * shrink)));
  const whole = await createImageBitmap(
    new ImageData(cut.data as Uint8ClampedArray<ArrayBuffer>, cut.width, cut.height),
  );
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is not enough memory for this portrait.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(whole, 0, 0, width, height);
  whole.close();
  const file = await context.canvas.convertToBlob({ type: 'image/png' });
  return { bytes: await file.arrayBuffer(), width, height };
}

export const shotOf = async ({ picture, calibration }: Studio, snap: Snap): Promise<PortraitShot> => ({
  ...snap,
  png: await pngOf(cutOut(picture, snap.outline)),
  look: lookOf(picture, snap.outline, calibration),
});

/** A sighting with how its toy looks, and its cut-out. Terrain needs none. */
export async function portrayed(look: CalibratedPicture, seen: Sighting): Promise<SeenToy> {
  const { outline, kind } = seen;
  return {
    ...withLook(look, seen),
    ...(outline && kind !== 'terrain' && { png: await pngOf(cutOut(look.picture, outline)) }),
  };
}

/** One shot, or none on bare floor. */
export async function photograph(studio: Studio, request: PortraitRequest): Promise<PortraitShot[]> {
  if (request.kind === 'locket') {
    const outline = locketAt(studio.picture, request.at);
    return [{ outline, size: 'figure', png: await pngOf(cutOut(studio.picture, outline)) }];
  }
  const snap = await snapTap(studio, request.at, request.clicks);
  return snap ? [await shotOf(studio, snap)] : [];
}
