import { type Camera, dropToFloor, project } from '../../../../geometry/camera';
import { type ImagePoint, raise } from '../../../../geometry/units';
import type { Calibration } from '../../calibration';
import type { CameraFit } from '../../camera-fit';
import { placer } from '../../placement';
import { outlineOf } from '../detect/strip';
import type { Tape } from '../read/tape';
import { layoutOf } from './solve';
import type { TapeLayout } from './terms';

/** A tape that is part of a fit, under this name. */
export interface NamedTape {
  readonly name: string;
  readonly tape: Tape;
}

/** Of the tape's width: covers the blur and the shadow at its edges. */
const REGION_MARGIN_SHARE = 0.1;

function ticksOf(camera: Camera, tape: Tape, { turnRadians, widthCm }: TapeLayout): [ImagePoint, ImagePoint][] {
  return tape.scale.marks.flatMap(({ pixel }): [ImagePoint, ImagePoint][] => {
    const spot = dropToFloor(camera, pixel);
    const place = spot && placer({ xCm: spot.x, yCm: spot.y, turnRadians });
    const [from, to] = [-0.5, 0.5].map(
      (across) => place && project(camera, raise(place({ x: 0, y: across * widthCm }), 0)),
    );
    return from && to ? [[from, to]] : [];
  });
}

/** What the app draws over the tapes. */
export const drawingOf = (fit: CameraFit, tapes: readonly NamedTape[]): Pick<Calibration, 'regions' | 'ticks'> => ({
  regions: tapes.map(({ tape }) => outlineOf(tape.strip, REGION_MARGIN_SHARE)),
  ticks: tapes.flatMap(({ name, tape }) => ticksOf(fit.camera, tape, layoutOf(name, fit))),
});
