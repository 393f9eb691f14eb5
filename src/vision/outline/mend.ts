import type { Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import { extentOf, type Glance, glance, keepTapped, SURELY_OUTSIDE } from './glance';
import { boxRound, holds, redrawn } from './join';
import type { Mend } from './outliner';
import { flood, pixelsNear } from './regions';
import { toWindow } from './window';
import { windowRound, zoomIn } from './zoom';

/** A mend always changes at least this radius of the window's pixels, so that the player sees it do something. */
const LEAST_PATCH_PX = 2.5;
/** An added patch stops here, in case its colour is also the floor's. */
const MOST_ADDED_PX = 12;
/** Colours this many levels apart belong to different pieces. */
const PIECE_LEVELS = 40;

type Canvas = Pick<Glance, 'window' | 'colours' | 'logits'>;

/** The piece of one colour under a mend. A removal takes only what is nearer to it than to the first tap. */
function patchUnder({ window, colours }: Canvas, mend: Mend, first: Mend): number[] {
  const [centre, kept] = [toWindow(window, mend.at), toWindow(window, first.at)];
  const placeOf = (pixel: number): Vec2 => ({ x: pixel % window.width, y: Math.floor(pixel / window.width) });
  const inReach = (pixel: number): boolean =>
    distance2(placeOf(pixel), centre) < (mend.effect === 'add' ? MOST_ADDED_PX : distance2(placeOf(pixel), kept));
  const core = pixelsNear(window, centre, LEAST_PATCH_PX).filter(inReach);
  if (core.length === 0) return [];
  const alike = (pixel: number): boolean =>
    Math.hypot(...[0, 1, 2].map((channel) => colours[3 * pixel + channel] - colours[3 * core[0] + channel])) <
    PIECE_LEVELS;
  return [
    ...core,
    ...flood(window, core[0], (pixel) => inReach(pixel) && alike(pixel), new Uint8Array(colours.length / 3)),
  ];
}

/** Applies the last of the taps. The network says which piece is meant; where it will not, colour does. */
function applyLast(network: Network, picture: Picture, canvas: Canvas, taps: readonly Mend[]): void {
  const [first, mend] = [taps[0], taps[taps.length - 1]];
  const adding = mend.effect === 'add';
  const opinion = glance(network, picture, canvas.window, taps);
  if (opinion && holds(opinion, mend.at) === adding && (adding || holds(opinion, first.at))) {
    const merge = adding ? Math.max : Math.min;
    canvas.logits.set(canvas.logits.map((logit, pixel) => merge(logit, opinion.logits[pixel])));
  } else if (holds(canvas, mend.at) !== adding) {
    for (const pixel of patchUnder(canvas, mend, first))
      canvas.logits[pixel] = adding ? -SURELY_OUTSIDE : SURELY_OUTSIDE;
  }
}

/** What the first tap gave, changed by each later one: adding never takes away, and removing never adds. */
export function mended(network: Network, picture: Picture, before: Glance, taps: readonly Mend[]): Glance | null {
  const adds = taps.filter(({ effect }) => effect === 'add');
  const grown = (adds.length > 1 && zoomIn(network, picture, adds, before.box)) || before;
  const window = windowRound(picture, boxRound([before.box, grown.box]), adds);
  const canvas = redrawn(picture, [before], window);
  for (let count = 2; count <= taps.length; count++) applyLast(network, picture, canvas, taps.slice(0, count));
  const pixels = keepTapped(window, canvas.logits, taps);
  return pixels.length > 0 ? { ...before, ...canvas, ...extentOf(window, pixels) } : null;
}
