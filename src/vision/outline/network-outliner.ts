import { boxAround } from '../../geometry/polygon';
import { loadNetwork, type Network, type WasmPaths } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { contoursOf } from './contours';
import type { Glance } from './glance';
import type { Outline, Outliner } from './outliner';
import { boxOverlap, covers } from './overlap';
import { sharpen } from './sharpen';
import { survey } from './survey';
import { search, zoomIn } from './zoom';

const LEAST_TAP_QUALITY = 0.3;
const LEAST_FIND_QUALITY = 0.6;
const MOST_CANDIDATES = 60;

function outlineOf(picture: Picture, seen: Glance): Outline | null {
  const mask = sharpen(picture, seen);
  const contours = contoursOf(mask);
  if (contours.length === 0) return null;
  const [left, top, right, bottom] = boxAround(contours.flat());
  const box = [Math.ceil(left), Math.ceil(top), Math.floor(right), Math.floor(bottom)] as const;
  return { mask, box, contours, confidence: seen.quality, looksLike: seen.looksLike };
}

function findAll(network: Network, picture: Picture): Outline[] {
  const found: Outline[] = [];
  for (const { tap, box } of survey(network, picture).slice(0, MOST_CANDIDATES)) {
    if (found.some((outline) => covers(outline, tap))) continue;
    const seen = zoomIn(network, picture, [{ at: tap, effect: 'add' }], box);
    const outline = seen && seen.quality >= LEAST_FIND_QUALITY ? outlineOf(picture, seen) : null;
    if (outline && found.every((other) => boxOverlap(other.box, outline.box) < 0.6)) found.push(outline);
  }
  return found;
}

/** The outliner that runs our own network. A browser must say where TensorFlow.js's wasm files are; Node finds them. */
export async function startOutliner(weights: Uint8Array, wasmPaths?: WasmPaths): Promise<Outliner> {
  const network = await loadNetwork(weights, wasmPaths);
  return {
    outline(picture, tap, mends = []) {
      const seen = search(network, picture, [{ at: tap, effect: 'add' }, ...mends]);
      return seen && seen.quality >= LEAST_TAP_QUALITY ? outlineOf(picture, seen) : null;
    },
    findAll: (picture) => findAll(network, picture),
  };
}
