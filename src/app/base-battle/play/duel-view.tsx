import './duel.css';
import { type ReactElement, useState } from 'react';
import { BOT_SEAT, type Duel } from '../../../base-battle/duel';
import { sizeOf } from '../../../base-battle/node-set';
import { type DuelGame, legalMoves } from '../../../base-battle/rules/game';
import { type PlayerView, viewOf } from '../../../base-battle/rules/view';
import { COLOURS, opponentOf, PLAYERS, type Player } from '../../../base-battle/troops';
import { counted } from '../../../text/words';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, RoundButton } from '../../kit/button';
import { BoardView } from '../board/board-view';
import { makeMove, startDuel } from '../playroom';
import { namesFor, REFUSALS } from '../words';
import { Choices, Tray } from './controls';
import { Basics, Guide } from './guide';
import { marksFor } from './marks';
import { type DuelPrompt, promptFor } from './prompt';
import { Curtain } from './rack';
import { Score } from './score';
import { PlaceSheet, SideSheet } from './sheets';
import { useBot } from './use-bot';
import { type Hand, useHand } from './use-hand';
import { Victory } from './victory';

type DuelSheet = { readonly node: number } | { readonly player: Player } | { readonly help: 'basics' | 'menu' } | null;

const BOT_FAILED: DuelPrompt = { text: 'The bot fell asleep. Your game is safe.', isProblem: true };

/** An answer to the last tap, which goes before anything else that there is to say. */
function answerTo({ refusal, shownRegion }: Hand, { board }: PlayerView): DuelPrompt | null {
  if (refusal) return { text: REFUSALS[refusal], isProblem: true };
  if (shownRegion === undefined) return null;
  const { bases, medals } = board.regions[shownRegion];
  return { text: `Hold all ${sizeOf(bases)} ringed bases to win ${counted(medals, 'medal')}.` };
}

interface Props {
  readonly duel: Duel;
  readonly game: DuelGame;
  /** Until a first game has been finished. */
  readonly isTeaching: boolean;
  readonly onLeave: () => void;
}

export function DuelView({ duel, game, isTeaching, onLeave }: Props): ReactElement {
  const [sheet, setSheet] = useState<DuelSheet>(isTeaching && game.moves.length === 0 ? { help: 'basics' } : null);
  const [liftedInTurn, setLiftedInTurn] = useState(0);
  const { history, table } = game;
  const isShared = duel.opponent === 'person';
  const view = viewOf(game, isShared ? table.active : opponentOf(BOT_SEAT));
  const { active, result, board } = view;
  const names = namesFor(duel.opponent);
  const isCurtainDown = isShared && !result && liftedInTurn !== history.length;
  const moves = active === view.viewer && !isCurtainDown ? legalMoves(game) : [];
  const hand = useHand(game, moves, makeMove);
  const wakeBot = useBot(duel.opponent, game, makeMove);
  const moment = { view, names, history, moves, held: hand.held, isCurtainDown, isTeaching };
  const prompt = wakeBot ? BOT_FAILED : (answerTo(hand, view) ?? promptFor(moment));
  const close = (): void => setSheet(null);

  return (
    <div className="duel">
      <header>
        {PLAYERS.map((player) => (
          <Score key={player} view={view} player={player} name={names[player]} onTap={() => setSheet({ player })} />
        ))}
        <RoundButton icon="help" label="Help and new game" onClick={() => setSheet({ help: 'menu' })} />
      </header>
      <BoardView
        view={view}
        scenery={duel.terrain.scenery}
        marksAt={marksFor(game, hand)}
        shownRegion={hand.shownRegion}
        onNode={(node) => hand.tapNode(node) || setSheet({ node })}
        onRegion={hand.tapRegion}
      />
      <div className="talk">
        <p
          role="status"
          className={`bubble ${prompt.isProblem ? 'problem' : ''} ${result ? `won ${COLOURS[result.winner]}` : ''}`}
        >
          <span>
            {prompt.headline && <strong>{prompt.headline} </strong>}
            {prompt.text}
          </span>
        </p>
        <Choices view={view} moves={moves} hand={hand} />
        {wakeBot && <Button onClick={wakeBot}>Wake it</Button>}
      </div>
      {result && (
        <Victory
          celebrates={isShared || result.winner !== BOT_SEAT}
          onAgain={() => startDuel(duel)}
          onLeave={onLeave}
        />
      )}
      {isCurtainDown && <Curtain player={active} name={names[active]} onLift={() => setLiftedInTurn(history.length)} />}
      {!result && !isCurtainDown && <Tray view={view} moves={moves} hand={hand} />}

      {sheet && 'node' in sheet && <PlaceSheet view={view} node={sheet.node} onClose={close} />}
      {sheet && 'player' in sheet && (
        <SideSheet view={view} player={sheet.player} name={names[sheet.player]} onClose={close} />
      )}
      {sheet && 'help' in sheet && sheet.help === 'basics' && (
        <BottomSheet title="How to win" onClose={close}>
          <Basics objective={board.objective} />
          <Button big tone="primary" icon="play" onClick={close}>
            Let’s go!
          </Button>
        </BottomSheet>
      )}
      {sheet && 'help' in sheet && sheet.help === 'menu' && (
        <BottomSheet title={duel.terrain.name} onClose={close}>
          <Button icon="map" onClick={onLeave}>
            New game
          </Button>
          <Guide objective={board.objective} />
        </BottomSheet>
      )}
    </div>
  );
}
