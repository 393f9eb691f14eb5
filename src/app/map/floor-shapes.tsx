import type { ReactElement } from 'react';
import { type Camera, project } from '../../geometry/camera';
import { type ImagePoint, imagePoint, raise } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { type Board, isTerrain, type Piece } from '../../referee/battle/board';
import type { Mark, Tone } from '../../referee/battle/marks';
import { type Run, runsRound, runsThrough } from '../../vision/reconstruct/projection';
import { Pin, Stroke, useViewport } from '../floor/picture/marks';
import { armyPaint } from '../gear/armies';

const PAINTS: Readonly<Record<Tone, string>> = {
  move: 'var(--green)',
  further: 'var(--white)',
  reach: 'var(--purple)',
  blast: 'var(--orange)',
  shot: 'var(--red)',
  slide: 'var(--yellow)',
  part: 'var(--purple)',
  order: 'var(--yellow)',
  hidden: 'var(--ink)',
  wind: 'var(--blue)',
};
const TERRAIN_PAINTS: Partial<Record<Piece['kind'], string>> = {
  hill: 'var(--orange)',
  wall: 'var(--grey)',
  island: 'var(--green)',
};

/** In screen pixels. */
const BARB_PX = 11;
const BARB_RADIANS = 0.5;

function barbsOf(run: Run | undefined, barbPx: number): Run[] {
  const [tail, tip] = [run?.at(0), run?.at(-1)];
  if (!tail || !tip || distance2(tail, tip) === 0) return [];
  const back = Math.atan2(tail.y - tip.y, tail.x - tip.x);
  const barb = (turn: number): ImagePoint =>
    imagePoint(tip.x + barbPx * Math.cos(back + turn), tip.y + barbPx * Math.sin(back + turn));
  return [[barb(BARB_RADIANS), tip, barb(-BARB_RADIANS)]];
}

/** A shape is tinted only while all of it is in view, as one closed run. */
const tintOf = (runs: readonly Run[], tint: number): number | undefined =>
  runs.length === 1 && distance2(runs[0][0], runs[0][runs[0].length - 1]) < 1 ? tint : undefined;

function FloorMark({ camera, mark }: { readonly camera: Camera; readonly mark: Mark }): ReactElement {
  const { scale } = useViewport();
  const look = { name: `${mark.tone}-${mark.kind}`, paint: PAINTS[mark.tone] };
  if (mark.kind === 'spot') {
    return (
      <Pin at={project(camera, mark.at)}>
        <span className="spot-ring" data-mark={look.name} />
      </Pin>
    );
  }
  if (mark.kind === 'arrow') {
    const runs = runsThrough(camera, [mark.from, mark.to]);
    const boldness = mark.tone === 'wind' ? 2.5 : 1;
    return (
      <Stroke {...look} runs={[...runs, ...barbsOf(runs.at(-1), (boldness * BARB_PX) / scale)]} width={3 * boldness} />
    );
  }
  if (mark.tone === 'hidden') {
    const corners = mark.shape.flatMap((corner) => project(camera, raise(corner, 0)) ?? []);
    return <Stroke {...look} runs={[corners]} width={0} tint={0.25} />;
  }
  const runs = runsRound(camera, mark.shape, mark.heightCm);
  const isFaint = mark.tone === 'further';
  return (
    <Stroke
      {...look}
      runs={runs}
      width={isFaint ? 1.5 : 2.5}
      dashed={isFaint}
      tint={isFaint ? undefined : tintOf(runs, 0.22)}
    />
  );
}

function Footprint({ camera, piece }: { readonly camera: Camera; readonly piece: Piece }): ReactElement {
  const { footprint, baseCm, heightCm } = piece.body;
  const runs = runsRound(camera, footprint, piece.kind === 'hill' ? baseCm + heightCm : baseCm);
  const paint = TERRAIN_PAINTS[piece.kind] ?? armyPaint(piece.army);
  return (
    <Stroke name={piece.kind} runs={runs} paint={paint} width={2} tint={tintOf(runs, isTerrain(piece) ? 0.6 : 0.35)} />
  );
}

interface Props {
  readonly camera: Camera;
  readonly board: Board;
  readonly marks: readonly Mark[];
}

/** Terrain, then rings and arrows, then where each unit stands. */
export function FloorShapes({ camera, board, marks }: Props): ReactElement {
  const footprints = (pieces: readonly Piece[]): ReactElement[] =>
    pieces.map((piece) => <Footprint key={piece.id} camera={camera} piece={piece} />);
  return (
    <>
      {footprints(board.pieces.filter(isTerrain))}
      {[...new Map(marks.map((mark) => [JSON.stringify(mark), mark]))].map(([key, mark]) => (
        <FloorMark key={key} camera={camera} mark={mark} />
      ))}
      {footprints(board.pieces.filter(({ kind }) => kind === 'unit'))}
    </>
  );
}
