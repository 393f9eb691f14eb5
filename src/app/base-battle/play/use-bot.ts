import { useEffect, useState } from 'react';
import { BOT_SEAT, type Opponent } from '../../../base-battle/duel';
import type { DuelGame } from '../../../base-battle/rules/game';
import type { DuelMove } from '../../../base-battle/rules/move';
import { viewOf } from '../../../base-battle/rules/view';
import { Bot } from '../bot';

/** Makes the bot's moves while the game is on the screen. Returns a way to start it again, if it has failed. */
export function useBot(opponent: Opponent, game: DuelGame, onMove: (move: DuelMove) => void): (() => void) | null {
  const [bot, setBot] = useState<Bot | null>(null);
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    if (opponent === 'person' || hasFailed) return;
    const started = new Bot();
    setBot(started);
    return () => {
      started.stop();
      setBot(null);
    };
  }, [opponent, hasFailed]);

  useEffect(() => {
    if (!bot || opponent === 'person' || game.table.active !== BOT_SEAT || game.table.step === 'over') return;
    let isStale = false;
    void bot.move(opponent, viewOf(game, BOT_SEAT)).then((move) => {
      if (isStale) return;
      if (move) onMove(move);
      else setHasFailed(true);
    });
    return () => {
      isStale = true;
    };
  }, [bot, opponent, game, onMove]);

  return hasFailed ? () => setHasFailed(false) : null;
}
