import { brightnessAt, type GreyPicture, type Picture, toGrey } from './picture';
import { shrinkGrey } from './shrink';

/** A level may have pixels this many times the samples' spacing: a little blur does less harm than aliasing. */
const COARSEST_PIXEL = 1.2;

/** A picture that can be sampled at any spacing without aliasing. Points are always in its full-size pixels. */
export class Pyramid {
  readonly picture: Picture;
  private readonly levels: GreyPicture[] = [];

  constructor(picture: Picture) {
    this.picture = picture;
  }

  /** The picture in grey, halved so many times. Each level is made when it is first needed. */
  level(halvings: number): GreyPicture {
    this.levels[halvings] ??= halvings === 0 ? toGrey(this.picture) : shrinkGrey(this.level(halvings - 1), 2);
    return this.levels[halvings];
  }

  /** Brightness, smoothed to suit samples `spacingPx` apart. NaN outside the picture. */
  sampler(spacingPx: number): (x: number, y: number) => number {
    const level = Math.max(0, Math.floor(Math.log2(spacingPx * COARSEST_PIXEL)));
    const grey = this.level(level);
    const zoom = 2 ** -level;
    return (x, y) => brightnessAt(grey, (x + 0.5) * zoom - 0.5, (y + 0.5) * zoom - 0.5);
  }
}
