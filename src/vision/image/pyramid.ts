import { brightnessAt, type GreyPicture, type Picture } from './picture';
import { shrinkGrey } from './shrink';

/** A level may have pixels this many times the samples' spacing: a little blur does less harm than aliasing. */
const COARSEST_PIXEL = 1.2;

/** A picture that can be sampled at any spacing without aliasing. Points are always in its full-size pixels. */
export class Pyramid {
  readonly picture: Picture;
  private readonly levels: GreyPicture[];

  constructor(picture: Picture, grey: GreyPicture) {
    this.picture = picture;
    this.levels = [grey];
  }

  /** Brightness, smoothed to suit samples `spacingPx` apart. NaN outside the picture. */
  sampler(spacingPx: number): (x: number, y: number) => number {
    const level = Math.max(0, Math.floor(Math.log2(spacingPx * COARSEST_PIXEL)));
    while (this.levels.length <= level) this.levels.push(shrinkGrey(this.levels[this.levels.length - 1], 2));
    const grey = this.levels[level];
    const zoom = 2 ** -level;
    return (x, y) => brightnessAt(grey, (x + 0.5) * zoom - 0.5, (y + 0.5) * zoom - 0.5);
  }
}
