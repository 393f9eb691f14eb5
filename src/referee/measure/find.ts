import { dropToFloor } from '../../geometry/camera';
import { cm, imagePoint } from '../../geometry/units';
import { viewOf } from '../../vision/outline/body/view-of';
import type { Hill } from './hill';
import { hillUnder } from './hill-under';
import { isReference } from './kind';
import type { Look } from './look';
import { type Sighting, sightingFrom } from './sighting';

/** Every unit, loose part and piece of terrain in view, with no tap. */
export function findThings(look: Look, hills: readonly Hill[] = []): Sighting[] {
  const { calibration } = look;
  const outlines = look.outliner.findAll(look.picture).filter((outline) => {
    const [left, top, right, bottom] = outline.box;
    const onFloor = dropToFloor(calibration.camera, imagePoint((left + right) / 2, (top + bottom) / 2)) !== null;
    return onFloor && !isReference(outline, calibration);
  });
  return outlines.map((outline) => {
    const views = [viewOf(outline, calibration)];
    const onFloor = sightingFrom(outline, views, cm(0));
    const hill = onFloor.kind === 'terrain' ? null : hillUnder(look, outline, hills, outlines);
    return hill ? sightingFrom(outline, views, hill) : onFloor;
  });
}
