import { type Camera, isInView, transfer } from '../../../geometry/camera';
import { nudgeCamera, stepBetween } from '../../../geometry/uncertainty';
import { imagePoint, type Vec2 } from '../../../geometry/units';
import { type Picture, wordsOf } from '../../image/picture';
import { enlarged, reduced } from '../../image/shrink';
import { coarser, type Keyframe, shareSeenBy } from '../frame';
import { refineAlignment } from '../pose/align';
import { residualFlow } from './residual-flow';

/** What a frame would show had nothing moved: as large as its `small`, and transparent where the floor is new. */
export interface Expectation {
  readonly picture: Picture;
  /** The camera that most of it was seen by. The very camera of the frame, when the phone is propped. */
  readonly seenBy: Camera;
  readonly unknownShare: number;
}

/** The floor is warped in squares this many pixels wide, within which perspective is as good as linear. */
const TILE_PX = 16;
/** About 1 MB each: enough for a room. */
const MOST_KEYFRAMES = 16;
/** An older keyframe is consulted when it fills at least this share of the picture. */
const WORTH_FILLING_SHARE = 0.02;
/** A keyframe that its neighbours in time cover as fully as this adds nothing. */
const COVERED_SHARE = 0.98;

const RED_BLUE = 0xff00ff;
const GREEN = 0xff00;
const OPAQUE = 0xff << 24;

/** A pixel `share` 256ths of the way from one to another, two channels at a time. */
function blend(from: number, to: number, share: number): number {
  const redBlue = Math.imul(from & RED_BLUE, 256 - share) + Math.imul(to & RED_BLUE, share) + 0x800080;
  const green = (from & GREEN) * (256 - share) + (to & GREEN) * share + 0x8000;
  return ((redBlue >>> 8) & RED_BLUE) | ((green >> 8) & GREEN);
}

interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly words: Int32Array;
}

const canvasOf = (picture: Picture): Canvas => ({ ...picture, words: wordsOf(picture) });

