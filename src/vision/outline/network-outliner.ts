import { boxAround } from '../../geometry/polygon';
import type { ImagePoint } from '../../geometry/units';
import { loadNetwork, type Network, type WasmPaths } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { contoursOf } from './contours';
import { findGlances } from './find';
import { type Glance, withSecondLook } from './glance';
import { mended } from './mend';
import type { Mend, Outline, Outliner } from './outliner';
import { sharpen } from './sharpen';
import { search } from './zoom';

/** Below this, what the network drew under a tap is most often a stain or a pattern in the floor. */
const LEAST_TAP_QUALITY = 0.3;

function outlineOf(picture: Picture, seen: Glance): Outline | null {
  const mask = sharpen(picture, seen);
  const contours = contoursOf(mask);
  if (contours.length === 0) return null;
  const [left, top, right, bottom] = boxAround(contours.flat());
  const box = [Math.ceil(left), Math.ceil(top), Math.floor(right), Math.floor(bottom)] as const;
  return { mask, box, contours, confidence: seen.quality, looksLike: seen.looksLike };
}

function outlineUnder(network: Network, picture: Picture, at: ImagePoint, mends: readonly Mend[]): Outline | null {
  if (!(at.x >= -0.5 && at.y >= -0.5 && at.x <= picture.width - 0.5 && at.y <= picture.height - 0.5)) return null;
  const tap: Mend = { at, effect: 'add' };
  const first = search(network, picture, [tap]);
  const seen = first && withSecondLook(network, first, [tap]);
  if (!seen || seen.quality < LEAST_TAP_QUALITY) return null;
  const final = mends.length > 0 ? mended(network, picture, seen, [tap, ...mends]) : seen;
  return final && outlineOf(picture, final);
}

/** The outliner that runs our own network. A browser must say where TensorFlow.js's wasm files are; Node finds them. */
export async function startOutliner(weights: Uint8Array, wasmPaths?: WasmPaths): Promise<Outliner> {
  const network = await loadNetwork(weights, wasmPaths);
  return {
    outline: (picture, tap, mends = []) => outlineUnder(network, picture, tap, mends),
    findAll: (picture) => findGlances(network, picture).flatMap((seen) => outlineOf(picture, seen) ?? []),
  };
}
