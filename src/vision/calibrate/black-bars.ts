import { mean } from '../../geometry/statistics';
import type { GreyPicture } from '../image/picture';

/** Left, top, right and bottom, in whole pixels. The last two are just outside. */
export type PixelBounds = readonly [number, number, number, number];

/** Grey levels: video's black is 16, and compression adds a few. */
const BLACKEST_PICTURE = 22;
/** Pixels past a bar's ringing. A bar ends all at once, and a dark room does not. */
const CLEAR_OF_BAR_PX = 8;
const SAMPLES_PER_LINE = 64;

/** The picture without the black bars that a screenshot or a video player puts round it. */
export function contentOf({ width, height, grey }: GreyPicture): PixelBounds {
  /** Lines are `step` apart in memory from `first`, and their pixels `along` apart. */
  const barPx = (first: number, step: number, lines: number, along: number, length: number): number => {
    const litShare = (line: number): number =>
      mean(
        Array.from({ length: SAMPLES_PER_LINE }, (_, sample) =>
          Number(
            grey[first + line * step + Math.floor(((sample + 0.5) * length) / SAMPLES_PER_LINE) * along] >
              BLACKEST_PICTURE,
          ),
        ),
      );
    let line = 0;
    while (line < lines / 2 && litShare(line) === 0) line++;
    const [atOnce, inside] = [line + CLEAR_OF_BAR_PX, lines >> 1].map(litShare);
    return line + CLEAR_OF_BAR_PX < lines / 2 && atOnce > Math.max(0.25, 0.75 * inside) ? line : 0;
  };
  return [
    barPx(0, 1, width, width, height),
    barPx(0, width, height, 1, width),
    width - barPx(width - 1, -1, width, width, height),
    height - barPx((height - 1) * width, -width, height, 1, width),
  ];
}
