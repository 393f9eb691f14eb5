import type { Scene, Truth } from '../../../fixtures/scene';
import type { Outline } from '../../../src/vision/segment/outline';
import { boxIoU } from '../../../src/vision/segment/overlap';

/** The generator's seeds for scoring. Training draws sprites, never whole scenes, and from far lower seeds. */
export const HELD_OUT_SEED = 900_000;
/** A find whose box overlaps a thing's this much has found it. */
const FOUND_OVERLAP = 0.4;

export const meanOf = (values: readonly (number | boolean)[]): number =>
  values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;

/** The pixels that an outline shares with a thing, over those that either covers. */
export function maskIoU(scene: Scene, truth: Truth, outline: Outline | null): number {
  if (!outline) return 0;
  const { left, top, width, coverage } = outline.mask;
  let [shared, own, whole] = [0, 0, 0];
  for (let pixel = 0; pixel < coverage.length; pixel++) {
    if (coverage[pixel] < 128) continue;
    own++;
    if (scene.mask[(top + Math.floor(pixel / width)) * scene.picture.width + left + (pixel % width)] === truth.id)
      shared++;
  }
  for (let pixel = 0; pixel < scene.mask.length; pixel++) if (scene.mask[pixel] === truth.id) whole++;
  return shared / (own + whole - shared);
}

/** Pairs finds with things, one to one. */
export function findScores(searches: readonly { scene: Scene; finds: readonly Outline[] }[]) {
  const things = searches.flatMap(({ scene, finds }) => {
    const free = new Set(finds);
    return scene.objects.map(({ kind, box }) => {
      const find = [...free].find((outline) => boxIoU(outline.box, box) >= FOUND_OVERLAP);
      return { kind, found: find !== undefined && free.delete(find) };
    });
  });
  const shareOf = (kind: string) => meanOf(things.filter((thing) => thing.kind === kind).map(({ found }) => found));
  const real = things.filter(({ found }) => found).length / searches.flatMap(({ finds }) => finds).length;
  return { units: shareOf('unit'), parts: shareOf('part'), terrain: shareOf('terrain'), real };
}

export async function foundIn(segmenter, picture): Promise<Outline[]> {
  let finds = [];
  for await (finds of segmenter.findAll(picture));
  return [...finds];
}
