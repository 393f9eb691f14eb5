// The SVG marks that `--annotate` draws, on a photo or on a video's frames.
import type { Sharp } from 'sharp';
import type { ImagePoint } from '../geometry/units';
import type { Picture } from '../vision/image/picture';
import type { Run } from '../vision/reconstruct/projection';
import { toSharp } from './picture';

/** Lines and letters are sized for a picture this many pixels long, and scaled with it. */
const DESIGN_LENGTH_PX = 1000;

export const zoomOf = ({ width, height }: Picture): number => Math.max(width, height) / DESIGN_LENGTH_PX;

/** A user's name for a unit stays text. XML cannot hold control characters at all. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\p{Cn}]/gu, ' ').replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const line = (run: Run, colour: string, shape = 'polyline'): string =>
  `<${shape} points="${run.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(' ')}" fill="none" stroke="${colour}"/>`;

export const label = (at: ImagePoint | null | undefined, text: string, colour: string): string =>
  at
    ? `<text x="${at.x}" y="${at.y}" dy="-0.5em" fill="${colour}" stroke="black" paint-order="stroke">${escaped(text)}</text>`
    : '';

export function drawnOn(picture: Picture, marks: readonly string[]): Sharp {
  const zoom = zoomOf(picture);
  const style = `stroke-width="${1.2 * zoom}" font-size="${11 * zoom}" font-family="sans-serif" font-weight="bold" text-anchor="middle"`;
  const overlay = `<svg xmlns="http://www.w3.org/2000/svg" width="${picture.width}" height="${picture.height}" ${style}>${marks.join('')}</svg>`;
  return toSharp(picture).composite([{ input: Buffer.from(overlay) }]);
}
