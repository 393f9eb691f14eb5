import type { ReactElement } from 'react';
import { type Camera, isInView } from '../../geometry/camera';
import { clamp } from '../../geometry/statistics';
import { middlePixel } from '../../vision/reconstruct/projection';
import type { Sighting } from '../../vision/reconstruct/sighting';
import type { SceneObject } from '../../vision/track/objects/scene';
import { ThingOutline, ThingPin } from '../floor/picture/floor-marks';
import { Icon } from '../kit/icon';
import { choose } from './measuring';

const ROWS = ['far', 'middle', 'near'];
const COLUMNS = ['left', 'centre', 'right'];

/** "figure, near left": all that someone who cannot see the picture has to tell toys apart by. */
export function describeToy(camera: Camera, { size, body }: Sighting): string {
  const pixel = middlePixel(camera, body);
  if (!pixel || !isInView(camera, pixel)) return size;
  const third = (names: string[], share: number): string => names[clamp(Math.floor(3 * share), 0, 2)];
  return `${size}, ${third(ROWS, pixel.y / camera.height)} ${third(COLUMNS, pixel.x / camera.width)}`;
}

interface Props {
  readonly camera: Camera;
  readonly toys: readonly SceneObject[];
}

/** A button over each toy, so that the shooter can be chosen with no pointing. */
export function ToyChoices({ camera, toys }: Props): ReactElement[] {
  return toys.map(({ id, sighting: toy }) => (
    <span key={id}>
      <ThingOutline camera={camera} thing={toy} faint />
      <ThingPin camera={camera} thing={toy}>
        <button
          type="button"
          className="handle"
          aria-label={`Wake this toy: ${describeToy(camera, toy)}`}
          onClick={() => choose(id)}
        >
          <span className="pop asleep">
            <Icon name="crown" />
          </span>
        </button>
      </ThingPin>
    </span>
  ));
}
