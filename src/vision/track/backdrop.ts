import type { Camera } from '../../geometry/camera';
import { nudgeCamera } from '../../geometry/uncertainty';
import type { Vec2 } from '../../geometry/units';
import { stepBetween } from '../calibrate/doubt';
import type { Picture } from '../runtime/picture';
import { refineAlignment } from './align';
import { enlarged, isInView, reduced, type Shot, shareSeenBy, transfer } from './frame';

/** What a frame would show had nothing moved: as large as its `small`, and transparent where the floor is new. */
export interface Expectation {
  readonly picture: Picture;
  /** The camera that most of it was seen by. The very camera of the frame, when the phone is propped. */
  readonly seenBy: Camera;
  readonly unknownShare: number;
}

/** The floor is warped in squares this many pixels wide, within which perspective is as good as linear. */
const TILE_PX = 8;
/** About 1 MB each: enough for a room. */
const MOST_SHOTS = 16;
/** An older shot is consulted when it fills at least this share of the picture. */
const WORTH_FILLING_SHARE = 0.02;
/** A shot that its neighbours in time cover as fully as this adds nothing. */
const COVERED_SHARE = 0.98;

/** Draws one tile from `source`, given where its top left, top right and bottom left corners lie there. */
function drawTile(
  target: Picture,
  left: number,
  top: number,
  source: Picture,
  [origin, right, below]: readonly Vec2[],
): void {
  const { data, width, height } = source;
  const [acrossX, acrossY] = [(right.x - origin.x) / TILE_PX, (right.y - origin.y) / TILE_PX];
  const [downX, downY] = [(below.x - origin.x) / TILE_PX, (below.y - origin.y) / TILE_PX];
  const [columns, rows] = [Math.min(TILE_PX, target.width - left), Math.min(TILE_PX, target.height - top)];
  const drawn = target.data;
  for (let row = 0; row < rows; row++) {
    for (let column = 0, to = 4 * ((top + row) * target.width + left); column < columns; column++, to += 4) {
      const x = origin.x + column * acrossX + row * downX;
      const y = origin.y + column * acrossY + row * downY;
      if (drawn[to + 3] !== 0 || !(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
      const eastward = ((x * 256) | 0) & 255;
      const southward = ((y * 256) | 0) & 255;
      for (let channel = 0, from = 4 * ((y | 0) * width + (x | 0)); channel < 3; channel++, from++) {
        const under = from + 4 * width;
        const upper = (data[from] << 8) + eastward * (data[from + 4] - data[from]);
        const lower = (data[under] << 8) + eastward * (data[under + 4] - data[under]);
        drawn[to + channel] = ((upper << 8) + southward * (lower - upper) + 32768) >> 16;
      }
      drawn[to + 3] = 255;
    }
  }
}

/** The top left corners of the tiles that are not yet wholly drawn. */
function openTiles({ width, height, data }: Picture): Vec2[] {
  const tiles: Vec2[] = [];
  for (let y = 0; y < height; y += TILE_PX) {
    for (let x = 0; x < width; x += TILE_PX) {
      const [right, bottom] = [Math.min(width, x + TILE_PX) - 1, Math.min(height, y + TILE_PX) - 1];
      const alphaAt = (column: number, row: number): number => data[4 * (row * width + column) + 3];
      if (!(alphaAt(x, y) && alphaAt(right, y) && alphaAt(x, bottom) && alphaAt(right, bottom))) tiles.push({ x, y });
    }
  }
  return tiles;
}

function draw(target: Picture, tiles: readonly Vec2[], now: Shot, earlier: Shot): void {
  const corners = new Map<number, Vec2 | null>();
  const cornerAt = (x: number, y: number): Vec2 | null => {
    const key = y * 2 * target.width + x;
    const known = corners.get(key);
    if (known !== undefined) return known;
    const pixel = transfer(now.camera, earlier.camera, enlarged({ x, y }, now.frame.scale));
    const corner = pixel && reduced(pixel, earlier.frame.scale);
    corners.set(key, corner);
    return corner;
  };
  for (const { x, y } of tiles) {
    const [origin, right, below] = [cornerAt(x, y), cornerAt(x + TILE_PX, y), cornerAt(x, y + TILE_PX)];
    if (origin && right && below) drawTile(target, x, y, earlier.frame.small, [origin, right, below]);
  }
}

/** The floor as it last lay settled: the newest shot of it, and older ones for what that does not show. */
export class Backdrop {
  private shots: Shot[] = [];

  expect(now: Shot): Expectation {
    const { frame, camera } = now;
    const [newest] = this.shots;
    if (newest?.camera === camera) return { picture: newest.frame.small, seenBy: camera, unknownShare: 0 };
    const { width, height } = frame.small;
    const picture = { width, height, data: new Uint8ClampedArray(4 * width * height) };
    let tiles = openTiles(picture);
    const tileCount = tiles.length;
    let main = { seenBy: camera, tiles: 0 };
    for (const shot of this.shots) {
      const filled = tiles.filter((tile) =>
        isInView(shot.camera, transfer(camera, shot.camera, enlarged(tile, frame.scale))),
      );
      if (filled.length < WORTH_FILLING_SHARE * tileCount) continue;
      const aligned = refineAlignment(shot, frame, camera)?.camera ?? camera;
      draw(picture, tiles, { frame, camera: aligned }, shot);
      if (filled.length > main.tiles) main = { seenBy: shot.camera, tiles: filled.length };
      tiles = openTiles(picture);
    }
    return { picture, seenBy: main.seenBy, unknownShare: tiles.length / tileCount };
  }

  /** From now on this is how the floor lies. */
  settle(shot: Shot): void {
    const [previous, ...older] = this.shots;
    const neighbours = [shot, ...older.slice(0, 1)].map(({ camera }) => camera);
    const isCovered = (other: Shot, cameras: Camera[]): boolean => shareSeenBy(other.camera, cameras) >= COVERED_SHARE;
    const kept = older.filter((other, index) => index === 0 || !isCovered(other, [shot.camera]));
    const same = previous?.camera === shot.camera;
    this.shots = [
      shot,
      ...(previous && !same && (older.length === 0 || !isCovered(previous, neighbours)) ? [previous] : []),
      ...kept,
    ].slice(0, MOST_SHOTS);
  }

  /** Remembers floor that is new to the view, without disturbing what is known. */
  extend(shot: Shot): void {
    this.shots = [...this.shots.slice(0, MOST_SHOTS - 1), shot];
  }

  /** The camera that was thought to be `from` is really `to`, and those near it are wrong in the same way. */
  correct(from: Camera, to: Camera): void {
    const step = stepBetween(from, to);
    this.shots = this.shots.map(({ frame, camera }) => {
      const near = camera.width === from.width && shareSeenBy(camera, [from]) > 0;
      return { frame, camera: near ? nudgeCamera(camera, step) : camera };
    });
  }
}
