import { boxAround } from '../../geometry/polygon';
import type { ImagePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { loadNetwork, type Network, type WasmPaths } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { contoursOf } from './contours';
import { findGlances } from './find';
import { type Glance, logOdds } from './glance';
import { placesIn } from './join';
import { mended } from './mend';
import type { Mend, Outline, Outliner } from './outliner';
import { longSideOf } from './overlap';
import { EVEN_RARITY, rarityIn } from './rarity';
import { rivalsOf } from './rivals';
import { glimpsesOther, search } from './search';
import { withMirrorLook } from './second-look';
import { sharpen } from './sharpen';

/** A glance of this quality is a thing, whatever its colours. */
const SURE_QUALITY = 0.65;
/** The network judges its own mask. Colour and the second look then mend all but this share of what it lacks. */
const DOUBT_LEFT = 0.6;
/** In the window's pixels. */
const UNDER_TAP_PX = 4;
/** Of the picture's long side. */
const MOST_DOUBTFUL_SHARE = 0.5;
/** In log odds. Below even, as the player who tapped most likely saw something there. */
const LEAST_TAP_EVIDENCE = -1.2;

/** Whether what the network drew under a tap is more than a stain or a pattern in the floor. */
function isThing(picture: Picture, seen: Glance): boolean {
  const belief = Math.min(seen.quality, Math.sqrt(seen.presence));
  if (belief >= SURE_QUALITY) return true;
  // What fills the view leaves no floor to tell its colours from.
  if (longSideOf(seen.box) > MOST_DOUBTFUL_SHARE * Math.max(picture.width, picture.height)) return false;
  // A tap beside a toy can draw the toy and the floor between, so the colours under the tap count most.
  const underTap = placesIn(seen).filter(
    (place) => distance2(place, seen.taps[0].at) < UNDER_TAP_PX * seen.window.step,
  );
  return (
    underTap.length > 0 && logOdds(belief) + rarityIn(picture).of(seen, underTap) - EVEN_RARITY > LEAST_TAP_EVIDENCE
  );
}

function outlineOf(picture: Picture, seen: Glance): Outline | null {
  const mask = sharpen(picture, seen);
  const contours = contoursOf(mask);
  if (contours.length === 0) return null;
  const [left, top, right, bottom] = boxAround(contours.flat());
  const box = [Math.ceil(left), Math.ceil(top), Math.floor(right), Math.floor(bottom)] as const;
  return { mask, box, contours, confidence: 1 - DOUBT_LEFT * (1 - seen.quality), looksLike: seen.looksLike };
}

function outlineUnder(network: Network, picture: Picture, at: ImagePoint, mends: readonly Mend[]): Outline | null {
  if (!(at.x >= -0.5 && at.y >= -0.5 && at.x <= picture.width - 0.5 && at.y <= picture.height - 0.5)) return null;
  const tap: Mend = { at, effect: 'add' };
  const guesses = search(network, picture, [tap]);
  if (guesses.length === 0) return null;
  const seen = withMirrorLook(network, guesses[0].seen);
  if (!isThing(picture, seen)) return null;
  if (mends.length > 0) {
    const chosen = mended(network, picture, seen, [tap, ...mends]);
    return chosen && outlineOf(picture, chosen);
  }
  const outline = outlineOf(picture, seen);
  return outline && { ...outline, rivals: rivalsOf(seen, guesses) };
}

/** The outliner that runs our own network. A browser must say where TensorFlow.js's wasm files are; Node finds them. */
export async function startOutliner(weights: Uint8Array, wasmPaths?: WasmPaths): Promise<Outliner> {
  const network = await loadNetwork(weights, wasmPaths);
  return {
    outline: (picture, tap, mends = []) => outlineUnder(network, picture, tap, mends),
    glimpsesOther: (picture, at, box) => glimpsesOther(network, picture, at, box),
    findAll: (picture) => findGlances(network, picture).flatMap((seen) => outlineOf(picture, seen) ?? []),
  };
}
