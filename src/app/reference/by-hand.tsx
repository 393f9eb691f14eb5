import './reference.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { ImagePoint, Vec2 } from '../../geometry/units';
import { floor } from '../floor/floor';
import { Handle, Pin, Stroke, useViewport } from '../floor/picture/marks';
import { toScreen } from '../floor/picture/viewport';
import { Button, RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { useStore } from '../store';
import { handReference, MARKS_NEEDED, type Marks, slideMark, stopByHand } from './hand-reference';
import { PageSizeSheet, TapeLengthSheet } from './hand-sizes';

/** The magnifier's side in its own pixels, and how much more it enlarges than the view under it. */
const LOUPE_PX = 256;
const LOUPE_ZOOM = 8;

function Magnifier({ at }: { readonly at: ImagePoint }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useViewport();
  const { still } = useStore(floor);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !still) return;
    const zoom = LOUPE_ZOOM * view.scale;
    context.resetTransform();
    context.clearRect(0, 0, LOUPE_PX, LOUPE_PX);
    context.setTransform(zoom, 0, 0, zoom, LOUPE_PX / 2 - zoom * (at.x + 0.5), LOUPE_PX / 2 - zoom * (at.y + 0.5));
    context.drawImage(still.bitmap, 0, 0);
  }, [at, still, view.scale]);
  const side = toScreen(view, at).x > view.box.width / 2 ? 'left' : 'right';
  return (
    <div className={`magnifier ${side}`} role="img" aria-label="Magnifier">
      <canvas ref={canvas} width={LOUPE_PX} height={LOUPE_PX} />
    </div>
  );
}

interface HandlesProps extends Marks {
  /** More are to be tapped, perhaps under one of these. */
  readonly isPlacing: boolean;
  readonly onSlide: (index: number, byPx: Vec2) => void;
  readonly onChoose: (index: number) => void;
}

/** Numbered marks to drag, joined by a line. */
export function MarkHandles({ isPlacing, marks, active, onSlide, onChoose }: HandlesProps): ReactElement {
  const closed = marks.length === MARKS_NEEDED.rectangle;
  return (
    <>
      {marks.length > 1 && <Stroke runs={[marks]} paint="var(--yellow)" width={1} tint={closed ? 0.1 : undefined} />}
      {[...marks.keys()].map((index) => (
        <span key={index} className={isPlacing ? 'placing' : undefined}>
          <Stroke runs={[[marks[index]]]} paint="var(--red)" width={4} tint={0} />
          <Pin at={marks[index]} side="below">
            <Handle
              label={`Mark ${index + 1}`}
              paint={index === active ? 'var(--yellow)' : 'var(--white)'}
              onDrag={(by) => onSlide(index, by)}
              onTap={() => onChoose(index)}
            >
              {index + 1}
            </Handle>
          </Pin>
        </span>
      ))}
      {marks[active] && <Magnifier at={marks[active]} />}
    </>
  );
}

export function HandMarks(): ReactElement {
  const { kind, marks, active } = useStore(handReference);
  const choose = (index: number): void => handReference.set({ active: index });
  return (
    <MarkHandles
      isPlacing={kind !== null && marks.length < MARKS_NEEDED[kind]}
      marks={marks}
      active={active}
      onSlide={slideMark}
      onChoose={choose}
    />
  );
}

const ASKS = {
  rectangle: 'Tap the 4 corners of the page, going round.',
  'tape-marks': 'Tap 2 marks on the tape, far apart.',
} as const;

export function HandPrompt(): ReactElement | null {
  const { kind, marks } = useStore(handReference);
  const [sizing, setSizing] = useState(false);
  if (!kind) return null;
  const complete = marks.length === MARKS_NEEDED[kind];
  const SizeSheet = kind === 'rectangle' ? PageSizeSheet : TapeLengthSheet;
  return (
    <>
      <Notice>{complete ? 'Drag a number to get it spot on.' : ASKS[kind]}</Notice>
      <div className="bar bottom">
        <RoundButton icon="close" label="Cancel" onClick={stopByHand} />
        <Button tone="good" icon="check" disabled={!complete} onClick={() => setSizing(true)}>
          Next
        </Button>
      </div>
      {sizing && <SizeSheet marks={marks} onClose={() => setSizing(false)} />}
    </>
  );
}
