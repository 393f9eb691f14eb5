import type { ReactElement } from 'react';
import { type Camera, dropToFloor } from '../../geometry/camera';
import { imagePoint, raise } from '../../geometry/units';
import { type StartLines, startLinesBetween } from '../../referee/measure/answers';
import { placeOf } from '../../vision/track/objects/scene';
import { floor } from '../floor/floor';
import { FloorLine } from '../floor/picture/floor-marks';
import { Pin } from '../floor/picture/marks';
import { Icon } from '../kit/icon';
import { formatWhole } from '../kit/lengths';
import { settings } from '../settings';
import { useStore } from '../store';
import { type Shot, whereNow } from './shot';

/** Within this many centimetres of its line, an army is "about 300 apart" (R4). */
const NEAR_ENOUGH_CM = 5;

/** To the other army's toy if one is picked, and otherwise to the floor in the middle of the picture, which follows the phone. */
function linesFor({ shooter, target }: Shot, camera: Camera | undefined): StartLines | null {
  const middle = camera && dropToFloor(camera, imagePoint(camera.width / 2, camera.height / 2));
  const other = target ? whereNow(target) : middle && raise(middle, 0);
  return shooter && other ? startLinesBetween(placeOf(shooter), other, settings.state.micro) : null;
}

export function StartMarks({ camera, shot }: { readonly camera: Camera; readonly shot: Shot }): ReactElement {
  const [own, other] = linesFor(shot, camera)?.lines ?? [];
  return (
    <>
      {own && <FloorLine camera={camera} path={own} paint="var(--red)" name="start-line" />}
      {other && <FloorLine camera={camera} path={other} paint="var(--blue)" name="start-line" />}
      {own && !shot.target && (
        <Pin at={imagePoint(camera.width / 2, camera.height / 2)}>
          <span className="floor-spot" />
        </Pin>
      )}
    </>
  );
}

export function StartCard({ shot }: { readonly shot: Shot }): ReactElement {
  const { inches } = useStore(settings);
  const furtherCm = linesFor(shot, useStore(floor).calibration?.camera)?.furtherCm;
  const words = (offCm: number): string =>
    Math.abs(offCm) <= NEAR_ENOUGH_CM
      ? 'Line up here!'
      : `${formatWhole(Math.abs(offCm), inches)} ${offCm > 0 ? 'further' : 'nearer'}`;
  return (
    <section className="card result" aria-label="The start">
      <div className="prompt">
        <Icon name="flag" />
        <div>
          <h2 className="big-answer">{furtherCm === undefined ? 'Tap your front toy' : words(furtherCm)}</h2>
          {furtherCm !== undefined && !shot.target && <p className="quiet">Walk to the other army.</p>}
        </div>
      </div>
    </section>
  );
}
