import { type ReactElement, useMemo } from 'react';
import { scaled } from '../../../combat/rules/range';
import { boardOfBattle, isTerrain, pieceOn } from '../../../referee/battle/board';
import { frameFor, mapCamera } from '../../../referee/battle/map';
import { arrowMarks, trailMarks } from '../../../referee/battle/marks';
import type { ReplayFrame } from '../../../referee/battle/replay';
import { ViewportContext } from '../../floor/picture/marks';
import { useBoxSize } from '../../floor/picture/use-box-size';
import { homeViewport } from '../../floor/picture/viewport';
import { Legend, matOf, pointsToShow } from '../../map/floor-map';
import { FloorShapes } from '../../map/floor-shapes';
import { positioned, seatsOf, Threads, TokenFace } from '../../map/seats';

/** Nobody taps a move here, so the map needs this share of its usual margin. */
const MARGIN_SHARE = 0.5;

/** One frame, on a map that holds the whole battle and so never jumps. */
export function ReplayMap({
  frames,
  frame,
}: {
  readonly frames: readonly ReplayFrame[];
  readonly frame: ReplayFrame;
}): ReactElement {
  const [element, size] = useBoxSize();
  const { setup } = frame.battle;
  const floor = useMemo(() => {
    const points = frames.flatMap(({ battle }) =>
      pointsToShow({ board: boardOfBattle(battle), marks: [], roomy: false }),
    );
    return frameFor(points, null, scaled(MARGIN_SHARE, setup.micro));
  }, [frames, setup]);
  const lens = { camera: mapCamera(floor, size), view: homeViewport(size, size) };
  const board = boardOfBattle(frame.battle);
  const shots = frame.happenings.flatMap(({ kind, unit, other }) => {
    const [from, to] = [unit, other].map((id) => pieceOn(board, id)?.at);
    return kind === 'attacked' && from && to ? arrowMarks('shot', from, to) : [];
  });
  const seats = seatsOf(
    lens,
    board.pieces.filter((piece) => !isTerrain(piece)),
    false,
  );
  return (
    <div className="replay-map" ref={element} role="img" aria-label="The battle from above">
      {matOf(setup)}
      <ViewportContext value={lens.view}>
        <Legend camera={lens.camera} northDeg={setup.northDeg} />
        <FloorShapes camera={lens.camera} board={board} marks={[...shots, ...trailMarks(frame.happenings)]} />
        <Threads seats={seats} />
        {seats.map(({ piece, place }) => (
          <span key={piece.id} className={`token ${piece.kind}-token`} style={positioned(place)} title={piece.name}>
            <TokenFace lens={lens} piece={piece} />
          </span>
        ))}
      </ViewportContext>
    </div>
  );
}