/** Draws one tile from `source`, given where its top left, top right and bottom left corners lie there. */
function drawTile(target: Canvas, tile: Vec2, source: Canvas, origin: Vec2, right: Vec2, below: Vec2): void {
  const { words, width, height } = source;
  const acrossX = (right.x - origin.x) / TILE_PX;
  const acrossY = (right.y - origin.y) / TILE_PX;
  const columns = Math.min(TILE_PX, target.width - tile.x);
  const drawn = target.words;
  for (let row = 0; row < TILE_PX && tile.y + row < target.height; row++) {
    let x = origin.x + (row * (below.x - origin.x)) / TILE_PX;
    let y = origin.y + (row * (below.y - origin.y)) / TILE_PX;
    for (
      let to = (tile.y + row) * target.width + tile.x, end = to + columns;
      to < end;
      to++, x += acrossX, y += acrossY
    ) {
      if (drawn[to] !== 0 || !(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
      const from = (y | 0) * width + (x | 0);
      const eastward = (x * 256) & 255;
      const upper = blend(words[from], words[from + 1], eastward);
      drawn[to] = blend(upper, blend(words[from + width], words[from + width + 1], eastward), (y * 256) & 255) | OPAQUE;
    }
  }
}

/** The top left corners of the tiles that are not yet wholly drawn. */
function openTiles({ width, height, words }: Canvas): Vec2[] {
  const tiles: Vec2[] = [];
  for (let y = 0; y < height; y += TILE_PX) {
    const [top, bottom] = [y * width, (Math.min(height, y + TILE_PX) - 1) * width];
    for (let x = 0; x < width; x += TILE_PX) {
      const right = Math.min(width, x + TILE_PX) - 1;
      if (!(words[top + x] && words[top + right] && words[bottom + x] && words[bottom + right])) tiles.push({ x, y });
    }
  }
  return tiles;
}

function draw(
  target: Canvas,
  tiles: readonly Vec2[],
  now: Keyframe,
  earlier: Keyframe,
  flowAt: (pixel: Vec2) => Vec2,
): void {
  const source = canvasOf(earlier.frame.small);
  const corners = new Map<number, Vec2 | null>();
  const cornerAt = (x: number, y: number): Vec2 | null => {
    const key = y * 2 * target.width + x;
    const known = corners.get(key);
    if (known !== undefined) return known;
    const seen = enlarged({ x, y }, now.frame.scale);
    const flow = flowAt(seen);
    const pixel = transfer(now.camera, earlier.camera, imagePoint(seen.x - flow.x, seen.y - flow.y));
    const corner = pixel && reduced(pixel, earlier.frame.scale);
    corners.set(key, corner);
    return corner;
  };
  for (const { x, y } of tiles) {
    const [origin, right, below] = [cornerAt(x, y), cornerAt(x + TILE_PX, y), cornerAt(x, y + TILE_PX)];
    if (origin && right && below) drawTile(target, { x, y }, source, origin, right, below);
  }
}

/** The floor as it last lay settled: the newest keyframe of it, and older ones for what that does not show. */
export class BackgroundModel {
  private keyframes: Keyframe[] = [];
  /** Each camera that showed new floor, oldest first. */
  private discoveries: { readonly camera: Camera; readonly timeS: number }[] = [];

  /** A `coarse` expectation is as large as `coarser` makes the frame. */
  expect({ frame: fine, camera }: Keyframe, coarse: boolean): Expectation {
    const sized = (keyframe: Keyframe): Keyframe =>
      coarse ? { ...keyframe, frame: coarser(keyframe.frame) } : keyframe;
    const { frame } = sized({ frame: fine, camera });
    const [newest] = this.keyframes;
    if (newest?.camera === camera) return { picture: sized(newest).frame.small, seenBy: camera, unknownShare: 0 };
    const { width, height } = frame.small;
    const picture = { width, height, data: new Uint8ClampedArray(4 * width * height) };
    const canvas = canvasOf(picture);
    const isSeenBy = (keyframe: Keyframe, { x, y }: Vec2): boolean =>
      isInView(
        keyframe.camera,
        transfer(camera, keyframe.camera, enlarged({ x: x + TILE_PX / 2, y: y + TILE_PX / 2 }, frame.scale)),
      );
    let unseen = openTiles(canvas);
    const tileCount = unseen.length;
    let main = { seenBy: camera, tiles: 0 };
    for (const keyframe of this.keyframes) {
      const rest = unseen.filter((tile) => !isSeenBy(keyframe, tile));
      const filled = unseen.length - rest.length;
      if (filled < WORTH_FILLING_SHARE * tileCount) continue;
      const aligned = refineAlignment(keyframe, fine, camera, coarse ? [1] : [1, 0]);
      const flowAt = aligned ? residualFlow(aligned) : () => ({ x: 0, y: 0 });
      draw(canvas, openTiles(canvas), { frame, camera: aligned?.camera ?? camera }, sized(keyframe), flowAt);
      if (filled > main.tiles) main = { seenBy: keyframe.camera, tiles: filled };
      unseen = rest;
    }
    return { picture, seenBy: main.seenBy, unknownShare: unseen.length / tileCount };
  }

  /** From now on this is how the floor lies. */
  settle(keyframe: Keyframe, timeS: number, showsNewFloor: boolean): void {
    if (showsNewFloor) this.discover(keyframe.camera, timeS);
    const [previous, ...older] = this.keyframes;
    const neighbours = [keyframe, ...older.slice(0, 1)].map(({ camera }) => camera);
    const isCovered = (other: Keyframe, cameras: Camera[]): boolean =>
      shareSeenBy(other.camera, cameras) >= COVERED_SHARE;
    const kept = older.filter((other, index) => index === 0 || !isCovered(other, [keyframe.camera]));
    const same = previous?.camera === keyframe.camera;
    this.keyframes = [
      keyframe,
      ...(previous && !same && (older.length === 0 || !isCovered(previous, neighbours)) ? [previous] : []),
      ...kept,
    ].slice(0, MOST_KEYFRAMES);
  }

  /** Remembers floor that is new to the view, without disturbing what is known. */
  extend(keyframe: Keyframe, timeS: number): void {
    this.discover(keyframe.camera, timeS);
    this.keyframes = [...this.keyframes.slice(0, MOST_KEYFRAMES - 1), keyframe];
  }

  /** The pixels of a frame that show floor which first came into view after a time. */
  pixelsNewSince({ frame, camera }: Keyframe, sinceS: number): number[] {
    // What the first frame showed was there before anything was followed.
    const earlier = this.discoveries.filter(({ timeS }, index) => index === 0 || timeS <= sinceS).reverse();
    if (earlier.length === this.discoveries.length) return [];
    const { width, height } = frame.small;
    const pixels: number[] = [];
    for (const { x, y } of openTiles({ width, height, words: new Int32Array(width * height) })) {
      const middle = enlarged({ x: x + TILE_PX / 2, y: y + TILE_PX / 2 }, frame.scale);
      if (
        earlier.some((other) => isInView(other.camera, transfer(camera, other.camera, middle), TILE_PX * frame.scale))
      )
        continue;
      for (let row = y; row < Math.min(height, y + TILE_PX); row++)
        for (let column = x; column < Math.min(width, x + TILE_PX); column++) pixels.push(row * width + column);
    }
    return pixels;
  }

  private discover(camera: Camera, timeS: number): void {
    const known = this.discoveries.map((earlier) => earlier.camera);
    if (shareSeenBy(camera, known) < COVERED_SHARE) this.discoveries.push({ camera, timeS });
  }

  /** The camera that was thought to be `from` is really `to`, and those near it are wrong in the same way. */
  correct(from: Camera, to: Camera): void {
    const step = stepBetween(from, to);
    this.keyframes = this.keyframes.map(({ frame, camera }) => {
      const near = camera.width === from.width && shareSeenBy(camera, [from]) > 0;
      return { frame, camera: near ? nudgeCamera(camera, step) : camera };
    });
  }
}
