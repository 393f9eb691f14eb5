// What a move and a hit draw on the floor.

import type { ReactElement } from 'react';
import { pointBody } from '../../geometry/body';
import { type Camera, project } from '../../geometry/camera';
import { distance3 } from '../../geometry/vector';
import { outlineIn } from '../../vision/reconstruct/reprojection';
import { FloorLine, FloorRing, ThingOutline } from '../floor/picture/floor-marks';
import { Pin, Stroke } from '../floor/picture/marks';
import { Icon } from '../kit/icon';
import type { Answer } from './answer';

/** R7: a toy has no more actions than this, so no more rings are drawn. */
const MOST_MOVES = 3;

export function MoveMarks({
  camera,
  answer,
}: {
  readonly camera: Camera;
  readonly answer: Answer & { kind: 'move' | 'carry' };
}): ReactElement {
  const { path, moveCm, lengthCm, ghost } = answer;
  // After a bend, the rings show what is left of each move.
  const [from, to] = path.slice(-2);
  const spentCm = lengthCm - distance3(from, to);
  const rings = Array.from({ length: MOST_MOVES }, (_, index) => index + 1).filter((count) => count * moveCm > spentCm);
  return (
    <>
      {rings.map((count) => (
        <FloorRing
          key={count}
          camera={camera}
          body={pointBody(from)}
          distanceCm={count * moveCm - spentCm}
          paint="var(--green)"
          dashed={count > 1}
          label={<span className="tag">{count}</span>}
        />
      ))}
      <FloorLine camera={camera} path={path} paint="var(--green)" name="path" />
      {ghost && <Stroke name="ghost" runs={outlineIn(camera, ghost)} width={2} tint={0.4} dashed />}
    </>
  );
}

export function HitMarks({
  camera,
  answer,
}: {
  readonly camera: Camera;
  readonly answer: Answer & { kind: 'hit' };
}): ReactElement {
  const {
    knockback: { from, slideTo, partTo, blastCm },
    blast,
    caught,
  } = answer;
  return (
    <>
      {blastCm > 0 && <FloorRing camera={camera} body={blast} distanceCm={blastCm} paint="var(--orange)" />}
      {caught.map(({ id, sighting }) => (
        <ThingOutline key={id} camera={camera} thing={sighting} paint="var(--orange)" />
      ))}
      <FloorLine camera={camera} path={[from, slideTo]} paint="var(--yellow)" name="slide" />
      <Pin at={project(camera, slideTo)}>
        <span className="floor-spot slide-to" data-mark="slide-to" />
      </Pin>
      <Pin at={project(camera, partTo)}>
        <span className="part-to" data-mark="part-to">
          <Icon name="star" />
        </span>
      </Pin>
    </>
  );
}
