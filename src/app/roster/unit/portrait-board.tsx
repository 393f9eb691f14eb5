import { type CSSProperties, type KeyboardEvent, type MouseEvent, type ReactElement, useState } from 'react';
import type { PortraitSpot, RosterUnit } from '../../../combat/campaign/roster';
import { clamp } from '../../../geometry/statistics';
import { ARROW_KEYS } from '../../floor/picture/keys';
import { Icon } from '../../kit/icon';
import { UnitPortrait } from '../../war/unit-portrait';
import { type Feature, featuresOf } from './features';

/** An arrow key moves the pointer by this share of the portrait. */
const KEY_STEP = 0.05;

/** To a thousandth, which is finer than a pixel. */
const share = (value: number): number => Math.round(1000 * clamp(value, 0, 1)) / 1000;

const placed = ({ x, y }: PortraitSpot): CSSProperties => ({ left: `${100 * x}%`, top: `${100 * y}%` });

interface Props {
  readonly unit: RosterUnit;
  readonly onPoint: (spot: PortraitSpot) => void;
  readonly onOpen: (feature: Feature) => void;
}

/** The portrait, with a badge on each part that has been pointed at. */
export function PortraitBoard({ unit, onPoint, onOpen }: Props): ReactElement {
  const [pointer, setPointer] = useState<PortraitSpot>({ x: 0.5, y: 0.5 });
  const { width, height } = unit.portrait ?? { width: 1, height: 1 };
  const press = (event: KeyboardEvent): void => {
    const way = ARROW_KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    setPointer({ x: share(pointer.x + KEY_STEP * way.x), y: share(pointer.y + KEY_STEP * way.y) });
  };
  const point = ({ detail, clientX, clientY, currentTarget }: MouseEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    const tapped = { x: share((clientX - box.left) / box.width), y: share((clientY - box.top) / box.height) };
    // A click that came from the keyboard counts no presses.
    onPoint(detail === 0 ? pointer : tapped);
  };
  return (
    <div className="easel">
      <div className="pinboard" style={{ '--wideness': width / height } as CSSProperties}>
        <button
          type="button"
          className="likeness"
          aria-label="The portrait. Move the pointer with the arrow keys, and press Enter on a part."
          onKeyDown={press}
          onClick={point}
        >
          <UnitPortrait unit={unit} />
          <span className="crosshair" style={placed(pointer)}>
            <Icon name="scope" />
          </span>
        </button>
        {featuresOf(unit)
          .filter(({ key }) => unit.spots[key])
          .map((feature) => (
            <button
              key={feature.key}
              type="button"
              className="part-badge"
              style={placed(unit.spots[feature.key])}
              aria-label={`${feature.label}, on the portrait`}
              onClick={() => onOpen(feature)}
            >
              <span className="pop">{feature.picture}</span>
            </button>
          ))}
      </div>
    </div>
  );
}
