// What the tracker adds to the camera's picture.
import './tracking.css';
import { type ReactElement, useSyncExternalStore } from 'react';
import { gearName } from '../../../combat/battle/queries/words';
import type { Battle } from '../../../combat/battle/state';
import { centreOf } from '../../../geometry/body';
import { type Camera, project } from '../../../geometry/camera';
import { type Board, pieceOn } from '../../../referee/battle/board';
import { arrowMarks, type Mark } from '../../../referee/battle/marks';
import { partName } from '../../../referee/camera/parts';
import { dueUnits } from '../../../referee/camera/units';
import { coverageOf } from '../../../vision/track/coverage';
import {
  EMPTY_SCENE,
  objectLabelled,
  placeOf,
  type Scene,
  type SceneObject,
} from '../../../vision/track/objects/scene';
import { floor } from '../../floor/floor';
import { Pin, Stroke, useViewport } from '../../floor/picture/marks';
import { scene } from '../../floor/scene-store';
import { Icon } from '../../kit/icon';
import { FloorShapes } from '../../map/floor-shapes';
import { PiecePicture } from '../../map/piece-picture';
import { useStore } from '../../store';
import { NOT_POINTING, openSheet, session } from '../session';
import { tapPiece } from '../taps';
import { EdgePointers, isOnScreen, type Pointer } from './edge-pointers';
import { questionDue, useSlideBack, type Watch, watch } from './watch';

interface Props {
  readonly camera: Camera;
  readonly board: Board;
}

/** During the set-up: the floor on which toys and parts can be followed. */
function Coverage(): ReactElement | null {
  const { calibration } = useStore(floor);
  return (
    calibration && (
      <Stroke name="coverage" runs={[coverageOf(calibration).region]} paint="var(--green)" width={1.5} tint={0.1} />
    )
  );
}

/** Each loose part wears its name, with a question mark until the camera has found it. A tap begins its mend. */
function PartTags({ camera, battle }: { readonly camera: Camera; readonly battle: Battle }): ReactElement[] {
  const things = useStore(scene);
  return battle.loose.map((part) => (
    <Pin key={part.id} at={project(camera, part.at)} side="below">
      <button
        type="button"
        className="name-tag"
        aria-label={`Mend: ${partName(battle, part)}`}
        onClick={() => session.set({ ...NOT_POINTING, tool: { kind: 'piece', id: part.id } })}
      >
        <span className="tag pop">
          {gearName(part)}
          {!objectLabelled(things, part.id) && '?'}
        </span>
      </button>
    </Pin>
  ));
}

/** The toy that was last put down says who the camera takes it for. */
function HandledTag({ camera, board }: Props): ReactElement | null {
  const { handled } = useStore(watch);
  const piece = pieceOn(board, handled);
  const unit = objectLabelled(useStore(scene), handled ?? '');
  if (!piece || unit?.visibility !== 'seen') return null;
  return (
    <Pin at={project(camera, placeOf(unit))} side="below">
      <button
        type="button"
        className="name-tag"
        aria-label={`That is not ${piece.name}`}
        onClick={() => openSheet({ kind: 'who', seen: unit.sighting })}
      >
        <span className="tag pop">
          {piece.name}
          <Icon name="swap" />
        </span>
      </button>
    </Pin>
  );
}

function lastSeen(board: Board, { objects }: Scene): Pointer[] {
  return objects.flatMap(({ id, label, kind, visibility }) => {
    const piece = visibility === 'out-of-view' && kind === 'unit' && pieceOn(board, label);
    if (!piece) return [];
    const children = (
      <button key={id} type="button" aria-label={`Last seen: ${piece.name}`} onClick={() => tapPiece(piece)}>
        <PiecePicture piece={piece} />
        <span className="tag">last seen</span>
      </button>
    );
    return [{ id, to: piece.at, children }];
  });
}

function marksOf({ countdown, sought, link }: Watch, board: Board, asked: SceneObject | undefined): Mark[] {
  const carried = pieceOn(board, countdown?.unit);
  const spots = [asked && centreOf(asked.sighting.body), pieceOn(board, sought)?.at];
  return [
    ...(carried && countdown ? arrowMarks(countdown.kind === 'over' ? 'shot' : 'move', carried.at, countdown.at) : []),
    ...dueUnits(board, link).flatMap(({ piece, due }): Mark[] => [
      ...arrowMarks('slide', piece.at, due.at),
      { kind: 'spot', tone: 'order', at: due.at },
    ]),
    ...spots.flatMap((at): Mark[] => (at ? [{ kind: 'spot', tone: 'part', at }] : [])),
  ];
}

export function WatchMarks({ camera, board, marks }: Props & { readonly marks: readonly Mark[] }): ReactElement {
  const state = useStore(watch);
  const table = useStore(session);
  const things = useStore(scene);
  const isFollowing = useSyncExternalStore(floor.subscribe, () => floor.state.following !== null);
  const { stage, game, tool } = table;
  const hasTags = !tool && !table.aim && (stage === 'muster' || game?.battle.waiting.kind !== 'over');
  const view = useViewport();
  const sought = pieceOn(board, state.sought);
  const toSought = sought && !isOnScreen(camera, view, sought.at) ? [sought] : [];
  const slideBack = useSlideBack();
  const backMarks: Mark[] = slideBack ? [{ kind: 'spot', tone: 'order', at: slideBack }] : [];
  const toRings = [...marks, ...backMarks].flatMap((mark, index) =>
    mark.kind === 'spot' && mark.tone === 'order' && !isOnScreen(camera, view, mark.at)
      ? [
          {
            id: `ring ${index}`,
            to: mark.at,
            children: <span key="ring" className="spot-ring" role="img" aria-label="The ring is this way" />,
          },
        ]
      : [],
  );
  const pointers = [
    ...toRings,
    ...lastSeen(board, isFollowing ? things : EMPTY_SCENE),
    ...toSought.map((piece) => ({ id: piece.id, to: piece.at, children: <PiecePicture piece={piece} /> })),
  ];
  return (
    <>
      {stage === 'muster' && isFollowing && !table.isLookingAround && <Coverage />}
      <FloorShapes
        camera={camera}
        board={{ ...board, pieces: [] }}
        marks={[...marksOf(state, board, questionDue(table, things)), ...backMarks]}
      />
      {hasTags && <HandledTag camera={camera} board={board} />}
      {stage !== 'muster' && isFollowing && game && hasTags && <PartTags camera={camera} battle={game.battle} />}
      <EdgePointers camera={camera} pointers={pointers} />
    </>
  );
}
