import { type ReactElement, type ReactNode, useState } from 'react';
import type { Setup } from '../../combat/battle/setup/setup';
import { START_APART_CM } from '../../combat/battle/tables';
import { scaled } from '../../combat/rules/range';
import { type Camera, dropToFloor, pixelsPerCmAt } from '../../geometry/camera';
import { type Box, cm, tablePoint, type Vec2 } from '../../geometry/units';
import { type Board, isTerrain } from '../../referee/battle/board';
import { frameFor, mapCamera } from '../../referee/battle/map';
import type { Mark } from '../../referee/battle/marks';
import { useViewport } from '../floor/picture/marks';
import { PicturePane, type Tap } from '../floor/picture/picture-pane';
import { useBoxSize } from '../floor/picture/use-box-size';
import { Icon } from '../kit/icon';
import { formatLength } from '../kit/lengths';
import { settings } from '../settings';
import { useStore } from '../store';

/** The legend shows the longest of these that fits in its corner of the map. */
const SCALE_BARS_CM = [100, 50, 25, 10, 5];
const LONGEST_BAR_PX = 90;

export function Legend({ camera, northDeg }: { readonly camera: Camera; readonly northDeg: number }): ReactElement {
  const { inches } = useStore(settings);
  const pxPerCm = pixelsPerCmAt(camera, tablePoint(0, 0, 0)) * useViewport().scale;
  const barCm = SCALE_BARS_CM.find((lengthCm) => lengthCm * pxPerCm <= LONGEST_BAR_PX) ?? 1;
  return (
    <div className="map-legend" aria-hidden="true">
      <span className="scale-bar" style={{ width: barCm * pxPerCm }}>
        {formatLength(cm(barCm), inches)}
      </span>
      N
      <span style={{ display: 'flex', rotate: `${-northDeg}deg` }}>
        <Icon name="next" />
      </span>
    </div>
  );
}

interface Props {
  readonly board: Board;
  readonly marks: readonly Mark[];
  /** While toys are being added, the map has room for the usual start (R4). */
  readonly roomy: boolean;
  readonly onTap: (spot: Vec2) => void;
  readonly children: (camera: Camera) => ReactNode;
}

export const matOf = ({ variants, weather }: Setup): ReactElement => (
  <div className="mat" data-lava={variants.includes('lava')} data-weather={weather} />
);

export function pointsToShow({
  board: { pieces, setup },
  marks,
  roomy,
}: Pick<Props, 'board' | 'marks' | 'roomy'>): Vec2[] {
  const halfCm = scaled(START_APART_CM / 2, setup.micro);
  const fighting = pieces.filter((piece) => !isTerrain(piece));
  return [
    ...(roomy || fighting.length === 0 ? [-halfCm, halfCm].map((x) => ({ x, y: x })) : []),
    ...(roomy ? pieces : fighting).flatMap(({ body }) => body.footprint),
    ...marks.flatMap((mark) => (mark.kind === 'spot' ? [mark.at] : [])),
  ];
}

/** The battle from above. */
export function FloorMap(props: Props): ReactElement {
  const { setup } = props.board;
  const [element, size] = useBoxSize();
  const [shown, setShown] = useState<Box | null>(null);
  const frame = frameFor(pointsToShow(props), shown, scaled(1, setup.micro));
  if (frame !== shown) setShown(frame);
  const camera = mapCamera(frame, size);
  const tap = ({ at }: Tap): void => {
    const spot = dropToFloor(camera, at);
    if (spot) props.onTap(spot);
  };
  return (
    <div className="floor-map" ref={element}>
      <PicturePane size={size} picture={matOf(setup)} onTap={tap}>
        <Legend camera={camera} northDeg={setup.northDeg} />
        {props.children(camera)}
      </PicturePane>
    </div>
  );
}
