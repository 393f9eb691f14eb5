import '../../map/field.css';
import { type ReactElement, useMemo } from 'react';
import { type Camera, project } from '../../../geometry/camera';
import { type Board, isTerrain } from '../../../referee/battle/board';
import { inPlayersUnit } from '../../../referee/battle/lengths';
import { oddsFor } from '../../../referee/battle/odds';
import { FloorView } from '../../floor/floor-view';
import { Pin } from '../../floor/picture/marks';
import { NoToyQuestion } from '../../floor/prompts/no-toy-question';
import { Icon } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { FloorMap } from '../../map/floor-map';
import { FloorShapes } from '../../map/floor-shapes';
import { PIECE_ICONS } from '../../map/piece-picture';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { Confetti } from '../fight/over-card';
import { PaintedFloor } from '../muster/look-around';
import { useLookingAround } from '../muster/looking-around';
import { confirmSpot, insistOnToy, tapPicture } from '../seeing';
import { session } from '../session';
import { actorIn, tapSpot, turnerIn } from '../taps';
import { FindButton } from '../tracking/find-button';
import { useBattleCamera } from '../tracking/use-battle-camera';
import { SeekButton } from '../tracking/watch-buttons';
import { WatchMarks } from '../tracking/watch-marks';
import { useWatchNotice } from '../tracking/watch-notice';
import type { Highlights } from './highlights';
import { Tokens } from './tokens';

const SEARCHING = <Notice icon="eye">Looking for your toys</Notice>;

/** The battle on the camera's picture or on the map. */
export function Field({ board, marks, moods }: { readonly board: Board } & Highlights): ReactElement {
  const state = useStore(session);
  const { battleCamera, inches } = useStore(settings);
  const { stage, game, aim, advice, missed, looking, searching, chores, isLookingAround } = state;
  // In a fight, a tap on terrain is a tap on the floor.
  const pieces = stage === 'fight' ? board.pieces.filter((piece) => !isTerrain(piece)) : board.pieces;
  const question = missed && <NoToyQuestion onToy={() => insistOnToy(missed)} onSpot={() => confirmSpot(missed)} />;
  const notice = advice ? <Notice tone="problem">{inPlayersUnit(advice, inches)}</Notice> : question;
  const watchNotice = useWatchNotice(board);
  useBattleCamera();
  useLookingAround();
  const actor = actorIn(state);
  const odds = useMemo(
    () => (game && actor && typeof aim?.target !== 'string' ? oddsFor(game.battle, actor, aim?.target) : {}),
    [game, actor, aim],
  );
  const outcome = stage === 'fight' && game?.battle.waiting.kind === 'over' && game.battle.waiting.outcome;
  const choreMarks = (camera: Camera): ReactElement => (
    <FloorShapes camera={camera} board={{ ...board, pieces: [] }} marks={marks} />
  );
  const overlay = (camera: Camera): ReactElement => (
    <>
      {battleCamera && isLookingAround && <PaintedFloor camera={camera} />}
      <FloorShapes camera={camera} board={board} marks={marks} />
      {board.pieces.map(
        (piece) =>
          stage === 'fight' &&
          isTerrain(piece) &&
          piece.kind !== 'unit' && (
            <Pin key={piece.id} at={project(camera, piece.at)}>
              <span className="terrain-sign">
                <Icon name={PIECE_ICONS[piece.kind]} />
              </span>
            </Pin>
          ),
      )}
      {battleCamera && <WatchMarks camera={camera} board={board} marks={marks} />}
      <Tokens
        camera={camera}
        armies={board.setup.armies}
        pieces={pieces}
        moods={moods}
        odds={odds}
        turner={turnerIn(state)}
        floats={battleCamera}
      />
      <Pin at={looking}>
        <span className="spot-ring" role="progressbar" aria-label="Outlining" />
      </Pin>
    </>
  );
  return (
    <div className={`battlefield ${battleCamera ? 'real' : ''}`}>
      {battleCamera ? (
        <FloorView
          isForReal
          onTap={tapPicture}
          notice={notice || (searching && SEARCHING) || watchNotice}
          buttons={
            chores.length === 0 && (
              <>
                <SeekButton />
                <FindButton />
              </>
            )
          }
        >
          {chores.length > 0 ? choreMarks : overlay}
        </FloorView>
      ) : (
        <>
          <FloorMap
            key={String(stage === 'muster')}
            board={board}
            marks={marks}
            roomy={stage === 'muster' && !state.muster.scene}
            onTap={tapSpot}
          >
            {overlay}
          </FloorMap>
          {notice}
        </>
      )}
      {outcome && outcome.winners.length > 0 && <Confetti />}
    </div>
  );
}
