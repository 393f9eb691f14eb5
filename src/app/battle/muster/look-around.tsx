import { type ReactElement, useMemo } from 'react';
import { type Camera, isInView, project } from '../../../geometry/camera';
import { tablePoint } from '../../../geometry/units';
import type { Run } from '../../../vision/reconstruct/projection';
import { Stroke } from '../../floor/picture/marks';
import { scanning } from '../../floor/scanning';
import { useStore } from '../../store';
import { session } from '../session';

/** A walk of this many keyframes has seen most toys from three sides. */
const ENOUGH_KEYFRAMES = 4;
const TILE_CM = 12;
/** Floor is painted this many tiles each way from under the phone: as far as a figure can be made out. */
const TILES_AWAY = 14;

/** The floor as it is learned: pale where it has been seen from one side, and green from two. */
export function PaintedFloor({ camera }: { readonly camera: Camera }): ReactElement {
  const { keyframes } = useStore(scanning);
  const tiles = useMemo(() => {
    const counts = new Map<string, { x: number; y: number; views: number }>();
    const offsets = Array.from({ length: 2 * TILES_AWAY + 1 }, (_, index) => index - TILES_AWAY);
    for (const keyframe of keyframes) {
      const [xs, ys] = [keyframe.position.x, keyframe.position.y].map((along) =>
        offsets.map((offset) => TILE_CM * (Math.round(along / TILE_CM) + offset)),
      );
      for (const [x, y] of xs.flatMap((each) => ys.map((other) => [each, other]))) {
        const pixel = project(keyframe, tablePoint(x, y, 0));
        if (pixel && isInView(keyframe, pixel))
          counts.set(`${x} ${y}`, { x, y, views: (counts.get(`${x} ${y}`)?.views ?? 0) + 1 });
      }
    }
    return [...counts.values()];
  }, [keyframes]);
  const runsOf = (isLearned: boolean): Run[] =>
    tiles
      .filter(({ views }) => views > 1 === isLearned)
      .map(({ x, y }) =>
        [
          [1, 1],
          [1, -1],
          [-1, -1],
          [-1, 1],
        ].flatMap(
          ([across, along]) =>
            project(camera, tablePoint(x + 0.46 * TILE_CM * across, y + 0.46 * TILE_CM * along, 0)) ?? [],
        ),
      )
      .filter((corners) => corners.length === 4);
  return (
    <>
      <Stroke name="glimpsed" runs={runsOf(false)} width={0} tint={0.1} />
      <Stroke name="learned" runs={runsOf(true)} paint="var(--green)" width={0} tint={0.25} />
    </>
  );
}

/** What to do next on the walk. A tap on a toy skips it. */
export function LookAroundCall({ whose }: { readonly whose: string }): ReactElement {
  const { keyframes, done } = useStore(scanning);
  const hasToys = useStore(session).muster.toys.length > 0;
  const isWorking = keyframes.length > 1 && done < keyframes.length;
  const onward = keyframes.length > 1 ? 'Keep going round!' : 'Look around! Take two steps sideways.';
  const ended = isWorking ? 'Counting your toys…' : 'Prop me up, and fight!';
  return (
    <div className="call look-around">
      {keyframes.length < ENOUGH_KEYFRAMES || !(isWorking || hasToys) ? onward : ended}
      {isWorking ? (
        <progress aria-label="Learning the floor" value={done} max={keyframes.length} />
      ) : (
        <small>{hasToys ? 'Tap a toy to change its side.' : `Or tap each of ${whose} toys`}</small>
      )}
    </div>
  );
}
